-- Converts a Tiled map into one world.

local Node = require "import.node"
local cells = require "import.tiled.cells"
local classes = require "import.tiled.classes"
local document = require "import.tiled.document"
local entities = require "import.tiled.entities"
local layers = require "import.tiled.layers"
local legend = require "import.tiled.legend"
local names = require "import.names"
local native = require "native"
local pictures = require "import.pictures"
local properties = require "import.tiled.properties"
local tiles = require "import.tiles"
local tilesets = require "import.tiled.tilesets"

local import = {}

local OFFSET_LIMIT = 1000000

---@class TiledMap
---@field node ImportNode
---@field pack string the name of the new pack
---@field prefix string of its definitions' names
---@field cell_w integer
---@field cell_h integer
---@field tileset_list TiledTilesetList
---@field area TiledArea
---@field floor integer the world's y of the top of Tiled's row 0
---@field assemblages table<string, table> by canonical name
---@field overlaps? boolean some tile reaches past its cell

---@param node ImportNode
---@param pack string
---@return TiledMap
local function open(node, pack)
  local orientation = node:text("orientation")
  if orientation ~= "orthogonal" then
    node:fail("the orientation %s is not supported; only orthogonal is", Node.quote(orientation))
  end
  classes.read(node)
  properties.warn(node, properties.of(node))
  if node:color("backgroundcolor") then
    node:warn("the background colour is left out")
  end
  return {
    node = node,
    pack = pack,
    prefix = pack .. "_",
    cell_w = node:integer("tilewidth", nil, 1, pictures.SIDE_LIMIT),
    cell_h = node:integer("tileheight", nil, 1, pictures.SIDE_LIMIT),
    tileset_list = tilesets.read(node:children("tilesets")),
    assemblages = assert(native.definitions("assemblage")),
  }
end

---Chooses the layer to become the world's `map`: the one with the most solid cells, among the
---visible tile layers with no offset or tint.
---@param list TiledLayer[]
---@return integer place 0 if no layer qualifies
local function choose_front(list)
  local best = 0
  for i, layer in ipairs(list) do
    local plain = layer.visible and layer.x == 0 and layer.y == 0 and not pictures.tint(layer.color)
    if layer.type == "tilelayer" and plain and (best == 0 or layer.solids > list[best].solids) then
      best = i
    end
  end
  return best
end

---@param map TiledMap
---@param layer TiledLayer
---@return table
local function style_of(map, layer)
  local x, y = layer.x / map.cell_w, -layer.y / map.cell_h
  if math.max(math.abs(x), math.abs(y)) > OFFSET_LIMIT then
    layer.node:fail("its offset is over the limit of %d cells", OFFSET_LIMIT)
  end
  local style = { name = layer.name, depth = layer.depth, color = pictures.tint(layer.color) }
  style.offset_x, style.offset_y = x ~= 0 and x or nil, y ~= 0 and y or nil
  if not layer.visible then
    style.visible = false
  end
  return style
end

---@param map TiledMap
---@param stem string
---@return ImportWorld
local function convert(map, stem)
  local list, tiled = layers.read(map.node), {}
  for _, layer in ipairs(list) do
    tiled[#tiled + 1] = layer.type == "tilelayer" and layer or nil
  end
  map.area = cells.read(map.node, tiled)

  -- An infinite map has no last row, and its things should stay put as it grows.
  map.floor = map.node:flag("infinite", false) and 0 or map.area.y + map.area.h
  local readers = {
    tilelayer = legend.scan_layer,
    objectgroup = entities.read_group,
    imagelayer = entities.read_image,
  }
  for _, layer in ipairs(list) do
    readers[layer.type](map, layer)
  end
  local render_order = map.node:text("renderorder", "right-down")
  if map.overlaps and render_order ~= "right-down" then
    map.node:warn(
      "the render order %s is not supported; it is right-down",
      Node.quote(render_order)
    )
  end

  local front = choose_front(list)
  layers.stack(list, front)
  local world = {
    node = map.node,
    name = names.plain_name(stem, "map"),
    legend = legend.characters,
    origin = { map.area.x, map.floor - map.area.y - map.area.h },
    rows = legend.front_rows(map, list[front], tiled),
    layers = {},
    entities = entities.finish(map),
  }
  for _, layer in ipairs(tiled) do
    if layer ~= list[front] then
      table.insert(world.layers, { rows = legend.rows(map, layer), style = style_of(map, layer) })
    end
  end
  legend.finish(map)
  return world
end

---@param node ImportNode the whole file
---@param format "xml"|"json"
---@param pack string
---@param stem string the file's name, with no extension
---@return ImportResult
function import.convert(node, format, pack, stem)
  local map = open(document.expect(node, format, "map"), pack)
  local world = convert(map, stem)
  return { worlds = { world }, definitions = { tiles = tiles.text(map.prefix, pack) }, notes = {} }
end

return import
