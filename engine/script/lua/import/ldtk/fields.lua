-- The values of an entity's or a level's fields, as components.

local Node = require "import.node"
local attachments = require "import.attachments"
local identifiers = require "import.ldtk.identifiers"
local names = require "import.names"
local native = require "native"
local pictures = require "import.pictures"
local tilesets = require "import.ldtk.tilesets"

local fields = {}

---LDtk's integers are JavaScript's.
local NUMBER_LIMIT = 1 << 53

---An entity, or a level's root.
---@class LdtkHolder
---@field node ImportNode
---@field level LdtkLevel
---@field layer? LdtkLayer an entity's
---@field id? string an entity's
---@field type? LdtkEntityType
---@field record table its components, as the world file has them
---@field destination? LdtkHolder where it leads, if it is a portal

---@class LdtkFieldContext
---@field project LdtkProject
---@field holder LdtkHolder
---@field field LdtkField

---Each reads `node`'s `__value`, which is not null, and gives nil for a value that is left out.
---@type table<string, fun(node: ImportNode, context: LdtkFieldContext): any>
local READERS = {}

function READERS.Int(node)
  return node:integer("__value", nil, -NUMBER_LIMIT, NUMBER_LIMIT)
end

function READERS.Float(node)
  return node:number("__value", nil, -NUMBER_LIMIT, NUMBER_LIMIT)
end

function READERS.Bool(node)
  return node:flag("__value")
end

function READERS.String(node)
  return node:text("__value")
end

READERS.Multilines = READERS.String

function READERS.Color(node)
  local color = node:color("__value")
  return color and ("#%06x"):format(color >> 8)
end

function READERS.Enum(node, context)
  local value = node:text("__value")
  if not context.field.enum.has[value] then
    return node:warn("%s is left out, as its enum has no such value", Node.quote(value))
  end
  return value
end

---A path starts from the project's file, even in a level's own.
function READERS.FilePath(node, context)
  local kind = context.field.target and context.field.target.kind
  local from_project = Node.new(node.raw, context.project.node.file, node.label)
  return kind and attachments.copy(from_project, "__value", kind) or node:text("__value")
end

---A point is a cell of its entity's layer, and becomes the middle of that cell.
function READERS.Point(node, context)
  local point, layer = assert(node:child("__value")), context.holder.layer
  layer = layer or { x = 0, y = 0, grid = context.project.cell }
  local x, y = context.holder.level:to_world(
    layer.x + (point:integer("cx") + 0.5) * layer.grid,
    layer.y + (point:integer("cy") + 0.5) * layer.grid
  )
  return { x = x, y = y }
end

---The name is in full, as a table's strings belong to no pack.
function READERS.Tile(node, context)
  local cut, tileset = tilesets.rectangle(assert(node:child("__value")))
  local picture = cut and pictures.of_image(tilesets.name_of(tileset, cut), cut, node)
  return picture and context.project.pack .. ":" .. pictures.file(picture)
end

function READERS.EntityRef(node, context)
  local id = assert(node:child("__value")):text("entityIid")
  local target = context.project.entities[id]
  if not target then
    return node:warn("it is left out, as the entity that it refers to is gone")
  end
  return { world = target.level.world, id = id }
end

---@param node ImportNode
---@param context LdtkFieldContext
---@return any[] list with false for each null
local function read_array(node, context)
  local raw, count, list = assert(node:child("__value")).raw, 0, {}
  for _, entries in ipairs({ raw, Node.nulls[raw] }) do
    for key in pairs(entries) do
      count = count + 1
      if math.type(key) ~= "integer" then
        node:fail("__value: expected a list")
      end
    end
  end
  for i = 1, count do
    local element = Node.new({ __value = raw[i] }, node.file, node.label)
    list[i] = raw[i] ~= nil and READERS[context.field.base](element, context) or false
  end
  return list
end

---An enum's values are capitalised in LDtk, so "Left" also stands for "left".
---@param value string
---@param target FieldDescription
---@return string
local function respell(value, target)
  for _, candidate in ipairs({ value, identifiers.snake_case(value) }) do
    local found = target.kind and names.find(target.kind, candidate)
    if found then
      return names.spell(target.kind, found)
    end
    for _, allowed in ipairs(target.values or {}) do
      if allowed == candidate then
        return allowed
      end
    end
  end
  return value
end

---Checks a value for a field that the packs have declared.
---@param value any
---@param node ImportNode
---@param context LdtkFieldContext
---@return any value as the world file has it
local function fit_to_target(value, node, context)
  local project, field = context.project, context.field
  local target = assert(field.target)
  local level = target.kind == "world" and project.by_identifier[value]
  if level then
    return level.world
  elseif type(value) == "string" and field.base ~= "FilePath" and field.base ~= "Tile" then
    value = respell(value, target)
  elseif type(value) == "string" then
    return value -- an asset that is yet to be written
  end
  local record = { [names.spell("component", field.component)] = { [target.name] = value } }
  local _, problem = native.drive("check_entity", record, { pack = project.pack })
  if problem then
    node:report(problem)
  end
  return value
end

---Whether a reference makes its entity a portal. `portal_to` always does, and a door's does if it
---leads to another level.
---@param context LdtkFieldContext
---@param target LdtkHolder
---@return boolean
local function is_passage(context, target)
  local holder = context.holder
  return context.field.component == "portal"
    or holder.type ~= nil and holder.type.is_door and target.level ~= holder.level
end

---@param components table the entity's or the root's
---@param component string
---@param name string
---@param value any
local function store(components, component, name, value)
  components[component] = components[component] or {}
  components[component][name] = value
end

---@param link { world: string, id: string }
---@param component string
---@param node ImportNode
---@param context LdtkFieldContext
local function store_reference(link, component, node, context)
  local holder, field, target = context.holder, context.field, context.project.entities[link.id]
  if is_passage(context, target) then
    holder.destination = holder.destination or target
  elseif target.level ~= holder.level and not field.link then
    node:warn("it is left out, as its field cannot hold an entity of another level")
  end
  if field.link then
    store(holder.record, component, field.link, link)
  end
  if target.level == holder.level and field.component ~= "portal" then
    target.record.known_as = link.id
    store(holder.record, component, field.target and field.target.name or field.name, link.id)
  end
end

---Call once every entity of the project is known.
---@param project LdtkProject
---@param holder LdtkHolder
---@param set LdtkFieldSet
function fields.apply(project, holder, set)
  for _, node in ipairs(identifiers.children(holder.node, "fieldInstances", "field")) do
    local field, value = set.by_uid[node:integer("defUid")], nil
    local context = { project = project, holder = holder, field = field }
    local is_blank = field and field.target and field.target.kind and node:get("__value") == ""
    if field and node:get("__value") ~= nil and not is_blank then
      value = (field.is_array and read_array or READERS[field.base])(node, context)
    end
    if value ~= nil then
      local component = field.target and names.spell("component", field.component) or set.component
      ---@cast component string
      if field.base == "EntityRef" and not field.is_array then
        store_reference(value, component, node, context)
      elseif field.target then
        store(holder.record, component, field.target.name, fit_to_target(value, node, context))
      else
        store(holder.record, component, field.name, value)
      end
    end
  end
end

return fields
