-- The document as a piece of a structure: which structures use it, its doorways and its anchor.

local backend = require "backend"
local catalogue = require "catalogue"
local document = require "document"
local immutable = require "immutable"
local native = require "native"
local storage = require "storage"
local world_writer = require "world_writer"

local pieces = {}

---@class Doorway
---@field number integer of its entity
---@field group string
---@field opening Bounds
---@field way? integer[] the x and y of the direction that it leads in
---@field problem? string

---@class PieceRole
---@field world string the document's full name, as a world
---@field structures string[] that use it
---@field is_start boolean of any of them

---Whether structures can stand anywhere in this game.
---@return boolean
function pieces.has_land()
  return (catalogue.lists.terrain or {})[1] ~= nil
end

---The name of a file within its pack's `worlds`.
---@param path string
---@param pack Pack
---@return string?
function pieces.short_name(path, pack)
  local folder, real = native.realpath(pack.parts.worlds.path), native.realpath(path)
  if folder and real and real:sub(1, #folder + 1) == folder .. "/" then
    return real:sub(#folder + 2):match("^(.*)%.lua$")
  end
end

---@return PieceRole?
local function find_role()
  -- A mod with no manifest is no world's home, but may be where new files go.
  local found, destination = pcall(storage.destination)
  local home, path = storage.home or found and destination or nil, storage.path
  local short_name = home and path and pieces.short_name(path, home)
  local role = { structures = {}, is_start = false }
  role.world = home and short_name and home.name .. ":" .. short_name
  for _, listed in ipairs(role.world and catalogue.lists.structure or {}) do
    local values = listed.values
    local uses = values.start == role.world or values.last == role.world
    for _, name in ipairs(values.pieces or {}) do
      uses = uses or name == role.world
    end
    role.structures[#role.structures + 1] = uses and listed.name or nil
    role.is_start = role.is_start or values.start == role.world
  end
  return role.structures[1] and role or nil
end

---The role, and the packs and the path that it was found for.
local known = {}

---@return PieceRole? nil if no structure uses the document's file
function pieces.role()
  if known.lists ~= catalogue.lists or known.path ~= storage.path then
    known = { lists = catalogue.lists, path = storage.path, role = find_role() }
  end
  return known.role
end

---@param number integer
---@param fields table of its component `doorway`
---@return Doorway
local function doorway_of(number, fields)
  local entry, map, size = document.entities[number], document.bounds, fields.size
  local x, y = math.floor(entry.x), math.floor(entry.y)
  local inside = x >= map.x and x < map.x + map.w and y >= map.y and y < map.y + map.h
  local tall, wide = inside and y + size <= map.y + map.h, inside and x + size <= map.x + map.w
  local ways = {}
  ways[#ways + 1] = tall and x == map.x and { -1, 0 } or nil
  ways[#ways + 1] = tall and x == map.x + map.w - 1 and { 1, 0 } or nil
  ways[#ways + 1] = wide and y == map.y and { 0, -1 } or nil
  ways[#ways + 1] = wide and y == map.y + map.h - 1 and { 0, 1 } or nil
  local lies_flat = #ways == 1 and ways[1][1] == 0
  return {
    number = number,
    group = fields.group,
    opening = { x = x, y = y, w = lies_flat and size or 1, h = lies_flat and 1 or size },
    way = #ways == 1 and ways[1] or nil,
    problem = #ways > 1 and "it is in a corner, so it could face either way"
      or #ways == 0 and ("its %d cells must lie along an edge of the map"):format(size)
      or nil,
  }
end

---@param entry Entry
---@param component string
---@return table? fields with their defaults, if it has the component
local function fields_of(entry, component)
  local base = ((catalogue.named.assemblage[entry.assemblage or ""] or {}).values or {})[component]
  local own = entry[component]
  if not (own or own == nil and base) then
    return nil
  end
  local fields = {}
  for _, schema in ipairs(catalogue.components[component].fields) do
    fields[schema.name] = type(own) == "table" and own[schema.name]
      or (base or {})[schema.name]
      or schema.default
  end
  return { size = math.tointeger(fields.size) or 1, group = tostring(fields.group or "") }
end

---Each entry's fields, or false. Entries are immutable, and there may be very many.
local doorway_fields = {}

---@type Doorway[], integer?
local doorways, listed_at = {}, nil

---@return Doorway[] in order
function pieces.doorways()
  if listed_at == document.changes or not pieces.has_land() then
    return listed_at == document.changes and doorways or {}
  end
  if doorway_fields.lists ~= catalogue.lists then
    doorway_fields = { lists = catalogue.lists, of = native.weak_table("k") }
  end
  local component, cache = catalogue.engine_component("doorway"), doorway_fields.of
  doorways, listed_at = {}, document.changes
  for number, entry in pairs(document.entities) do
    if cache[entry] == nil then
      cache[entry] = fields_of(entry, component) or false
    end
    doorways[#doorways + 1] = cache[entry] and doorway_of(number, cache[entry]) or nil
  end
  table.sort(doorways, function(a, b)
    return a.number < b.number
  end)
  return doorways
end

---Why the document cannot be a piece, if it cannot.
---@return string?
function pieces.problem()
  return backend("check_piece", world_writer.world_file())
end

---Renumbers the cells so that this one is 0, 0.
---@param x integer
---@param y integer
function pieces.move_anchor(x, y)
  local old, layers = document.bounds, {}
  for layer = 1, document.layer_count() do
    layers[layer] = backend("copy", immutable.with(old, "layer", layer))
  end
  local runs = table.concat(layers)
  document.apply(runs, { erase = true })
  document.resize({ x = old.x - x, y = old.y - y, w = old.w, h = old.h })
  document.apply(runs, { dx = -x, dy = -y })
  for _, number in ipairs(document.numbers()) do
    local moved = immutable.copy(document.entities[number])
    moved.x, moved.y = immutable.round(moved.x - x), immutable.round(moved.y - y)
    document.put(number, moved)
  end
end

return pieces
