-- Gathers the packs of one run, with all that they depend on, and puts them in load order.

local discover = require "packs.discover"
local native = require "native"

local load_order = {}

---@class Lineup
---@field data string
---@field user_mods? string
---@field installed? table<string, Pack> those in `user_mods`, once they have been read
---@field by_name table<string, Pack>
---@field game? string what a pack with no pack.lua depends on
---@field broken? boolean
---@field follows? table<Pack, string[]> those of its `optional` packs that each one loads after

---@param line Lineup
---@param message string
local function fail(line, message)
  native.report(message)
  line.broken = true
end

---@param line Lineup
---@param pack Pack
function load_order.add(line, pack)
  local other = line.by_name[pack.name]
  if not other then
    line.by_name[pack.name] = pack
  elseif native.realpath(other.home.path) ~= native.realpath(pack.home.path) then
    local text = '%s: the pack in %s is also named "%s"; give one another name in its pack.lua'
    fail(line, text:format(pack.home.shown, other.home.shown, pack.name))
  end
end

---@param line Lineup
---@return table<string, Pack>
local function installed(line)
  if not line.installed then
    line.installed = {}
    for _, found in ipairs(line.user_mods and discover.within(line.user_mods) or {}) do
      if found.pack then
        line.installed[found.pack.name] = found.pack
      end
    end
  end
  return line.installed
end

---A pack that was given, or else a bundled one, or else one of the user's mods.
---@param line Lineup
---@param name string
---@return Pack?
function load_order.find(line, name)
  ---@type Pack?
  local pack = line.by_name[name] or discover.bundled(line.data, name) or installed(line)[name]
  if pack and pack.name == name then
    line.by_name[name] = pack
    return pack
  end
end

---@param line Lineup
---@return string[]
local function sorted_names(line)
  local names = {}
  for name in pairs(line.by_name) do
    names[#names + 1] = name
  end
  table.sort(names)
  return names
end

---@param line Lineup
---@param pack Pack
---@param seen table<Pack, boolean>
local function gather(line, pack, seen)
  if seen[pack] then
    return
  end
  seen[pack] = true
  for _, name in ipairs(pack.depends or {}) do
    local needed = load_order.find(line, name)
    if needed then
      gather(line, needed, seen)
    else
      local known = discover.bundled_names(line.data)
      for _, other in ipairs(sorted_names(line)) do
        known[#known + 1] = other ~= pack.name and other or nil
      end
      local hint = native.suggest(name, known):match("; did you mean.*")
      local text = '%s/pack.lua:1: depends: the pack "%s" is not loaded%s'
      hint = hint or "; add its folder with --mod DIR, or --game DIR if it is a game"
      fail(line, text:format(pack.home.shown, name, hint))
    end
  end
end

---The packs that must load before this one.
---@param line Lineup
---@param pack Pack
---@return Pack[]
local function earlier(line, pack)
  local found = {}
  for _, names in ipairs({ { "core" }, pack.depends or { line.game }, line.follows[pack] }) do
    for _, name in ipairs(names) do
      found[#found + 1] = name ~= pack.name and line.by_name[name] or nil
    end
  end
  return found
end

---Whether `pack` loads after `other`, by way of others or not.
---@param line Lineup
---@param pack Pack
---@param other Pack
---@param seen table<Pack, boolean>
---@return boolean
local function loads_after(line, pack, other, seen)
  seen[pack] = true
  for _, before in ipairs(earlier(line, pack)) do
    if before == other or not seen[before] and loads_after(line, before, other, seen) then
      return true
    end
  end
  return false
end

---Heeds each `optional` entry unless it would close a cycle. The last pack by name goes first, so
---two that list each other load by name.
---@param line Lineup
local function choose_optional(line)
  local names = sorted_names(line)
  line.follows = {}
  for i = #names, 1, -1 do
    local pack = line.by_name[names[i]]
    line.follows[pack] = {}
    for _, name in ipairs(pack.optional) do
      local other = line.by_name[name]
      if other and not loads_after(line, other, pack, {}) then
        table.insert(line.follows[pack], name)
      end
    end
  end
end

---A pack that waits for none, or else one that it waits for.
---@param line Lineup
---@param pack Pack
---@return Pack?
local function awaited(line, pack)
  for _, other in ipairs(earlier(line, pack)) do
    if not other.reach then
      return other
    end
  end
end

---@param line Lineup
---@param pack Pack any that can never be placed
local function report_cycle(line, pack)
  local chain, place = {}, {}
  while not place[pack] do
    chain[#chain + 1] = pack.name
    place[pack] = #chain
    pack = awaited(line, pack) --[[@as Pack]]
  end
  local text = "%s/pack.lua:1: depends: a cycle: %s needs %s; remove one of these"
  fail(line, text:format(pack.home.shown, table.concat(chain, " needs ", place[pack]), pack.name))
end

---@param line Lineup
---@return string[]
local function bundled_games(line)
  local games = {}
  for _, name in ipairs(sorted_names(line)) do
    games[#games + 1] = line.by_name[name].bundled and not discover.NO_GAMES[name] and name or nil
  end
  return games
end

---Loading them would only bury this under all the names that they share.
---@param line Lineup
---@param games string[]
local function refuse_games(line, games)
  local reasons = {}
  for _, name in ipairs(sorted_names(line)) do
    for _, needed in ipairs(line.by_name[name].depends or {}) do
      local reason = ("; %s is for %s"):format(line.by_name[name].home.shown, needed)
      reasons[#reasons + 1] = (needed == games[1] or needed == games[2]) and reason or nil
    end
  end
  local text = 'one run has one game, and these packs bring both "%s" and "%s"%s'
  fail(line, text:format(games[1], games[2], table.concat(reasons)))
end

---Dependency order, then by name. Each pack is given its `reach`.
---@param line Lineup
---@return Pack[]? order nil once the problem has been reported
function load_order.order(line)
  load_order.add(line, assert(discover.bundled(line.data, "core"), "the pack core is missing"))
  local seen, order = {}, {}
  for _, name in ipairs(sorted_names(line)) do
    gather(line, line.by_name[name], seen)
  end
  local games = bundled_games(line)
  if games[2] then
    refuse_games(line, games)
  end
  line.game = line.game or games[1]
  choose_optional(line)
  local waiting = sorted_names(line)
  while #waiting > 0 and not line.broken do
    local at = 1
    while waiting[at] and awaited(line, line.by_name[waiting[at]]) do
      at = at + 1
    end
    if not waiting[at] then
      return report_cycle(line, line.by_name[waiting[1]])
    end
    local pack = line.by_name[table.remove(waiting, at)]
    pack.reach = { [pack.name] = pack }
    for _, other in ipairs(earlier(line, pack)) do
      for name, reached in pairs(other.reach) do
        pack.reach[name] = reached
      end
    end
    order[#order + 1] = pack
  end

  -- An optional pack that loads later has libraries for callbacks all the same.
  for _, pack in ipairs(order) do
    for _, name in ipairs(pack.optional) do
      pack.reach[name] = line.by_name[name]
    end
  end
  return not line.broken and order or nil
end

return load_order
