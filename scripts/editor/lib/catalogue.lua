-- Loads the packs and indexes their definitions. The editor has no built-in list of content.

local backend = require "backend"
local discover = require "packs.discover"
local errors = require "sandbox.errors"
local file_names = require "file_names"
local files = require "files"
local game_conventions = require "game_conventions"

local catalogue = {}

---@class CatalogueEntry
---@field name string as the world's pack knows it
---@field short_name string
---@field pack string
---@field doc string
---@field category? string
---@field values table of an assemblage, tile, terrain or structure; a game's root; some of a world
---@field title? string of a game
---@field gravity? number of a game

---@type { data: string, user?: string, target?: string, game?: string, mods: string[] }
catalogue.run = backend("run")

---The definitions of each kind: `lists` in load order, and `named` by name.
---@type table<string, CatalogueEntry[]>, table<string, table<string, CatalogueEntry>>
catalogue.lists, catalogue.named = {}, {}

---@type table<string, DefinitionDescription>
catalogue.components = {}

---The name of the component that marks the player.
catalogue.player_component = ""

---The name of the game's pack, even if that defines no `game`.
catalogue.game_pack = ""

---Whether the world's packs failed to load, so that others are loaded in their place.
catalogue.is_fallback = false

---The fields of a world file.
---@type table<string, FieldDescription>
catalogue.world_fields = {}

---For each loaded pack, the set of packs that load with it.
---@type table<string, table<string, boolean>>
catalogue.reach = {}

---By game: the packs that the editor has written to, which then load with that game's worlds.
---@type table<string, string[]>
local own_packs = {}

---The folder of each pack that a world was opened from, in case another world names it as its game.
---@type table<string, string>
local visited = {}

---@return string[]
function catalogue.bundled_games()
  local games = {}
  for _, name in ipairs(discover.bundled_names(catalogue.run.data)) do
    games[#games + 1] = not discover.NON_GAMES[name] and name or nil
  end
  return games
end

---@return CatalogueEntry?
function catalogue.game()
  return (catalogue.lists.game or {})[1]
end

---The name of one of the engine's components, which a pack may have hidden with its own.
---@param short_name string
---@return string
function catalogue.engine_component(short_name)
  return catalogue.components["engine:" .. short_name] and "engine:" .. short_name or short_name
end

---The titles of games, by pack name.
---@type table<string, string>
local titles = {}

---@param pack string that of the loaded game, or of a bundled one
---@return string
function catalogue.title_of(pack)
  local game = catalogue.game()
  titles[pack] = game and game.pack == pack and game.title
    or titles[pack]
    or backend("game_title", pack)
    or ""
  return titles[pack] ~= "" and titles[pack] or pack
end

---How far an entity travels: the `dx` and `dy` of each component that has both, in tiles.
---@param entry Entry
---@return { dx: number, dy: number }[]
function catalogue.travel_offsets(entry)
  local base, offsets = (catalogue.named.assemblage[entry.assemblage or ""] or {}).values or {}, {}
  for name, component in pairs(catalogue.components) do
    local own, offset = entry[name], {}
    for _, schema in ipairs((own or own == nil and base[name]) and component.fields or {}) do
      if schema.unit == "tiles" and (schema.name == "dx" or schema.name == "dy") then
        local value = type(own) == "table" and own[schema.name] or (base[name] or {})[schema.name]
        offset[schema.name] = tonumber(value or schema.default or 0)
      end
    end
    offsets[#offsets + 1] = offset.dx and offset.dy and offset or nil
  end
  return offsets
end

---The user's own mod for a game, which may not exist yet.
---@param game string
---@return string
function catalogue.user_mod_folder(game)
  return file_names.path((catalogue.run.user or "./") .. "mods", "my-" .. game)
end

---What names a pack on the command line.
---@param pack Pack
---@return string
function catalogue.target_of(pack)
  return pack.bundled and pack.name or pack.home.path .. "/"
end

---@param game? string
---@param home? Pack
---@return string[]
local function own_packs_of(game, home)
  local key = game or home and home.name or ""
  own_packs[key] = own_packs[key] or {}
  return own_packs[key]
end

---@param pack Pack a pack that the editor has written to
---@param game? string
---@param home? Pack
function catalogue.keep_loaded(pack, game, home)
  if not pack.bundled then
    table.insert(own_packs_of(game, home), catalogue.target_of(pack))
  end
end

---@param name? string
---@param home? Pack
---@return string?
local function find_game(name, home)
  local run = catalogue.run
  if name and discover.bundled(run.data, name) then
    return name
  elseif visited[name] and not (run.game or home and home.name == name) then
    return visited[name]
  elseif run.game or not name or not run.user then
    return run.game
  end
  for _, found in ipairs(discover.all_in_folder(run.user .. "mods")) do
    if found.pack and found.pack.name == name then
      return found.home.path
    end
  end
end

---@param answer table
---@param home? Pack
---@param is_fallback? boolean
local function store_definitions(answer, home, is_fallback)
  catalogue.lists, catalogue.named, catalogue.components = answer.definitions, {}, {}
  catalogue.reach, catalogue.is_fallback = {}, is_fallback == true
  for kind, list in pairs(answer.definitions) do
    catalogue.named[kind] = {}
    for _, definition in ipairs(list) do
      catalogue.named[kind][definition.name], definition.doc = definition, definition.doc or ""
    end
  end
  catalogue.player_component, catalogue.game_pack = answer.player_component, answer.game_pack
  for _, component in ipairs(answer.schemas.components) do
    catalogue.components[component.name] = component
  end
  for _, kind in ipairs(answer.schemas.kinds) do
    for _, field in ipairs(kind.canonical == "world" and kind.fields or {}) do
      catalogue.world_fields[field.name] = field
    end
  end
  for _, pack in ipairs(answer.packs) do
    catalogue.reach[pack.name] = pack.reach
  end
  if home and not home.bundled then
    visited[home.name] = catalogue.target_of(home)
  end
  game_conventions.learn(answer.definitions, catalogue.engine_component("figure"))
end

---Loads the packs and empties the scene. If the packs have an error, raises and keeps the old
---packs.
---@param game? string its name
---@param home? Pack the pack that contains the world
function catalogue.load(game, home)
  local mods = { table.unpack(catalogue.run.mods) }
  for _, folder in ipairs(own_packs_of(game, home)) do
    mods[#mods + 1] = files.mode(folder) and folder or nil
  end
  local request = { mods = mods, game = find_game(game, home), home = home and home.name }
  request.target = home and catalogue.target_of(home)
  if not (request.game or home and home.depends or mods[1]) then
    request.game = catalogue.bundled_games()[1]
  end
  local own = not (home or catalogue.run.mods[1]) and catalogue.user_mod_folder(request.game or "")
  if own and files.mode(own .. "/pack.lua") then
    mods[#mods + 1] = own .. "/"
  end
  local ran, answer = pcall(backend, "load", request)
  if ran then
    store_definitions(answer, home)
  end
  if not request.game and not (ran and catalogue.game()) then
    request.game = catalogue.bundled_games()[1]
    local fell_back, second = pcall(backend, "load", request)
    if fell_back then
      return store_definitions(second, home)
    end
  end
  if not ran then
    error(answer, 0)
  end
end

---Whether every pack named on the command line exists, even if it has errors.
---@return boolean
local function is_all_there()
  local run = catalogue.run
  local names = { table.unpack(run.mods) }
  names[#names + 1] = run.game
  for _, name in ipairs(names) do
    if not errors.collect(discover.locate, run.data, name) then
      return false
    end
  end
  return true
end

---Like `load`, but if the packs have an error, falls back to the bundled game alone, or to no game.
---@param game? string
---@param home? Pack
---@return string? load_error
function catalogue.load_with_fallback(game, home)
  local loaded, load_error = pcall(catalogue.load, game, home)
  if loaded then
    return nil
  elseif not is_all_there() then
    error(load_error, 0)
  end
  local named = game or catalogue.run.game or home and home.depends and home.depends[1]
  local bundled = named and discover.bundled(catalogue.run.data, named) and named or nil
  local ran, answer = pcall(backend, "load", { mods = {}, game = bundled })
  store_definitions(ran and answer or backend("load", { mods = {} }), home, true)
  return tostring(load_error)
end

return catalogue
