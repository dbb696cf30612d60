-- `loam export`: lists all that goes in a game's zip. engine/tools/export/ is its C half.

local file_names = require "file_names"
local files = require "files"
local game_data = require "export.game_data"
local loader = require "packs.loader"
local native = require "native"
local runtime = require "export.runtime"
local zipped = require "packs.zipped"

local plan = {}

---@class ExportRequest
---@field data string the engine's data folder
---@field system "linux"|"windows"|"web"
---@field output? string

---@class Export: ExportRequest
---@field name string of the program and of its user folder
---@field title string
---@field version string
---@field game table the game's definition

---What lies beside the program in the zip.
local FOLDERS = { share = true, licences = true }

---The licences of the built-in font, of which Unifont's refers to the GPL.
local FONT_LICENCES = { "GPL-2.txt", "spleen.txt", "unifont.txt" }

---The pack that the export is named after. It may be a mod, which makes a new game of another.
---@return Pack
local function main_pack()
  local target = loader.target
  if target.file or target.part then
    error("name a whole game to export, and not a file or a folder in one", 0)
  end
  return target.pack or loader.packs[loader.game ~= "core" and loader.game or loader.subject]
end

---@param pack Pack
---@return string name one that a program and a folder can have on every system
local function program_name(pack)
  local name = zipped.file_name(pack.name)
  return FOLDERS[name:lower()] and name .. "-game" or name
end

---@param export Export
---@return string
local function output_path(export)
  local version = export.version == "0" and "" or "-" .. export.version
  local path = export.output
    or zipped.file_name(("%s%s-%s.zip"):format(export.name, version, export.system))
  for _, pack in pairs(loader.packs) do
    if native.realpath(path) == native.realpath(pack.home.path) then
      local text = '%s: this is the pack "%s", which would be lost; name another file'
      error(text:format(path, pack.name), 0)
    end
  end
  return path
end

---@param listed ZipFile[]
local function check_names_for_windows(listed)
  local names = {}
  for i, file in ipairs(listed) do
    names[i] = file.name
  end
  local faults = file_names.faults(names)
  for _, file in ipairs(listed) do
    if faults[file.name] then
      native.report(("%s: %s; rename it"):format(file.path, faults[file.name]))
    end
  end
end

---@param export Export
---@return ZipFile[]
local function list_files(export)
  local data = game_data.files(export)
  if export.system == "windows" then
    check_names_for_windows(data)
  end
  local listed, taken = runtime.files(export), {}
  for _, file in ipairs(listed) do
    taken[file.name] = true
  end
  for _, name in ipairs(FONT_LICENCES) do
    local file = { name = "licences/" .. name, path = export.data .. "/licences/" .. name }
    listed[#listed + 1] = not taken[file.name] and file or nil
  end
  if export.system == "web" then
    listed[#listed + 1] = { name = "data.zip", files = data }
    return listed
  end
  for _, file in ipairs(data) do
    file.name = "share/loam/" .. file.name
    listed[#listed + 1] = file
  end
  return listed
end

---Call with the game loaded.
---@param request ExportRequest
---@return { output: string, files: ZipFile[] }
function plan.make(request)
  local pack, game = main_pack(), select(2, next(native.definitions("game") or {}))
  if not game then
    local text = '%s: there is no game to export; add --game GAME, or define game "name" { ... }'
    error(text:format(pack.home.shown), 0)
  end
  local export = request --[[@as Export]]
  export.name, export.version, export.game = program_name(pack), pack.version, game
  export.title = game.title ~= "" and game.title or pack.name
  local output = output_path(export)
  files.refuse_zipped(output)
  return { output = output, files = list_files(export) }
end

return plan
