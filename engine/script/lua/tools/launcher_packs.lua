-- The packs that the launcher lists: bundled, installed and examples, each with its check's result.

local catalogues = require "language.catalogues"
local discover = require "packs.discover"
local errors = require "sandbox.errors"
local examples = require "packs.examples"
local files = require "files"
local launcher_jobs = require "tools.launcher_jobs"
local tr = require "language.tr"
local versions = require "packs.versions"

local launcher_packs = {}

---@class LauncherEntry
---@field name string
---@field version string
---@field doc? string
---@field depends string[]
---@field optional? string[]
---@field constraints Constraint[]
---@field source "bundled"|"installed"|"example"
---@field target string what names it on the command line
---@field title? string if it is a game
---@field game? string the name of the game that its check loaded
---@field loose? boolean it has no pack.lua, and can be checked only along with a game
---@field damaged? boolean its pack.lua cannot be read, so it is named after its file
---@field hidden_by? LauncherEntry another copy of this pack, which is used instead
---@field checking? boolean its check has not ended
---@field problems? string

---@type LauncherEntry[]
launcher_packs.all = {}

---The entry that is used for each name.
---@type table<string, LauncherEntry?>
launcher_packs.named = {}

---Counts the changes to the entries.
launcher_packs.revision = 0

---The user's mods folder; nil if the user has no home.
---@type string?
launcher_packs.folder = nil

---Leaves the mods folder out of the paths in a message.
---@param message string
---@return string
function launcher_packs.shorten(message)
  local folder = (launcher_packs.folder or "\0"):gsub("%p", "%%%0")
  return (message:gsub(folder .. "/", ""):gsub("%s+$", ""))
end

---@return LauncherEntry[]
function launcher_packs.games()
  local games = {}
  for _, entry in ipairs(launcher_packs.all) do
    games[#games + 1] = entry.title and entry or nil
  end
  return games
end

---Lists `entry`, and every pack that it needs, directly or not.
---@param entry LauncherEntry
---@return LauncherEntry[]
function launcher_packs.with_dependencies(entry)
  local list, seen = { entry }, { [entry] = true }
  for _, each in ipairs(list) do
    for _, name in ipairs(each.depends) do
      local needed = launcher_packs.named[name]
      if needed and not seen[needed] then
        list[#list + 1], seen[needed] = needed, true
      end
    end
  end
  return list
end

---Whether a mod is for this game, for any game, or too broken to tell.
---@param mod LauncherEntry
---@param game LauncherEntry
---@return boolean
function launcher_packs.is_for(mod, game)
  local for_another = mod.game ~= nil and mod.game ~= game.name
  for _, needed in ipairs(launcher_packs.with_dependencies(mod)) do
    if needed == game then
      return true
    end
    local bundled_game = needed.source == "bundled" and not discover.NON_GAMES[needed.name]
    for_another = for_another or bundled_game or needed.title ~= nil
  end
  return not for_another
end

---@param entry LauncherEntry
---@return boolean
local function is_example_mod(entry)
  return entry.source == "example" and entry.depends[1] ~= nil
end

---Lists the mods to show under a game.
---@param game LauncherEntry
---@return LauncherEntry[]
function launcher_packs.mods_of(game)
  local mods = {}
  for _, entry in ipairs(launcher_packs.all) do
    local is_mod = entry.source == "installed" and not entry.title or is_example_mod(entry)
    mods[#mods + 1] = is_mod and launcher_packs.is_for(entry, game) and entry or nil
  end
  return mods
end

---Adds to a command line the examples that a pack needs. Loam finds its other dependencies itself.
---@param arguments string[]
---@param entry LauncherEntry
---@return string[] arguments
function launcher_packs.add_needed_examples(arguments, entry)
  for _, needed in ipairs(launcher_packs.with_dependencies(entry)) do
    if needed ~= entry and needed.source == "example" then
      arguments[#arguments + 1] = "--mod=" .. needed.target
    end
  end
  return arguments
end

---@param entry LauncherEntry
local function check(entry)
  entry.checking = true
  local arguments = launcher_packs.add_needed_examples({ "check", "--dump", entry.target }, entry)
  launcher_jobs.queue(arguments, function(result)
    entry.problems = result.status ~= 0 and launcher_packs.shorten(result.errors) or nil
    local _, game = next(result.json and result.json.definitions.game or {})
    entry.game = game and game.pack
    if game and entry.game == entry.name then
      entry.title = game.values.title ~= "" and game.values.title or entry.name
    end
    entry.checking, launcher_packs.revision = false, launcher_packs.revision + 1
  end)
end

---The text of each catalogue that has been loaded, by its path.
---@type table<string, string?>
local loaded_catalogues = {}

---Loads a pack's translations, for its description and its settings. Its check reports mistakes.
---@param pack Pack
local function load_catalogues(pack)
  for _, file in ipairs(catalogues.list(pack)) do
    local text = files.read(file)
    if text ~= loaded_catalogues[file.path] then
      loaded_catalogues[file.path] = text
      catalogues.load(file)
    end
  end
end

---@param pack Pack
---@param source "bundled"|"installed"|"example"
---@return LauncherEntry
local function make_entry(pack, source)
  if tr.language() ~= "en" then
    errors.collect(load_catalogues, pack)
  end
  return {
    name = pack.name,
    version = pack.version,
    doc = pack.doc,
    depends = pack.depends or {},
    optional = pack.optional,
    constraints = pack.constraints,
    source = source,
    target = source == "bundled" and pack.name or pack.home.path,
    loose = not pack.depends,
  }
end

---@param path string
---@param problems string[]
---@return LauncherEntry
local function make_damaged_entry(path, problems)
  return {
    name = path:match("[^/]*$"),
    version = "?",
    depends = {},
    constraints = {},
    source = "installed",
    target = path,
    damaged = true,
    problems = launcher_packs.shorten(table.concat(problems, "\n")),
  }
end

---Of several packs with one name, the bundled one is used, or else the newest.
---@param entry LauncherEntry
---@param other LauncherEntry
---@return boolean
local function is_preferred(entry, other)
  return other.source ~= "bundled"
    and not entry.damaged
    and (other.damaged or versions.compare(entry.version, other.version) >= 0)
end

---@param data string
local function find_all(data)
  local all, named, folder = {}, {}, launcher_packs.folder
  for _, name in ipairs(discover.bundled_names(data)) do
    all[#all + 1] = make_entry(assert(discover.bundled(data, name)), "bundled")
  end
  for _, found in ipairs(folder and discover.all_in_folder(folder) or {}) do
    all[#all + 1] = found.pack and make_entry(found.pack, "installed")
      or make_damaged_entry(found.home.path, found.problems)
  end
  for _, entry in ipairs(all) do
    local other = named[entry.name]
    named[entry.name] = other and not is_preferred(entry, other) and other or entry
  end
  for _, pack in ipairs(examples.list(data)) do
    if not named[pack.name] then
      named[pack.name] = make_entry(pack, "example")
      all[#all + 1] = named[pack.name]
    end
  end
  for _, entry in ipairs(all) do
    entry.hidden_by = named[entry.name] ~= entry and named[entry.name] or nil
    versions.prefer_whole_names(entry, function(name)
      return named[name]
    end)
  end
  launcher_packs.all, launcher_packs.named = all, named
end

---Finds the packs again, and starts their checks.
---@param data string the engine's data folder
function launcher_packs.scan(data)
  local old = launcher_packs.named
  find_all(data)
  launcher_packs.revision = launcher_packs.revision + 1
  for _, entry in ipairs(launcher_packs.all) do
    -- A pack stays where it was listed until its new check ends.
    local before = not entry.hidden_by and old[entry.name] or {}
    entry.title, entry.game = before.title, before.game

    -- Nothing that is installed can change a bundled pack. An example mod is known to work, and its
    -- manifest names its game.
    if before.source == "bundled" and not before.checking then
      entry.problems = before.problems
    elseif not (entry.loose or entry.damaged or entry.hidden_by or is_example_mod(entry)) then
      check(entry)
    end
  end
end

---@return boolean
function launcher_packs.is_checking()
  for _, entry in ipairs(launcher_packs.all) do
    if entry.checking then
      return true
    end
  end
  return false
end

return launcher_packs
