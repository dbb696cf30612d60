-- An exported game's share/loam: its packs, the engine's Lua and font, and game.json.

local characters = require "export.characters"
local discover = require "packs.discover"
local engine_files = require "export.engine_files"
local files = require "files"
local loader = require "packs.loader"
local manifest = require "packs.manifest"
local native = require "native"
local packer = require "tools.pack"
local zipped = require "packs.zipped"

local game_data = {}

local PLAYED_PARTS = { "assemblages", "assets", "scripts", "worlds" }

---How game.json names a pack.
---@param pack Pack
---@return string
local function location(pack)
  return pack.bundled and pack.name or "packs/" .. zipped.file_name(pack.name)
end

---@param pack Pack
---@param listed ZipFile[]
local function add_bundled(pack, listed)
  for _, part in ipairs(PLAYED_PARTS) do
    for _, file in ipairs(discover.list(pack, part)) do
      listed[#listed + 1] = not packer.is_litter(file.relative)
          and { name = file.shown, path = file.path }
        or nil
    end
  end
end

---A pack that is named after its folder would get another name if its folder must.
---@param pack Pack
local function check_name(pack)
  local file = files.inside(pack.home, "pack.lua")
  local is_declared = files.mode(file.path) and assert(manifest.read(file, pack.name)).name
  if zipped.file_name(pack.name) ~= pack.name and not is_declared then
    local text = '%s: no folder can be named "%s" on every system; give a name in its pack.lua'
    error(text:format(pack.home.shown, pack.name), 0)
  end
end

---@param pack Pack
---@param listed ZipFile[]
local function add_own(pack, listed)
  check_name(pack)
  local before = #listed
  for _, file in ipairs((packer.files_of(pack))) do
    if not file.relative:find("^tests/") then
      listed[#listed + 1] = { name = location(pack) .. "/" .. file.relative, path = file.path }
    end
  end
  if #listed == before then
    error(pack.home.shown .. ": there is nothing here to export", 0)
  end
end

---@param export Export
---@param listed ZipFile[] all the text of the game
local function add_font(export, listed)
  local names = { "font.otf", "unifont.otf", "unifont_upper.otf" }
  if not export.game.all_glyphs then
    local glyphs = native.drive("glyphs", characters.needed(listed))
    listed[#listed + 1], names = { name = "unifont.glyphs", data = glyphs }, { "font.otf" }
  end
  for _, name in ipairs(names) do
    listed[#listed + 1] = { name = name, path = export.data .. "/" .. name }
  end
end

---What engine/runtime/exported_game.c reads.
---@param export Export
---@return string
local function describe(export)
  local mods = {}
  for name, pack in native.deterministic.pairs(loader.packs) do
    mods[#mods + 1] = name ~= "core" and name ~= loader.game and location(pack) or nil
  end
  local json = native.drive("json", {
    name = export.name,
    title = export.title,
    version = export.version,
    system = export.system,
    game = location(loader.packs[loader.game]),
    mods = mods[1] and mods,
    allow_console = export.game.allow_console,
    allow_mods = export.game.allow_mods,
  })
  return json
end

---@param export Export
---@return ZipFile[]
function game_data.files(export)
  local listed = engine_files.list(export.data)
  for _, pack in native.deterministic.pairs(loader.packs) do
    local add = pack.bundled and add_bundled or add_own
    add(pack, listed)
  end
  add_font(export, listed)
  listed[#listed + 1] = { name = "game.json", data = describe(export) }
  return listed
end

return game_data
