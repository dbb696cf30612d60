-- Turns an object's properties, such as `walker.speed`, into its entity's components.

local Node = require "import.node"
local attachments = require "import.attachments"
local errors = require "sandbox.errors"
local names = require "import.names"
local native = require "native"
local properties = require "import.tiled.properties"

local overrides = {}

local IS_ASSET = { image = true, audio = true }

---The type of each field of each component, or its kind if it names an asset.
---@type table<string, table<string, string>>?
local field_types

---A field of an entity that holds another object, which may not have been read yet.
---@type { node: ImportNode, fields: table, field: string, id: integer }[]
local links = {}

---A field of an entity that names a file which will be copied into the pack.
---@type { fields: table, field: string, name: string }[]
local assets = {}

---@return table<string, table<string, string>>
local function components()
  if not field_types then
    field_types = {}
    for component, fields in pairs(names.components) do
      field_types[component] = {}
      for _, field in ipairs(fields) do
        field_types[component][field.name] = IS_ASSET[field.kind] and field.kind or field.type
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
  local value = property.node:get("value")
  if
    property.type == "color" or wanted == "color" and tostring(value):find("^#%x%x%x%x%x%x%x%x$")
  then
    local color = property.node:color("value")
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
    if components()[names.find("component", name:match("^([^.]*)%.") or "")] then
      return true
    end
  end
  return false
end

---A name such as "platformer:heart.png" is another pack's asset, and no path.
---@param property TiledProperty
---@return boolean
local function is_path(property)
  return property.type == "file" and not property.node:text("value", ""):find("^[%w_-]+:[^/\\]")
end

---A blank file, or a class's blank default, leaves the field as the assemblage has it.
---@param property TiledProperty
---@return boolean
local function is_unset(property)
  local value = property.node:get("value")
  return (property.default or property.type == "file") and (value == nil or value == "")
end

---@param map TiledMap
---@param object ImportNode
---@param fields table
---@param field string
---@param wanted? string the field's type
---@param property TiledProperty
local function set_field(map, object, fields, field, wanted, property)
  if wanted == "entity" then
    local id = property.node:integer("value", nil, 0)
    links[#links + 1] = id > 0 and { node = object, fields = fields, field = field, id = id } or nil
  elseif wanted and IS_ASSET[wanted] and is_path(property) then
    local name = attachments.copy(property.node, "value", wanted)
    assets[#assets + 1] = { fields = fields, field = field, name = name }
  elseif wanted == "string" and is_path(property) then
    fields[field] = attachments.path_from_map(property.node, map.node)
  else
    fields[field] = value_of(property, wanted)
  end
end

---@param map TiledMap
---@param entity table
---@param object ImportNode
---@param found TiledProperties
function overrides.apply(map, entity, object, found)
  local unused = {}
  for name, property in native.deterministic.pairs(found) do
    local written, field = name:match("^([^.]*)%.(.*)$")
    local component = written and names.find("component", written, object)
    local types = components()[component]
    if component and types then
      entity[component] = entity[component] or {}
      if not (types[field] and is_unset(property)) then
        set_field(map, object, entity[component], field, types[field], property)
      end
    elseif written and entity[1] then
      local hint = errors.suggest(written, components())
      object:report(("property %s: unknown component%s"):format(Node.quote(name), hint))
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
      link.node:fail("%s holds object %d, which is not an entity", link.field, link.id)
    end
    target.known_as = "object " .. link.id
    link.fields[link.field] = target.known_as
  end
end

---Call once the entities have been checked.
function overrides.fill_assets()
  for _, asset in ipairs(assets) do
    asset.fields[asset.field] = asset.name
  end
end

return overrides
