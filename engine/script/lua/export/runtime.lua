-- A runtime's files, with the game's name, title and icon put in.

local files = require "files"
local native = require "native"
local windows_program = require "export.windows_program"
local windows_resources = require "export.windows_resources"

local runtime = {}

local PAGE_ICON_SIDE = 256

---The files without which a runtime is incomplete.
local REQUIRED = {
  linux = { "loam", "licences" },
  windows = { "loam.exe", "licences" },
  web = { "index.html", "loam.js", "loam.wasm", "licences" },
}

local HTML_ESCAPES =
  { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;", ["'"] = "&#39;" }

---@param file File
---@return string
local function read(file)
  local text, problem = files.read(file)
  return text or error(problem, 0)
end

---For each system, what one of its runtime's files becomes.
---@type table<string, fun(export: Export, file: File): ZipFile?>
local CONVERTERS = {}

function CONVERTERS.linux(export, file)
  return file.relative == "loam" and { name = export.name, path = file.path, executable = true }
    or { name = file.relative, path = file.path }
end

function CONVERTERS.windows(export, file)
  if file.relative == "loam.com" then
    return nil -- it only makes a shell wait, and a player would not know which to start
  elseif file.relative ~= "loam.exe" then
    return { name = file.relative, path = file.path }
  end
  local done, program =
    pcall(windows_program.replace_resources, read(file), windows_resources.of(export))
  if not done then
    error(("%s: this runtime is damaged (%s)"):format(file.shown, program), 0)
  end
  return { name = export.name .. ".exe", data = program, executable = true }
end

function CONVERTERS.web(export, file)
  if file.relative == "index.html" then
    local title = export.title:gsub("[&<>\"']", HTML_ESCAPES)
    return { name = file.relative, data = (read(file):gsub("{{(title)}}", { title = title })) }
  end
  local is_replaced = file.relative == "icon.png" or file.relative == "data.zip"
  return not is_replaced and { name = file.relative, path = file.path } or nil
end

---@param export Export
---@return ZipFile[]
function runtime.files(export)
  local folder, listed = export.data .. "/runtimes/" .. export.system, {}
  for _, name in ipairs(REQUIRED[export.system]) do
    if not files.mode(folder .. "/" .. name) then
      local text = "%s: this runtime has no %s; build it again with scripts/runtimes.sh %s"
      error(text:format(folder, name, export.system), 0)
    end
  end
  local top = { path = folder, shown = folder }
  for _, file in ipairs(files.list(top, assert(native.realpath(folder)))) do
    listed[#listed + 1] = CONVERTERS[export.system](export, file)
  end
  if export.system == "web" then
    listed[#listed + 1] = { name = "icon.png", data = (native.drive("icon", PAGE_ICON_SIDE)) }
  end
  return listed
end

return runtime
