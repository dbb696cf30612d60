-- Finds and replaces the names of definitions in the parts of a world file, for the tools that read
-- and write one. A string or a table that a field holds is the user's own, and is never changed.

local native = require "native"

local world_names = {}

---The format that the tools write, as in engine/sim/world_file.h.
world_names.FORMAT = 2

---The keys that are not components. Each gives the kind that its value names, or else false.
local ENTITY_KEYS = {
  "assemblage",
  assemblage = "assemblage",
  x = false,
  y = false,
  centered = false,
  known_as = false,
}
local LEGEND_KEYS = { tile = "tile", liquid = "liquid", spawn = "assemblage" }

---@class Renamer
---@field name fun(kind: string, name: string): string gives the name to write in its place
---@field fields fun(component: string): FieldDescription[]? takes the name before it is replaced

---Whether a world file may use the short names of what `owner` defines.
---@param owner string
---@param home? string the pack that the file is in
---@param game? string the game's pack
---@return boolean
function world_names.is_implied(owner, home, game)
  return owner == home or owner == game or owner == "core" or owner == "engine"
end

---@param found NameDescription
---@return string
function world_names.full_name(found)
  return found.owner .. ":" .. found.short_name
end

---@param name string
---@param rivals string[]
---@return string
function world_names.explain_ambiguity(name, rivals)
  return ('it could mean "%s:%s" or "%s:%s"'):format(rivals[1], name, rivals[2], name)
end

---@param record table
---@return table
local function copy_of(record)
  local copy = {}
  for key, value in pairs(record) do
    copy[key] = value
  end
  return copy
end

---@param value any
---@param field FieldDescription
---@param renamer Renamer
---@return any
local function in_field(value, field, renamer)
  if type(value) == "string" and field.type == "reference" then
    return renamer.name(field.kind, value)
  elseif type(value) ~= "table" then
    return field.element and in_field(value, field.element, renamer) or value
  elseif not (field.element or field.fields) then
    return value
  end
  local result = copy_of(value)
  for key, item in pairs(field.element and value or {}) do
    result[key] = in_field(item, field.element, renamer)
  end
  for _, inner in ipairs(field.fields or {}) do
    result[inner.name] = in_field(value[inner.name], inner, renamer)
  end
  return result
end

---A component keeps its key if the new one is in use, so that neither is lost.
---@param record table
---@param own_keys table<any, string|false>
---@param renamer Renamer
---@return table
local function in_record(record, own_keys, renamer)
  local result = {}
  for key, value in native.deterministic.pairs(record) do
    local kind = own_keys[key]
    if kind ~= nil or type(key) ~= "string" then
      result[key] = kind and type(value) == "string" and renamer.name(kind, value) or value
    else
      local new = renamer.name("component", key)
      local is_free = own_keys[new] == nil and record[new] == nil and result[new] == nil
      local field = { fields = type(value) == "table" and renamer.fields(key) or nil }
      result[is_free and new or key] = in_field(value, field --[[@as FieldDescription]], renamer)
    end
  end
  return result
end

---Each of these three gives a copy of its table, with the names replaced.
---@type table<"entity"|"legend_entry"|"root", fun(record: table, renamer: Renamer): table>
world_names.replace = {
  entity = function(record, renamer)
    return in_record(record, ENTITY_KEYS, renamer)
  end,
  legend_entry = function(record, renamer)
    return in_record(record, LEGEND_KEYS, renamer)
  end,
  root = function(record, renamer)
    return in_record(record, {}, renamer)
  end,
}

return world_names
