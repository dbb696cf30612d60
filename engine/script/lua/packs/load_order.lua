-- Gathers the packs of one run, with all that they depend on, and puts them in load order.

local discover = require "packs.discover"
local native = require "native"
local versions = require "packs.versions"

local load_order = {}

---@class PackSet
---@field data string
---@field user_mods? string
---@field installed? table<string, Pack> the packs in `user_mods`, read on first use
---@field by_name table<string, Pack>
---@field game? string what a pack with no pack.lua depends on
---@field broken? boolean
---@field follows? table<Pack, string[]> for each pack, the `optional` packs that it loads after

---@param pack_set PackSet
---@param message string
local function fail(pack_set, message)
  native.report(message)
  pack_set.broken = true
end

---@param pack_set PackSet
---@param pack Pack
function load_order.add(pack_set, pack)
  local other = pack_set.by_name[pack.name]
  if not other then
    pack_set.by_name[pack.name] = pack
  elseif native.realpath(other.home.path) ~= native.realpath(pack.home.path) then
    local text = '%s: the pack in %s is also named "%s"; give one another name in its pack.lua'
    fail(pack_set, text:format(pack.home.shown, other.home.shown, pack.name))
  end
end

---Of two installed packs with one name, the newer is used, as it is in the launcher.
---@param pack_set PackSet
---@return table<string, Pack>
function load_order.installed(pack_set)
  if not pack_set.installed then
    pack_set.installed = {}
    local folder = pack_set.user_mods
    for _, found in ipairs(folder and discover.all_in_folder(folder) or {}) do
      local pack = found.pack
      local other = pack and pack_set.installed[pack.name]
      if pack and (not other or versions.compare(pack.version, other.version) >= 0) then
        pack_set.installed[pack.name] = pack
      end
    end
  end
  return pack_set.installed
end

---Finds a pack by name: among those already added, then the bundled packs, then the user's mods.
---@param pack_set PackSet
---@param name string
---@return Pack?
function load_order.find(pack_set, name)
  ---@type Pack?
  local pack = pack_set.by_name[name]
    or discover.bundled(pack_set.data, name)
    or load_order.installed(pack_set)[name]
  if pack and pack.name == name then
    pack_set.by_name[name] = pack
    return pack
  end
end

---@param pack_set PackSet
---@return string[]
local function sorted_names(pack_set)
  local names = {}
  for name in pairs(pack_set.by_name) do
    names[#names + 1] = name
  end
  table.sort(names)
  return names
end

---@param pack_set PackSet
---@param pack Pack
---@param seen table<Pack, boolean>
local function add_dependencies(pack_set, pack, seen)
  if seen[pack] then
    return
  end
  seen[pack] = true
  versions.prefer_whole_names(pack, function(name)
    return pack_set.by_name[name] or load_order.installed(pack_set)[name]
  end)
  for _, name in ipairs(pack.depends or {}) do
    local needed = load_order.find(pack_set, name)
    if needed then
      add_dependencies(pack_set, needed, seen)
    else
      local known = discover.bundled_names(pack_set.data)
      for _, other in ipairs(sorted_names(pack_set)) do
        known[#known + 1] = other ~= pack.name and other or nil
      end
      local hint = name:find("[<>=]") and "; " .. versions.SYNTAX
        or native.suggest(name, known):match("; did you mean.*")
      local text = '%s/pack.lua:1: depends: the pack "%s" is not loaded%s'
      hint = hint or "; add its folder with --mod DIR, or --game DIR if it is a game"
      fail(pack_set, text:format(pack.home.shown, name, hint))
    end
  end
end

---Reports each loaded pack that `pack` conflicts with, or needs another version of.
---@param pack_set PackSet
---@param pack Pack
local function check_constraints(pack_set, pack)
  for _, constraint in ipairs(pack.constraints) do
    local other = pack_set.by_name[constraint.name]
    if other and other ~= pack and versions.forbids(constraint, other.version) then
      local place = other.bundled and "that comes with Loam" or "in " .. other.home.shown
      local text = constraint.field == "conflicts"
          and '%s/pack.lua:1: %s: it cannot load with "%s", and the pack %s is %s %s; leave one out'
        or '%s/pack.lua:1: %s: it needs "%s", and the pack %s is %s %s'
      local file, field = pack.home.shown, constraint.field
      fail(pack_set, text:format(file, field, constraint.text, place, other.name, other.version))
    end
  end
end

---The packs that must load before this one.
---@param pack_set PackSet
---@param pack Pack
---@return Pack[]
local function prerequisites(pack_set, pack)
  local found = {}
  local required = pack.depends or { pack_set.game }
  for _, names in ipairs({ { "core" }, required, pack_set.follows[pack] }) do
    for _, name in ipairs(names) do
      found[#found + 1] = name ~= pack.name and pack_set.by_name[name] or nil
    end
  end
  return found
end

---Whether `pack` loads after `other`, directly or transitively.
---@param pack_set PackSet
---@param pack Pack
---@param other Pack
---@param seen table<Pack, boolean>
---@return boolean
local function loads_after(pack_set, pack, other, seen)
  seen[pack] = true
  for _, before in ipairs(prerequisites(pack_set, pack)) do
    if before == other or not seen[before] and loads_after(pack_set, before, other, seen) then
      return true
    end
  end
  return false
end

---Orders each pack after its `optional` packs, unless that would make a cycle. Packs are visited in
---reverse name order, so two packs that list each other load in name order.
---@param pack_set PackSet
local function choose_optional(pack_set)
  local names = sorted_names(pack_set)
  pack_set.follows = {}
  for i = #names, 1, -1 do
    local pack = pack_set.by_name[names[i]]
    pack_set.follows[pack] = {}
    for _, name in ipairs(pack.optional) do
      local other = pack_set.by_name[name]
      if other and not loads_after(pack_set, other, pack, {}) then
        table.insert(pack_set.follows[pack], name)
      end
    end
  end
end

---Returns a pack that must load before `pack` and is not yet in the order, or nil if none is left.
---@param pack_set PackSet
---@param pack Pack
---@return Pack?
local function first_unplaced_prerequisite(pack_set, pack)
  for _, other in ipairs(prerequisites(pack_set, pack)) do
    if not other.reach then
      return other
    end
  end
end

---@param pack_set PackSet
---@param pack Pack a pack that is in a cycle, or depends on one
local function report_cycle(pack_set, pack)
  local chain, place = {}, {}
  while not place[pack] do
    chain[#chain + 1] = pack.name
    place[pack] = #chain
    pack = first_unplaced_prerequisite(pack_set, pack) --[[@as Pack]]
  end
  local text = "%s/pack.lua:1: depends: a cycle: %s needs %s; remove one of these"
  fail(
    pack_set,
    text:format(pack.home.shown, table.concat(chain, " needs ", place[pack]), pack.name)
  )
end

---@param pack_set PackSet
---@return string[]
local function bundled_games(pack_set)
  local games = {}
  for _, name in ipairs(sorted_names(pack_set)) do
    games[#games + 1] = pack_set.by_name[name].bundled and not discover.NON_GAMES[name] and name
      or nil
  end
  return games
end

---Reported before loading, when errors about the two games' clashing names would bury the cause.
---@param pack_set PackSet
---@param games string[]
local function report_two_games(pack_set, games)
  local reasons = {}
  for _, name in ipairs(sorted_names(pack_set)) do
    for _, needed in ipairs(pack_set.by_name[name].depends or {}) do
      local reason = ("; %s is for %s"):format(pack_set.by_name[name].home.shown, needed)
      reasons[#reasons + 1] = (needed == games[1] or needed == games[2]) and reason or nil
    end
  end
  local text = 'one run has one game, and these packs bring both "%s" and "%s"%s'
  fail(pack_set, text:format(games[1], games[2], table.concat(reasons)))
end

---Sorts the packs by dependency, then by name, and sets each pack's `reach`.
---@param pack_set PackSet
---@return Pack[]? order nil once the problem has been reported
function load_order.resolve(pack_set)
  load_order.add(
    pack_set,
    assert(discover.bundled(pack_set.data, "core"), "the pack core is missing")
  )
  local seen, order = {}, {}
  for _, name in ipairs(sorted_names(pack_set)) do
    add_dependencies(pack_set, pack_set.by_name[name], seen)
  end
  for _, name in ipairs(sorted_names(pack_set)) do
    check_constraints(pack_set, pack_set.by_name[name])
  end
  local games = bundled_games(pack_set)
  if games[2] then
    report_two_games(pack_set, games)
  end
  pack_set.game = pack_set.game or games[1]
  choose_optional(pack_set)
  local waiting = sorted_names(pack_set)
  while #waiting > 0 and not pack_set.broken do
    local at = 1
    while waiting[at] and first_unplaced_prerequisite(pack_set, pack_set.by_name[waiting[at]]) do
      at = at + 1
    end
    if not waiting[at] then
      return report_cycle(pack_set, pack_set.by_name[waiting[1]])
    end
    local pack = pack_set.by_name[table.remove(waiting, at)]
    pack.reach = { [pack.name] = pack }
    for _, other in ipairs(prerequisites(pack_set, pack)) do
      for name, reached in pairs(other.reach) do
        pack.reach[name] = reached
      end
    end
    order[#order + 1] = pack
  end

  -- An optional pack's libraries can be required from callbacks even if that pack loads later.
  for _, pack in ipairs(order) do
    for _, name in ipairs(pack.optional) do
      pack.reach[name] = pack_set.by_name[name]
    end
  end
  return not pack_set.broken and order or nil
end

return load_order
