-- Turns objects and image layers into a world's entities.

local Node = require "import.node"
local art = require "import.tiled.art"
local errors = require "sandbox.errors"
local names = require "import.names"
local native = require "native"
local objects = require "import.tiled.objects"
local overrides = require "import.tiled.overrides"
local pictures = require "import.pictures"
local properties = require "import.tiled.properties"
local stable_sort = require "sandbox.stable_sort"
local tilesets = require "import.tiled.tilesets"

local entities = {}

local OBJECT_LIMIT, COPY_LIMIT = 100000, 100000

---A sprite's pixels to a tile, whatever the map's are.
local SPRITE_PIXELS = 16

---@type table<integer, table>
local by_id = {}
local object_count, copy_count = 0, 0

---@type { entity: table, node: ImportNode }[]
local placed = {}

---The picture of each generated sprite.
---@type table<table, ImportPicture>
local picture_of = {}

---@param number number
---@param default number
---@return number?
local function unless_default(number, default)
  return number ~= default and number or nil
end

---@param layer TiledLayer
---@param picture ImportPicture
---@param box TiledBox
---@param look TiledLayer|TiledObject for its `color` and `visible`
---@return table
local function sprite_of(layer, picture, box, look)
  local sprite = {
    scale_x = unless_default(box.w * SPRITE_PIXELS / picture.width, 1),
    scale_y = unless_default(box.h * SPRITE_PIXELS / picture.height, 1),
    angle = unless_default(box.angle, 0),
    color = pictures.tint(look.color),
  }
  if not look.visible then
    sprite.visible = false
  end
  table.insert(layer.scenery, sprite)
  picture_of[sprite] = picture
  return sprite
end

---Makes an entity from the object's assemblage. The entity keeps the assemblage's size and sprite,
---and stands at the middle of the object's bottom edge.
---@param map TiledMap
---@param layer TiledLayer
---@param object TiledObject
---@param box TiledBox
---@param name string the assemblage's canonical one
---@return table
local function spawn(map, layer, object, box, name)
  local assemblage = map.assemblages[name]
  local entity = { name, y = box.y }
  if assemblage.facing and art.flips(object.gid) then
    entity.facing = { direction = "left" }
  end
  if assemblage.sprite and not object.visible then
    entity.sprite = { visible = false }
  end
  overrides.apply(map, entity, object.node, object.found)
  local width = entity.size and tonumber(entity.size.w) or assemblage.size and assemblage.size.w
  entity.x = box.x + (box.w - (width or 1)) / 2
  if assemblage.sprite then
    local depth = entity.sprite and math.tointeger(entity.sprite.layer) or assemblage.sprite.layer
    layer.highest = math.max(layer.highest or -math.huge, depth or 0)
  end
  if box.angle ~= 0 or object.color ~= 0xffffffff then
    object.node:warn("an assemblage takes no rotation, tint or opacity")
  end
  if object.shape and object.shape ~= "point" then
    object.node:warn("its %s is left out; only its place is used", object.shape)
  end
  return entity
end

---Makes an entity with no assemblage, if the object is a tile, is solid or has component
---properties.
---@param map TiledMap
---@param layer TiledLayer
---@param object TiledObject
---@param box TiledBox
---@param solid boolean
---@return table?
local function plain_entity(map, layer, object, box, solid)
  local node, sized = object.node, box.w > 0 and box.h > 0
  if object.class ~= "" then
    local hint = errors.suggest(object.class, map.assemblages):match("; did you mean.*") or ""
    node:warn("its class %s is no assemblage%s", Node.quote(object.class), hint)
  end
  if object.shape and object.shape ~= "point" then
    node:warn("%s objects are not supported, and are left out", object.shape)
    return properties.warn(node, object.found)
  elseif not (object.id or solid and sized or overrides.any(object.found)) then
    node:warn("it is left out, as it is no assemblage, no tile and not solid")
    return properties.warn(node, object.found)
  end
  local entity = { x = box.x, y = box.y, size = sized and { w = box.w, h = box.h } or nil }
  if object.id then
    local picture = art.of_tile(object.tileset, object.id, object.gid)
    entity.sprite = sprite_of(layer, picture, box, object)
  end
  if box.angle ~= 0 and (solid or not object.id) then
    node:warn("a box cannot be rotated, so it collides as if it were not")
  elseif box.angle ~= 0 and map.cell_w ~= map.cell_h then
    node:warn("it is rotated, so cells that are not square distort it")
  end
  overrides.apply(map, entity, node, object.found)
  return entity
end

---@param node ImportNode
---@param entity table
local function place(node, entity)
  placed[#placed + 1] = { entity = entity, node = node }
end

---@param map TiledMap
---@param layer TiledLayer
function entities.read_group(map, layer)
  local nodes = layer.node:children("objects", "object")
  object_count = object_count + #nodes
  if object_count > OBJECT_LIMIT then
    layer.node:fail("the map has more than the limit of %d objects", OBJECT_LIMIT)
  end
  if layer.node:text("draworder", "topdown") == "topdown" then
    local heights = {}
    for _, node in ipairs(nodes) do
      heights[node] = node:number("y", 0)
    end
    stable_sort(nodes, function(a, b)
      return heights[a] < heights[b]
    end)
  end
  for _, node in ipairs(nodes) do
    local object = objects.read(map, layer, node)
    local box, own = objects.box_of(map, layer, object), properties.take_flag(object.found, "solid")
    local one_way = properties.take_flag(object.found, "one_way")
    one_way = one_way or one_way == nil and own == nil and layer.one_way
    local solid = own or one_way or own == nil and layer.solid
    local name = names.find("assemblage", object.class, node)
    local assemblage = map.assemblages[name]
    if math.min(properties.take_slope(object.found)) < 1 then
      node:warn("only a cell of a tile layer can be a slope")
    end
    local entity = name and assemblage and spawn(map, layer, object, box, name)
      or plain_entity(map, layer, object, box, solid)
    if entity then
      if solid then
        entity.solid = entity.solid or {}
        entity.solid.one_way = one_way or entity.solid.one_way
      elseif own == false and assemblage and assemblage.solid then
        entity.solid = false
      end
      by_id[node:integer("id", 0, 0)] = entity
      place(node, entity)
    end
  end
end

---The copies of an image along one axis. Those of a repeating one cover the map.
---@param repeats boolean
---@param start number in pixels
---@param size integer
---@param low number the map's edges
---@param high number
---@return number first
---@return integer count
local function copies_along(repeats, start, size, low, high)
  local first = repeats and low - (low - start) % size or start
  return first, repeats and math.ceil((high - first) / size) or 1
end

---An image that is too large for a pack is placed in pieces.
---@param map TiledMap
---@param layer TiledLayer
function entities.read_image(map, layer)
  local node, area = layer.node, map.area
  if node:text("image", "") == "" then
    return
  end
  local whole, slug = tilesets.image(node), names.slug(layer.name, "image")
  local left, columns = copies_along(
    node:flag("repeatx", false),
    layer.x + node:number("x", 0),
    whole.w,
    area.x * map.cell_w,
    (area.x + area.w) * map.cell_w
  )
  local top, rows = copies_along(
    node:flag("repeaty", false),
    layer.y + node:number("y", 0),
    whole.h,
    area.y * map.cell_h,
    (area.y + area.h) * map.cell_h
  )
  if copy_count + columns * rows > COPY_LIMIT then
    node:warn("it would repeat past the limit of %d copies, and is placed once", COPY_LIMIT)
    columns, rows = 1, 1
  end
  copy_count = copy_count + columns * rows
  for y = 0, whole.h - 1, pictures.SIDE_LIMIT do
    for x = 0, whole.w - 1, pictures.SIDE_LIMIT do
      local w = math.min(whole.w - x, pictures.SIDE_LIMIT)
      local h = math.min(whole.h - y, pictures.SIDE_LIMIT)
      local cut = { sheet = whole.sheet, key = whole.key, x = x, y = y, w = w, h = h }
      local name = x + y == 0 and slug or ("%s_%d_%d"):format(slug, x, y)
      local picture = pictures.of_image(name, cut, node)
      for copy = 0, columns * rows - 1 do
        local across, down = left + copy % columns * whole.w, top + copy // columns * whole.h
        local box = objects.box_around(map, across + x + w / 2, down + y + h / 2, w, h)
        place(node, {
          x = box.x,
          y = box.y,
          size = { w = box.w, h = box.h },
          solid = layer.one_way and { one_way = true } or layer.solid and {} or nil,
          sprite = sprite_of(layer, picture, box, layer),
        })
      end
    end
  end
end

---Validates the entities' components, reports each error at its Tiled object, and returns the
---entities.
---@param map TiledMap
---@return table[]
function entities.finish(map)
  overrides.link(by_id)
  for _, each in ipairs(placed) do
    local _, problem = native.drive("check_entity", names.to_file(each.entity), { pack = map.pack })
    if problem then
      each.node:report(problem)
    end
  end

  -- The pack's own assets cannot be checked, as they don't exist yet.
  overrides.fill_assets()
  local list, own_animations = {}, {}
  for sprite, picture in pairs(picture_of) do
    if not sprite.image and not sprite.animation then
      sprite.image = not picture.fps and pictures.file(picture) or nil
      sprite.animation = picture.fps and map.prefix .. picture.name
      own_animations[sprite] = sprite.animation
    end
  end
  for i, each in ipairs(placed) do
    list[i] = names.to_file(each.entity, own_animations[each.entity.sprite])
  end
  return list
end

return entities
