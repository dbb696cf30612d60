-- Which of the engine's own Lua an exported game needs.

local files = require "files"
local native = require "native"

local engine_files = {}

---How the modules' names begin that only Loam's other commands call. Such a module is exported only
---if one that is exported requires it.
local TOOLS = {
  "check.",
  "docgen.",
  "export.",
  "gui.",
  "import.",
  "language.",
  "testing.",
  "tools.editor",
  "tools.launcher",
  "tools.new_pack",
  "tools.pack",
  "tools.setting_controls",
  "types.",
}

---@param module string
---@return boolean
local function is_tool(module)
  for _, start in ipairs(TOOLS) do
    if module:sub(1, #start) == start then
      return true
    end
  end
  return false
end

---@param data string the engine's data folder
---@return ZipFile[]
function engine_files.list(data)
  local folder, modules, needed = data .. "/engine", {}, {}
  local top = { path = folder, shown = "engine" }
  for _, file in ipairs(files.list(top, assert(native.realpath(folder)))) do
    if files.extension(file) == "lua" then
      modules[file.relative:sub(1, -5):gsub("/", ".")] = file
    end
  end

  ---@param module string
  local function need(module)
    if modules[module] and not needed[module] then
      needed[module] = modules[module]
      for required in assert(files.read(modules[module])):gmatch('require[ (]"([%w_.]+)"') do
        need(required)
      end
    end
  end

  for module in pairs(modules) do
    if not is_tool(module) then
      need(module)
    end
  end
  local listed = {}
  for _, file in native.deterministic.pairs(needed) do
    listed[#listed + 1] = { name = file.shown, path = file.path }
  end
  return listed
end

return engine_files
