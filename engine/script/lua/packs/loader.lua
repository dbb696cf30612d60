-- Loads the packs of one run: lists their assets, runs their files and reads their worlds.

local boundary = require "packs.boundary"
local catalogues = require "language.catalogues"
local declare = require "packs.declare"
local defs = require "packs.defs"
local discover = require "packs.discover"
local files = require "files"
local layout_warnings = require "packs.layout_warnings"
local libraries = require "packs.libraries"
local load_order = require "packs.load_order"
local log = require "console.log"
local native = require "native"
local sandbox = require "sandbox.environment"
local source = require "packs.source"

local loader = {}

---What the command line named, once it has loaded.
---@type Target
loader.target = {}

---The pack that the command line named last: its target, or else its last mod, or else the game.
---@type string?
loader.subject = nil

---Each pack's `require`, by its name.
---@type table<string, function>
loader.requires = {}

---The files of assemblages and scripts, in the order that they ran.
---@type { chunk: function, file: File, pack: string }[]
loader.scripts_run = {}

---The loaded packs, by name.
---@type table<string, Pack>
loader.packs = {}

---Warnings about content that loads but is probably a mistake.
---@type string[]
local warnings = {}

---@param pack Pack
---@param part PackPart
---@return File[]
function loader.lua_files(pack, part)
  local found, listed = {}, discover.list(pack, part)
  layout_warnings.check_names(listed, warnings)
  for _, file in ipairs(listed) do
    local manifest = pack.bundled and part == "scripts" and file.relative == "pack.lua"
    if files.extension(file) ~= "lua" then
      layout_warnings.check_extension(file, warnings)
    elseif not manifest then
      found[#found + 1] = file
    end
  end
  return found
end

---@param file File
---@param environment table
---@param pack string
---@return function? chunk
---@return boolean completed
function loader.run(file, environment, pack)
  local chunk = source.compile(file, environment, pack)
  local completed = chunk ~= nil and source.run(chunk, file, pack)
  declare.finish_file(completed)
  return chunk, completed
end

---The globals that differ from pack to pack.
---@param pack string
---@return table<string, any>
function loader.globals(pack)
  return { require = loader.requires[pack], defs = defs.for_pack(pack) }
end

---@param pack Pack
local function run_scripts(pack)
  loader.requires[pack.name] = libraries.open(pack)
  local unknown = {}
  local environment = sandbox.environment(loader.globals(pack.name), function(name)
    if not declare.closed then
      layout_warnings.note_unknown_global(name, unknown)
    end
  end)
  local queue = loader.lua_files(pack, "assemblages")
  for _, file in ipairs(loader.lua_files(pack, "scripts")) do
    local library = file.relative:match("^lib/(.*)")
    if library then
      libraries.add(pack, library, file, source.compile(file, environment, pack.name))
    else
      table.insert(queue, file.relative == "kinds.lua" and 1 or #queue + 1, file)
    end
  end
  for _, file in ipairs(queue) do
    local chunk, completed = loader.run(file, environment, pack.name)
    table.move(unknown, 1, completed and #unknown or 0, #warnings + 1, warnings)
    unknown = {}
    loader.scripts_run[#loader.scripts_run + 1] = chunk
      and { chunk = chunk, file = file, pack = pack.name }
  end
end

---@param pack Pack
---@param blank_worlds? boolean
local function define_files(pack, blank_worlds)
  local assets = discover.list(pack, "assets")
  layout_warnings.check_names(assets, warnings)
  catalogues.check_places(assets, warnings)
  for _, file in ipairs(catalogues.list(pack, assets)) do
    catalogues.load(file)
  end
  for _, file in ipairs(assets) do
    local kind = native.asset_kind(file.path)
    if kind then
      local origin = { file = file.shown, line = 1, pack = pack.name }
      local name = pack.name .. ":" .. file.relative
      native.define("engine:" .. kind, name, { path = file.path }, origin)
    end

    -- A script can give any image to a sprite with a mask, whose pixels then decide collisions.
    if kind == "image" then
      source.hash_asset(file, pack.name)
    end
  end
  for _, file in ipairs(loader.lua_files(pack, "worlds")) do
    local origin = { file = file.shown, line = 1, pack = pack.name }
    local world_file = not blank_worlds and source.data(file, pack.name) or {}
    native.define("engine:world", pack.name .. ":" .. file.relative:sub(1, -5), world_file, origin)
  end
end

---@class LoadRequest
---@field data string the engine's data folder
---@field user_mods? string
---@field target? string a bundled pack's name, or a path
---@field game? string a bundled game's name, or a path
---@field mods string[]
---@field translations? table of the packs whose names are not the canonical ones
---@field blank_worlds? boolean
---@field tests? boolean a target file outside any pack holds scenarios, not a world

---@param pack_set PackSet
---@param typed string
---@return Pack?
local function add_named(pack_set, typed)
  local target = discover.locate(pack_set.data, typed)
  if target and target.file then
    native.report(typed .. ": this is a file; name the folder or the zip of a pack")
  elseif target then
    load_order.add(pack_set, target.pack)
    return target.pack
  end
  pack_set.broken = true
end

---@class LoadResult
---@field packs? table[] as in engine/runtime/packs.h; nil if no load order could be found
---@field warnings? string[]
---@field advice? string a hint to show if loading fails and none of the packs is a game
---@field roots string[] the files and folders that they come from
---@field world? string the name of the world file that was asked for
---@field plan? table that world file's table, if the file is in no pack
---@field plan_file? string

---Adds the game that a world file names. A world inside a pack may name a `game` definition instead
---of a pack; that name is checked after loading.
---@param pack_set PackSet
---@param target Target
---@param result LoadResult
local function add_world(pack_set, target, result)
  local world_file = source.data(target.file)
  if not world_file then
    pack_set.broken = true
  elseif type(world_file.game) == "string" and not pack_set.game then
    local hint =
      native.suggest(world_file.game, discover.bundled_names(pack_set.data)):match("; did.*")
    if load_order.find(pack_set, world_file.game) then
      pack_set.game = world_file.game
    elseif not target.pack or hint and not target.pack.depends then
      local text = '%s:1: game: there is no game "%s"%s'
      native.report(text:format(target.file.shown, world_file.game, hint or "; give --game DIR"))
      pack_set.broken = true
    end
  end
  if target.part == "worlds" then
    result.world = target.pack.name .. ":" .. target.relative:sub(1, -5)
  else
    result.plan, result.plan_file = world_file, target.file.shown
  end
end

---Lists the paths to watch for changes. Paths that failed to load are included, so a fix is
---noticed.
---@param request LoadRequest
---@param pack_set PackSet
---@return string[]
local function list_roots(request, pack_set)
  local roots = {}
  for _, typed in ipairs({
    request.target or "",
    request.game or "",
    table.unpack(request.mods),
  }) do
    local folder = files.mode(typed) == "directory"
    roots[#roots + 1] = folder and typed .. "/pack.lua" or files.mode(typed) and typed or nil
  end
  for _, pack in native.deterministic.pairs(pack_set.by_name) do
    roots[#roots + 1] = pack.home.path .. "/pack.lua"
    for part, folder in pairs(pack.parts) do
      roots[#roots + 1] = (part ~= "tests" or request.tests) and folder.path or nil
    end
  end
  return roots
end

---@param pack Pack
---@return table
local function describe(pack)
  local reach = {}
  for name in pairs(pack.reach) do
    reach[name] = true
  end
  local path = not pack.bundled and native.realpath(pack.home.path) or nil
  local hash = source.hashes[pack.name] or 0
  return { name = pack.name, version = pack.version, hash = hash, path = path, reach = reach }
end

---@param request LoadRequest
---@param pack_set PackSet
---@param result LoadResult
---@return Pack[]?
local function resolve_packs(request, pack_set, result)
  local game = request.game and add_named(pack_set, request.game)
  pack_set.game = game and game.name or nil
  for _, mod in ipairs(request.mods) do
    loader.subject = (add_named(pack_set, mod) or {}).name
  end
  local target = not request.target and {} or discover.locate(request.data, request.target)
  if not target then
    return nil
  elseif target.pack then
    load_order.add(pack_set, target.pack)
  end
  if target.file and not request.tests and (not target.part or target.part == "worlds") then
    add_world(pack_set, target, result)
  end
  if not pack_set.game and target.pack and target.pack.depends and #target.pack.depends == 0 then
    pack_set.game = target.pack.name
  end
  loader.target = target
  loader.subject = target.pack and target.pack.name or loader.subject or pack_set.game
  return load_order.resolve(pack_set)
end

---Scenarios are compiled later, but must be read now for the full names that they quote.
local function note_names_in_tests()
  local target = loader.target
  for _, file in ipairs(target.pack and discover.list(target.pack, "tests") or { target.file }) do
    local text = files.extension(file) == "lua" and files.read(file)
    native.note_quoted(target.pack and target.pack.name or loader.game, text or "", true)
  end
end

---@param request LoadRequest
---@return LoadResult
function loader.load(request)
  local pack_set = { data = request.data, user_mods = request.user_mods, by_name = {} }
  warnings = {}
  local result, versions = { packs = {}, warnings = warnings }, {}
  local order = resolve_packs(request, pack_set, result)
  result.roots = list_roots(request, pack_set)
  if not order then
    return { roots = result.roots }
  end
  for _, pack in ipairs(order) do
    versions[pack.name] = pack.version
    native.add_scope(pack.name, pack.reach)
  end
  loader.packs = pack_set.by_name
  boundary.open(request.translations or {})

  -- With translations this is a second run, and the first has printed what the files print.
  log.silent = request.translations ~= nil
  declare.functions = request.tests and {} or nil
  sandbox.globals.packs = native.freeze(versions)
  loader.game = pack_set.game or "core"
  native.set_game_pack(loader.game)
  for i, pack in ipairs(order) do
    layout_warnings.check_folders(pack, warnings)
    if not pack.depends and not pack_set.game then
      result.advice = ("%s has no pack.lua to say which game it is for; add --game GAME"):format(
        pack.home.shown
      )
    elseif pack == loader.target.pack and not pack.bundled and not result.advice then
      local text = '%s has no game; if it is a mod, name one in its pack.lua: depends = { "GAME" }'
      result.advice = text:format(pack.home.shown)
    end
    define_files(pack, request.blank_worlds)
    run_scripts(pack)
    result.packs[i] = describe(pack)
  end
  if request.tests then
    note_names_in_tests()
  end
  declare.closed, log.silent = true, false
  return result
end

return loader
