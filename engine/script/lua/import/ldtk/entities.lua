-- Entity definitions become assemblages, unless the packs have them, and instances become entities.

local field_types = require "import.ldtk.field_types"
local identifiers = require "import.ldtk.identifiers"
local lua_text = require "import.lua_text"
local names = require "import.names"
local native = require "native"
local sprites = require "import.ldtk.sprites"

local entities = {}

local COUNT_LIMIT = 200000

---Of a `size`, in tiles.
local SMALLEST, LARGEST = 0.001, 1000000

local DOORS = { "door", "exit", "portal", "teleporter", "stair", "warp" }

---@class LdtkEntityType
---@field node ImportNode
---@field name string
---@field spelled string its assemblage's name, as a world file writes it
---@field assemblage? table the packs' own, if they have one of its name
---@field width integer in pixels
---@field height integer
---@field pivot_x number
---@field pivot_y number from the top
---@field sprite? table that of the new assemblage, with every field
---@field category? string
---@field is_door boolean
---@field fields LdtkFieldSet

---@type table<integer, LdtkEntityType>
local by_uid = {}
local count = 0

---@param project LdtkProject
---@param node ImportNode
---@param type LdtkEntityType
---@return integer w
---@return integer h
local function size_of(project, node, type)
  local least, most = math.ceil(SMALLEST * project.cell), LARGEST * project.cell
  local w = node:integer("width", type.width, least, most)
  return w, node:integer("height", type.height, least, most)
end

---@param project LdtkProject
---@param node ImportNode
---@param name string
---@param assemblages table<string, table>
---@return LdtkEntityType
local function read_type(project, node, name, assemblages)
  local existing = identifiers.existing("assemblage", name, node)
  local type = {
    node = node,
    name = name,
    spelled = existing and names.spell("assemblage", existing) or name,
    assemblage = assemblages[existing],
    needs_component = not existing,
    pivot_x = node:number("pivotX", 0),
    pivot_y = node:number("pivotY", 0),
    is_door = identifiers.mentions(name, DOORS),
  }
  type.width, type.height = size_of(project, node, type)
  for _, tag in ipairs(node:child("tags") and node.raw.tags or {}) do
    local word = identifiers.snake_case(tostring(tag))
    type.category = type.category or word
    type.is_door = type.is_door or identifiers.mentions(word, DOORS)
  end
  type.fields = field_types.read(project, type, identifiers.children(node, "fieldDefs", "field"))
  type.sprite = not existing
      and sprites.of_entity(project, type, {
        w = type.width,
        h = type.height,
        tile = node:get("renderMode") == "Tile" and node:child("tileRect") or nil,
        color = node:color("color") or 0xffffffff,
        alpha = 1,
      })
    or nil
  return type
end

---@param set LdtkFieldSet
---@return string definition empty if the fields need no new component
function entities.component_text(set)
  local body = { fields = next(set.declared) and set.declared }
  return set.component and lua_text.definition("component", set.component, body) or ""
end

---@param project LdtkProject
---@param type LdtkEntityType
---@return string
local function assemblage_text(project, type)
  local node, set = type.node, type.fields
  local body = {
    doc = node:get("doc") and node:text("doc"):gsub("%s+", " ") or nil,
    category = type.category or project.name,
    size = { w = type.width / project.cell, h = type.height / project.cell },
    sprite = sprites.difference(type.sprite, sprites.DEFAULTS),
  }
  local namesake = set.namesake and names.spell("component", set.namesake)
  for _, component in pairs({ set.component, namesake }) do
    body[component] = {}
  end
  return lua_text.definition("assemblage", type.name, body, { "doc", "category", "size", "sprite" })
end

---@param project LdtkProject
---@param definitions ImportNode
---@return table<string, string> texts the Lua that each type needs, by its name
function entities.read_types(project, definitions)
  local texts, scope, assemblages = {}, {}, assert(native.definitions("assemblage"))
  for _, node in ipairs(identifiers.children(definitions, "entities", "entity")) do
    local type = read_type(project, node, identifiers.name(node, scope), assemblages)
    local component = entities.component_text(type.fields)
    local assemblage = type.sprite and assemblage_text(project, type) or ""
    local text = component .. (component ~= "" and assemblage ~= "" and "\n" or "") .. assemblage
    by_uid[node:integer("uid")], texts[type.name] = type, text ~= "" and text or nil
  end
  return texts
end

---@param instance ImportNode
---@return LdtkEntityType
function entities.type_of(instance)
  local uid = instance:integer("defUid")
  return by_uid[uid] or instance:fail("defUid: the project has no entity %d", uid)
end

---@param project LdtkProject
---@param holder LdtkHolder
---@param w integer
---@param h integer
---@param depth integer
---@return table? overrides of its assemblage's sprite
local function sprite_of(project, holder, w, h, depth)
  local node, type, layer = holder.node, assert(holder.type), assert(holder.layer)
  local sprite = {}
  if type.sprite then
    local color = node:color("__smartColor") or type.node:color("color") or 0xffffffff
    local look = { w = w, h = h, tile = node:child("__tile"), color = color, alpha = layer.alpha }
    sprite = sprites.difference(sprites.of_entity(project, type, look), type.sprite)
  elseif not type.assemblage.sprite then
    return nil
  end
  sprite.layer = depth ~= 0 and depth or nil
  if not layer.visible then
    sprite.visible = false
  end
  return next(sprite) and sprite
end

---Adds an entity to its level, without its fields. It stands on the middle of its box's bottom
---edge, whatever size its assemblage has or is later given.
---@param project LdtkProject
---@param level LdtkLevel
---@param layer LdtkLayer
---@param node ImportNode
---@param depth integer
---@return LdtkHolder
function entities.place(project, level, layer, node, depth)
  local x, y = node:numbers("px", 2)
  node.label = ("%s at %g, %g"):format(node.label, x, y)
  local type, id = entities.type_of(node), node:text("iid")
  local w, h = size_of(project, node, type)
  count = count + 1
  if count > COUNT_LIMIT then
    node:fail("the project has more than the limit of %d entities", COUNT_LIMIT)
  elseif project.entities[id] then
    node:fail("it has the same iid as %s", project.entities[id].node.label)
  end
  local middle, bottom =
    level:to_world(layer.x + x + w * (0.5 - type.pivot_x), layer.y + y + h * (1 - type.pivot_y))

  ---@type table<any, any>
  local record = { type.spelled, x = middle - 0.5, y = bottom, centered = true }
  local holder = { node = node, level = level, layer = layer, id = id, type = type }
  holder.record = record
  local is_sized = type.sprite or type.assemblage.size
  if w ~= type.width or h ~= type.height or not is_sized then
    record[names.spell("component", "size")] = { w = w / project.cell, h = h / project.cell }
  end
  record[names.spell("component", "sprite")] = sprite_of(project, holder, w, h, depth)
  record.ldtk_entity = { id = id }
  if type.assemblage and type.fields.component then
    record[type.fields.component] = {}
  end
  project.entities[id] = holder
  table.insert(level.entities, record)
  return holder
end

return entities
