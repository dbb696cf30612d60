-- Reads an object, with its template and its tile, and finds where it is in the world.

local Node = require "import.node"
local document = require "import.tiled.document"
local native = require "native"
local properties = require "import.tiled.properties"
local tilesets = require "import.tiled.tilesets"

local objects = {}

local GID_LIMIT = 0xffffffff

---Where a tile object's own x and y are within it, from its top left.
local ANCHORS = {
  topleft = { 0, 0 },
  top = { 0.5, 0 },
  topright = { 1, 0 },
  left = { 0, 0.5 },
  center = { 0.5, 0.5 },
  right = { 1, 0.5 },
  bottomleft = { 0, 1 },
  unspecified = { 0, 1 },
  bottom = { 0.5, 1 },
  bottomright = { 1, 1 },
}

local SHAPES = { "text", "polygon", "polyline", "ellipse", "capsule", "point" }

---@type table<string, { object: ImportNode, tileset_list: TiledTilesetList }>
local templates = {}

---In the world's tiles, before it is turned about its middle.
---@class TiledBox
---@field x number
---@field y number
---@field w number
---@field h number
---@field angle number

---An object, with what its template and its tile add.
---@class TiledObject
---@field node ImportNode
---@field class string
---@field found TiledProperties
---@field shape? string if it is no rectangle
---@field gid integer 0 unless it is a tile
---@field tileset? TiledTileset
---@field id? integer within that set, unless the set no longer has it
---@field visible boolean
---@field color integer its layer's tint, with its own opacity too, as 0xRRGGBBAA

---@param node ImportNode
---@return TiledTilesetList
local function use_template(node)
  local path = node:path("template", "template")
  local real = native.realpath(path) or path
  if not templates[real] then
    local file = document.open(path, "template")
    local object = file:child("object") or error(path .. ": this template has no object", 0)
    templates[real] = { object = object, tileset_list = tilesets.read({ file:child("tileset") }) }
  end
  node.base = templates[real].object
  node.label = Node.name("object", { id = node.raw.id, name = node:get("name") })
  return templates[real].tileset_list
end

---@param node? ImportNode
---@return string?
local function class_of(node)
  for _, key in ipairs({ "type", "class" }) do
    if node and node:text(key, "") ~= "" and node.raw[key] then
      return node:text(key)
    end
  end
end

---@param map TiledMap
---@param layer TiledLayer
---@param node ImportNode
---@return TiledObject
function objects.read(map, layer, node)
  local tileset_list = node:get("template") and use_template(node)
  local object = { node = node, gid = node:integer("gid", 0, 0, GID_LIMIT) }
  if object.gid ~= 0 then
    object.tileset, object.id =
      tilesets.find(node.raw.gid and map.tileset_list or tileset_list, object.gid, node)
  end
  local tile = object.id and object.tileset.tiles[object.id]
  object.class = class_of(node) or class_of(node.base) or class_of(tile) or ""
  object.found = properties.merged(object.class, tile, node.base, node)
  object.visible = node:flag("visible", true) and layer.visible
  local alpha = layer.tint[4] * node:number("opacity", 1, 0, 1)
  object.color = layer.color & ~0xff | math.floor(alpha * 255 + 0.5)
  for _, shape in ipairs(SHAPES) do
    object.shape = node:get(shape) and shape or object.shape
  end
  return object
end

---@param map TiledMap
---@param x number of its middle, in Tiled's pixels
---@param y number
---@param w number
---@param h number
---@return TiledBox
function objects.box_around(map, x, y, w, h)
  return {
    x = (x - w / 2) / map.cell_w,
    y = map.floor - (y + h / 2) / map.cell_h,
    w = w / map.cell_w,
    h = h / map.cell_h,
    angle = 0,
  }
end

---Tiled turns an object clockwise about its anchor.
---@param map TiledMap
---@param layer TiledLayer
---@param object TiledObject
---@return TiledBox
function objects.box_of(map, layer, object)
  local node, tileset = object.node, object.tileset
  local w, h = node:number("width", 0, 0), node:number("height", 0, 0)
  local dx, dy = w / 2, h / 2
  if tileset then
    local cut = object.id and tilesets.tile_rect(tileset, object.id)
      or { w = map.cell_w, h = map.cell_h }
    local x, y = tilesets.offset(tileset)
    local anchor = tileset.node:read(
      "objectalignment",
      ANCHORS.unspecified,
      "a side",
      function(name)
        return ANCHORS[name]
      end
    )
    w, h = w > 0 and w or cut.w, h > 0 and h or cut.h
    dx, dy = (0.5 - anchor[1] + x / cut.w) * w, (0.5 - anchor[2] + y / cut.h) * h
  end
  local angle = math.rad(node:number("rotation", 0))
  local sine, cosine = native.deterministic.math.sin(angle), native.deterministic.math.cos(angle)
  local x = layer.x + node:number("x", 0) + dx * cosine - dy * sine
  local box =
    objects.box_around(map, x, layer.y + node:number("y", 0) + dx * sine + dy * cosine, w, h)
  box.angle = -angle
  return box
end

return objects
