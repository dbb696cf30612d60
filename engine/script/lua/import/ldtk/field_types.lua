-- The custom fields of an entity definition, or of the levels. Each either sets a field of a
-- component that the packs have, or is declared in a new component.

local Node = require "import.node"
local identifiers = require "import.ldtk.identifiers"
local names = require "import.names"
local native = require "native"

local field_types = {}

---Half of a component's, as a reference may need two.
local COUNT_LIMIT = 128

---The type of field that holds each of LDtk's.
local TYPES = {
  Int = "integer",
  Float = "number",
  Bool = "boolean",
  String = "string",
  Multilines = "string",
  FilePath = "string",
  Color = "color",
  Enum = "enum",
  Point = "table",
  Tile = "image",
  EntityRef = "entity",
}

---The other types that each can set. A "reference" is the name of a definition.
local ALSO_FITS = {
  Int = { number = true },
  String = { enum = true, reference = true },
  FilePath = { audio = true, image = true },
  Enum = { string = true, reference = true },
}

---Words that a world file or an assemblage would not take for a component.
local RESERVED = "assemblage category centered doc edge enabled extends known_as liquid"
  .. " renamed_from spawn tile x y"

---@class LdtkEnum
---@field values string[]
---@field has table<string, boolean>

---@class LdtkField
---@field node ImportNode
---@field name string
---@field base string one of the keys of TYPES
---@field is_array boolean
---@field enum? LdtkEnum
---@field component? string the canonical name of the component that it sets, if it is not declared
---@field target? FieldDescription the field of that component
---@field link? string a declared field for a reference that may lead out of its level

---@class LdtkFieldSet
---@field list LdtkField[]
---@field by_uid table<integer, LdtkField>
---@field namesake? string the canonical name of a pack's component that is named as the entity is
---@field component? string the new component
---@field declared table<string, table> its fields

---@type table<string, LdtkEnum>
local enums = {}

---The components that this import defines.
---@type table<string, boolean>
local defined = {}

---@param definitions ImportNode
function field_types.read_enums(definitions)
  for key, scope in pairs({ enums = "LocalEnum.", externalEnums = "ExternEnum." }) do
    for _, node in ipairs(identifiers.children(definitions, key, "enum")) do
      local enum = { values = {}, has = {} }
      for i, value in ipairs(node:children("values")) do
        enum.values[i], enum.has[value:text("id")] = value:text("id"), true
      end
      enums[scope .. node:text("identifier")] = enum
    end
  end
end

---@param node ImportNode
---@param scope table<string, ImportNode>
---@return LdtkField?
local function read_field(node, scope)
  local written = node:text("__type")
  local element = written:match("^Array<(.*)>$")
  local enum = enums[element or written]
  local base = enum and "Enum" or element or written
  if not TYPES[base] or base == "Enum" and not enum then
    return node:warn("it is left out, as the type %s is unknown", Node.quote(written))
  end
  local name = identifiers.name(node, scope):gsub("^%d", "_%0")
  return { node = node, name = name, base = base, is_array = element ~= nil, enum = enum }
end

---@param field LdtkField
---@param component? string canonical
---@param name string
---@return FieldDescription? target if the component has it
---@return boolean? fits
local function find_target(field, component, name)
  for _, target in ipairs(names.components[component] or {}) do
    if target.name == name and not target.read_only then
      local is_asset = target.kind == "image" or target.kind == "audio"
      local wanted = is_asset and target.kind or target.type
      if field.is_array then
        return target, wanted == "table"
      end
      local is_passage = component == "portal" and name == "to" and field.base == "EntityRef"
      local also = ALSO_FITS[field.base] or {}
      return target, wanted == TYPES[field.base] or also[wanted] or is_passage
    end
  end
end

---A name such as "walker_speed" sets that component's field.
---@param field LdtkField
local function match_in_full(field)
  for split in field.name:gmatch("()_") do
    local component = identifiers.existing("component", field.name:sub(1, split - 1))
    local target, fits = find_target(field, component, field.name:sub(split + 1))
    if fits then
      field.component, field.target = component, target
    elseif target then
      local text = "it does not set %s.%s, whose type is %s"
      field.node:warn(text, component, target.name, target.kind or target.type)
    end
  end
end

---A name such as "speed" sets a field that just one of the entity's components has.
---@param field LdtkField
---@param components table<string, any> by their canonical names
local function match_alone(field, components)
  local found, count = {}, 0
  for component in pairs(components) do
    local target, fits = find_target(field, component, field.name)
    if fits then
      found, count = { component, target }, count + 1
    end
  end
  if count == 1 then
    field.component, field.target = found[1], found[2]
  end
end

---@param field LdtkField
---@return any
local function default_of(field)
  local override = field.node:child("defaultOverride")
  local params = override and override:child("params")
  local value, wanted = params and params.raw[1] or false, TYPES[field.base]
  if wanted == "color" then
    return ("#%06x"):format((math.type(value) == "integer" and value or 0) & 0xffffff)
  end
  local fits = wanted == type(value) and wanted ~= "table"
    or wanted == math.type(value)
    or field.enum and field.enum.has[value]
  return fits and value or nil
end

---@param field LdtkField
---@return table
local function declaration(field)
  local node = field.node
  local doc = node:get("doc") and node:text("doc")
  if field.is_array then
    return { type = "table", default = {}, doc = doc }
  end
  local declared = { type = TYPES[field.base], default = default_of(field), doc = doc }
  if field.enum then
    local values = field.enum.values
    local may_be_unset = node:flag("canBeNull", false) or not values[1]
    declared.values = table.move(values, 1, #values, may_be_unset and 2 or 1, { "" })
  end
  return declared
end

---@param project LdtkProject
---@param name string
---@param node ImportNode
---@return string name that no other component has
local function name_component(project, name, node)
  for _, candidate in ipairs({ name, name .. "_fields", project.prefix .. name }) do
    local is_valid = #candidate <= identifiers.LENGTH_LIMIT
      and not candidate:find("^%d")
      and not (" " .. RESERVED .. " "):find(" " .. candidate .. " ", 1, true)
    if is_valid and not defined[candidate] and not identifiers.existing("component", candidate) then
      defined[candidate] = true
      return candidate
    end
  end
  return node:fail('no component can be named after "%s"; rename it', name)
end

---@param project LdtkProject
---@param owner { name: string, node: ImportNode, assemblage?: table, needs_component?: boolean }
---@param nodes ImportNode[] the definitions of its fields
---@return LdtkFieldSet
function field_types.read(project, owner, nodes)
  local set, scope, components = { list = {}, by_uid = {}, declared = {} }, {}, {}
  if #nodes > COUNT_LIMIT then
    owner.node:fail("it has %d fields; the limit is %d", #nodes, COUNT_LIMIT)
  end
  local namesake = identifiers.existing("component", owner.name)
  local pack = namesake and names.owner("component", namesake)
  if namesake and pack ~= "engine" and pack ~= "core" then
    set.namesake, components[namesake] = namesake, true
  end
  for component, fields in pairs(native.thawed(owner.assemblage) or {}) do
    components[component] = names.components[component] and fields or nil
  end
  for _, node in ipairs(nodes) do
    local field = read_field(node, scope)
    if field then
      match_alone(field, components)
      match_in_full(field)
      set.list[#set.list + 1], set.by_uid[node:integer("uid")] = field, field
      set.declared[field.name] = not field.target and declaration(field) or nil
    end
  end
  for _, field in ipairs(set.list) do
    local link = field.name .. "_link"
    local is_entity = not field.target and set.declared[field.name].type == "entity"
    if is_entity and field.node:flag("allowOutOfLevelRef", true) then
      if scope[link] or #link > identifiers.LENGTH_LIMIT then
        field.node:fail('it needs a second field, "%s", which is taken or too long', link)
      end
      field.link, set.declared[link] = link, { type = "table" }
    end
  end
  if next(set.declared) or owner.needs_component and not set.namesake then
    set.component = name_component(project, owner.name, owner.node)
  end
  return set
end

return field_types
