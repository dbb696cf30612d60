-- Translates the names in Lua values as they leave or enter a pack that has names of its own: see
-- engine/content/names.h. It serves libraries, callbacks and events. A pack with no such names has
-- no boundary, and pays nothing.
--
-- A string is translated if all of it is such a name. A function is wrapped. A table crosses as it
-- is, unless it holds one of those; then it gets a twin on the other side, which is brought up to
-- date at each crossing, and whose changes come back when the call returns. A table with a
-- metatable is an object, and is left alone.

local native = require "native"

local boundary = {}

local ordered_pairs = native.deterministic.pairs
local visible_metatable = native.deterministic.getmetatable

---One way across one pack's boundary.
---@class Direction
---@field names table<string, string>
---@field agreed table<table, table> for a table with a twin: its entries when the two last agreed
---@field twins table<table|function, table|function> what each value becomes on the other side
---@field opposite Direction
---@field fallback table the metatable of a twin whose keys were translated

---@type table<string, { outward: Direction, inward: Direction }>
local by_pack = {}

---@type table<table, true>
local fallbacks = {}

---A key may have been a field's name, and no definition's. So it can still be read by its first
---spelling, unless that is a name of something else on the other side.
---@param direction Direction
local function add_fallback(direction)
  direction.fallback = {
    __index = function(twin, key)
      local translated = not direction.opposite.names[key] and direction.names[key]
      return translated and rawget(twin, translated) or nil
    end,
  }
  fallbacks[direction.fallback] = true
end

---@param translations table<string, table<"outward"|"inward", table<string, string>>> by pack
function boundary.open(translations)
  for pack, names in pairs(translations) do
    local agreed = native.weak_table("k")
    local outward = { names = names.outward, twins = native.weak_table("k"), agreed = agreed }
    local inward = { names = names.inward, twins = native.weak_table("k"), agreed = agreed }
    outward.opposite, inward.opposite = inward, outward
    add_fallback(outward)
    add_fallback(inward)
    by_pack[pack] = { outward = outward, inward = inward }
  end
end

---@param value table
---@return table? entries nil for an object
local function entries_of(value)
  local entries = native.thawed(value) or value
  local metatable = visible_metatable(entries)
  return (metatable == nil or fallbacks[metatable]) and entries or nil
end

---@param direction Direction
---@param value any
---@param seen table<table, boolean>
---@return boolean
local function must_change(direction, value, seen)
  local kind = type(value)
  if kind ~= "table" then
    return kind == "function" or direction.names[value] ~= nil
  elseif direction.twins[value] then
    return true
  elseif seen[value] == nil then
    seen[value] = false
    for key, item in next, entries_of(value) or {} do
      if must_change(direction, key, seen) or must_change(direction, item, seen) then
        seen[value] = true
        break
      end
    end
  end
  return seen[value]
end

local translate

---@param entries table
---@return table
local function shallow_copy(entries)
  local copy = {}
  for key, item in next, entries do
    copy[key] = item
  end
  return copy
end

---Copies across the entries that differ from `before`. The others may have been changed on the far
---side, and stay as they are there.
---@param direction Direction
---@param from table
---@param to table it may be the same
---@param before table
---@param visited table<table, boolean>
---@return boolean renamed whether a key was translated
local function copy_changes(direction, from, to, before, visited)
  local fresh, renamed = {}, false
  for key, item in ordered_pairs(from) do
    if before[key] ~= item or direction.twins[item] then
      fresh[#fresh + 1] = { key, translate(direction, item, visited), before[key] ~= item }
    end
  end
  for key in next, before do
    if from ~= to and rawget(from, key) == nil then
      to[translate(direction, key, visited)] = nil
    end
  end
  local seen_there = direction.agreed[to] or {}
  for _, entry in ipairs(fresh) do
    local key = translate(direction, entry[1], visited)
    renamed = renamed or key ~= entry[1]
    if entry[3] then
      if from == to then
        to[entry[1]] = nil
      end
      to[key], seen_there[key] = entry[2], entry[2]
    end
  end
  return renamed
end

---@param direction Direction
---@param value table
---@param entries table
---@param visited table<table, boolean>
---@return table
local function update_twin(direction, value, entries, visited)
  local twin, frozen = direction.twins[value], entries ~= value
  if twin and (frozen or visited[value]) then
    return twin --[[@as table]]
  end
  local is_new = not twin
  local contents = twin or {} --[[@as table]]
  twin = frozen and native.freeze(contents) or contents
  direction.twins[value], direction.opposite.twins[twin], visited[value] = twin, value, true
  local agreed = direction.agreed
  agreed[contents] = agreed[contents] or {}
  if copy_changes(direction, entries, contents, agreed[value] or {}, visited) and is_new then
    setmetatable(contents, direction.fallback)
  end
  agreed[value] = shallow_copy(entries)
  return twin
end

---@param direction Direction
---@param ... any
---@return any ...
local function translate_all(direction, ...)
  if select("#", ...) == 0 then
    return
  end
  return translate(direction, (...)), translate_all(direction, select(2, ...))
end

---Brings back what a call wrote into the tables that it was given, and then its results.
---@param direction Direction
---@param given table packed, as the callee got them
---@param before table<integer, table> the entries then, of those that crossed as they were
---@param ... any
---@return any ...
local function finish_call(direction, given, before, ...)
  for i = 1, given.n do
    local argument = given[i]
    if type(argument) == "table" and entries_of(argument) == argument then
      if direction.twins[argument] then
        update_twin(direction, argument, argument, {})
      elseif before[i] and must_change(direction, argument, {}) then
        copy_changes(direction, argument, argument, before[i], {})
      end
    end
  end
  return translate_all(direction, ...)
end

---@param direction Direction
---@param original function
---@return function
local function wrap(direction, original)
  local opposite = direction.opposite
  local function wrapper(...)
    local given, before = table.pack(translate_all(opposite, ...)), {}
    for i = 1, given.n do
      local argument = given[i]
      if type(argument) == "table" and not direction.twins[argument] then
        before[i] = shallow_copy(argument)
      end
    end
    return finish_call(direction, given, before, original(table.unpack(given, 1, given.n)))
  end
  direction.twins[original], opposite.twins[wrapper] = wrapper, original
  return wrapper
end

---@param direction Direction
---@param value any
---@param visited? table<table, boolean>
---@return any
function translate(direction, value, visited)
  local kind = type(value)
  if kind == "string" then
    return direction.names[value] or value
  elseif kind == "function" then
    return direction.twins[value] or wrap(direction, value)
  elseif kind == "table" and must_change(direction, value, {}) then
    return update_twin(direction, value, native.thawed(value) or value, visited or {})
  end
  return value
end

---From the names of a pack to the canonical ones.
---@param pack string
---@param value any
---@return any
function boundary.outward(pack, value)
  return by_pack[pack] and translate(by_pack[pack].outward, value) or value
end

---From the canonical names to those of a pack.
---@param pack string
---@param value any
---@return any
function boundary.inward(pack, value)
  return by_pack[pack] and translate(by_pack[pack].inward, value) or value
end

---Makes two tables each other's twins, so that a definition keeps its identity as it crosses.
---@param pack string
---@param own table as the pack sees it
---@param canonical table
function boundary.pair(pack, own, canonical)
  local directions = by_pack[pack]
  if directions then
    directions.outward.twins[own], directions.inward.twins[canonical] = canonical, own
  end
end

---The function that a wrapper calls, for tools that read a pack's code.
---@param value function
---@return function? original nil if it is no wrapper
function boundary.unwrap(value)
  if debug.getinfo(value, "S").source ~= debug.getinfo(1, "S").source then
    return nil
  end
  for i = 1, debug.getinfo(value, "u").nups do
    local name, held = debug.getupvalue(value, i)
    if name == "original" then
      return held
    end
  end
end

---A library's value, for another pack. Its own functions are wrapped even if it has a metatable,
---as one that can be called does.
---@param from string
---@param to string
---@param library any
---@return any
function boundary.library(from, to, library)
  if not by_pack[from] and not by_pack[to] then
    return library
  elseif type(library) ~= "table" or entries_of(library) then
    return boundary.inward(to, boundary.outward(from, library))
  end
  local plain = {}
  for key, item in ordered_pairs(library) do
    plain[key] = boundary.inward(to, boundary.outward(from, item))
  end
  return native.thawed(library) and library or setmetatable(plain, debug.getmetatable(library))
end

return boundary
