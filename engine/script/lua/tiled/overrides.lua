-- Turns an object's properties, such as `walker.speed`, into its entity's components.

local Part = require "tiled.part"
local errors = require "errors"
local native = require "native"
local properties = require "tiled.properties"

local overrides = {}

---The type of each field of each component.
---@type table<string, table<string, string>>?
local field_types

---A field of an entity that holds another object, which may not have been read yet.
---@type { part: TiledPart, fields: table, field: string, id: integer }[]
local links = {}

---@return table<string, table<string, string>>
local function components()
  if not field_types then
    field_types = {}
    for _, component in ipairs(native.describe().components) do
      field_types[component.name] = {}
      for _, field in ipairs(component.fields) do
        field_types[component.name][field.name] = field.type
      end
    end
  end
  return field_types
end

---A new property in Tiled is a string, so the field's type says how to read one. What doesn't fit
---is left as it is, for the checker to explain.
---@param property TiledProperty
---@param wanted? string
---@return any
local function value_of(property, wanted)
  local value = property.part:get("value")
  if
    property.type == "color" or wanted == "color" and tostring(value):find("^#%x%x%x%x%x%x%x%x$")
  then
    local color = property.part:color("value")
    return color and ("#%08x"):format(color)
  elseif wanted == "number" or wanted == "integer" then
    return tonumber(value) or value
  elseif wanted == "boolean" and (value == "true" or value == "false") then
    return value == "true"
  end
  return value == nil and "" or value
end

---@param found TiledProperties
---@return boolean
function overrides.any(found)
  for name in pairs(found) do
    if components()[name:match("^([^.]*)%.")] then
      return true
    end
  end
  return false
end

---@param entity table
---@param object TiledPart
---@param found TiledProperties
function overrides.apply(entity, object, found)
  local unused = {}
  for name, property in native.deterministic.pairs(found) do
    local component, field = name:match("^([^.]*)%.(.*)$")
    local types = components()[component]
    if types then
      entity[component] = entity[component] or {}
      if types[field] == "entity" then
        local id = property.part:integer("value", nil, 0)
        local link = { part = object, fields = entity[component], field = field, id = id }
        links[#links + 1] = id > 0 and link or nil
      else
        entity[component][field] = value_of(property, types[field])
      end
    elseif component and entity[1] then
      local hint = errors.suggest(component, components())
      object:report(("property %s: unknown component%s"):format(Part.quote(name), hint))
    else
      unused[name] = property
    end
  end
  properties.warn(object, unused)
end

---Call once all the objects have been read.
---@param by_id table<integer, table> their entities
function overrides.link(by_id)
  for _, link in ipairs(links) do
    local target = by_id[link.id]
    if not target then
      link.part:fail("%s holds object %d, which is not an entity", link.field, link.id)
    end
    target.known_as = "object " .. link.id
    link.fields[link.field] = target.known_as
  end
end

return overrides
