-- `loam import`: converts a whole Tiled map or LDtk project, and only then writes it into a pack.
-- One Lua state makes one import, so the modules beside this keep what they find.

local Node = require "import.node"
local attachments = require "import.attachments"
local destination = require "import.destination"
local discover = require "packs.discover"
local files = require "files"
local ldtk = require "import.ldtk.import"
local loader = require "packs.loader"
local lua_text = require "import.lua_text"
local names = require "import.names"
local native = require "native"
local new_pack = require "tools.new_pack"
local pictures = require "import.pictures"
local source = require "import.source"
local tiled = require "import.tiled.import"

local run = {}

local FILE_LIMIT_MB = 64
local HEADER = "-- Written by `loam import`, which replaces this file when it is run again.\n"

---@class ImportRequest
---@field data string the engine's data folder
---@field file string
---@field folder string
---@field into_pack boolean the folder is a pack already, and has been loaded
---@field game? string as it was typed
---@field mods string[] as they were typed
---@field loaded { name: string }[]

---What a format's converter gives. Its images are in `pictures` and `attachments`.
---@class ImportResult
---@field worlds ImportWorld[] at least one
---@field definitions table<string, string> Lua, by its path within assemblages, with no ".lua"
---@field notes string[] for the user

---@param data string
---@return string?
function run.first_game(data)
  for _, name in ipairs(discover.bundled_names(data)) do
    if not discover.NON_GAMES[name] then
      return name
    end
  end
end

---@param request ImportRequest
---@return string
local function name_pack(request)
  if request.into_pack then
    return assert(loader.target.pack).name
  end
  local pack = new_pack.choose_name(request)
  for _, other in ipairs(request.loaded) do
    if other.name == pack then
      local text = '%s: there is a pack named "%s" already; choose another'
      error(text:format(request.folder, pack), 0)
    end
  end
  return pack
end

---@param request ImportRequest
---@param game? string
---@return string[] depends
---@return string options that load them
local function dependencies(request, game)
  local depends, listed, options = { game }, { [game or "core"] = true }, ""
  if request.game and not discover.bundled(request.data, request.game) then
    options = " --game " .. new_pack.shell_word(request.game)
  end
  for _, typed in ipairs(request.mods) do
    local name = assert(discover.locate(request.data, typed)).pack.name
    depends[#depends + 1], listed[name] = not listed[name] and name or nil, true
    options = options .. " --mod " .. new_pack.shell_word(typed)
  end
  return depends, options
end

---@return string? pack that defines the game
local function game_pack()
  local game = next(assert(native.definitions("game")))
  return loader.game ~= "core" and loader.game or game and names.owner("game", game)
end

---@param result ImportResult
---@param game? string
---@return table<string, string> contents by their paths within the pack
local function list_files(result, game)
  local contents = {}
  for path, text in pairs(result.definitions) do
    contents["assemblages/" .. path .. ".lua"] = HEADER .. text
  end
  for _, world in ipairs(result.worlds) do
    local text = HEADER .. lua_text.world(world, game)
    if #text > FILE_LIMIT_MB << 20 then
      world.node:fail("its world file would be larger than the limit of %d MB", FILE_LIMIT_MB)
    end
    contents["worlds/" .. world.name .. ".lua"] = text
  end
  for _, picture in ipairs(pictures.all) do
    contents["assets/" .. pictures.file(picture)] = assert(native.drive("encode_image", picture))
  end
  for _, copy in ipairs(attachments.copies) do
    local bytes, why = files.read({ path = copy.source, shown = copy.source })
    contents["assets/" .. copy.name] = bytes or error(why, 0)
  end
  return contents
end

---@param request ImportRequest
function run.run(request)
  local folder = request.folder:match("^(.-[^/])/*$") or request.folder
  request.folder = folder
  local pack, game = name_pack(request), game_pack()
  local stem = select(2, files.split(request.file)):match("^[^.]*")
  local node, format = source.read(request.file)
  names.open(pack, not request.into_pack and request.loaded or nil)
  destination.open(folder, names.plain_name(stem, "map"))
  local result = format == "json" and ldtk.recognises(node) and ldtk.convert(node, pack, stem)
    or tiled.convert(node, format, pack, stem)
  if Node.has_errors then
    return
  end
  local contents, depends, options = list_files(result, game), dependencies(request, game)
  contents["pack.lua"] = not request.into_pack
      and lua_text.manifest({ name = pack, version = "1.0", api = 1, depends = depends })
    or nil
  if not destination.write(contents) then
    return
  end
  Node.print_warnings()
  for _, note in ipairs(result.notes) do
    io.stdout:write(note, "\n")
  end
  local first = new_pack.shell_word(("%s/worlds/%s.lua"):format(folder, result.worlds[1].name))
  local count = #result.worlds == 1 and "a world" or #result.worlds .. " worlds"
  local text = "Wrote %s in the pack %s. Try:\n  loam play %s%s\n"
  io.stdout:write(text:format(count, folder, first, options))
end

return run
