-- Reads an object, with its template and its tile, and finds where it is in the world.

local Node = require "tiled.node"
local document = require "tiled.document"
local native = require "native"
local properties = require "tiled.properties"
local tilesets = require "tiled.tilesets"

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

---@type table<string, { object: TiledPart, shelf: TiledShelf }>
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
---@field part TiledPart
---@field class string
---@field found TiledProperties
---@field shape? string if it is no rectangle
---@field gid integer 0 unless it is a tile
---@field set? TiledSet
---@field id? integer within that set, unless the set no longer has it
---@field visible boolean
---@field color integer its layer's tint, with its own opacity too, as 0xRRGGBBAA

---@param part TiledPart
---@return TiledShelf
local function use_template(part)
  local path = part:path("template", "template")
  local real = native.realpath(path) or path
  if not templates[real] then
    local file = document.open(path, "template")
    local object = file:child("object") or error(path .. ": this template has no object", 0)
    templates[real] = { object = object, shelf = tilesets.read({ file:child("tileset") }) }
  end
  part.base = templates[real].object
  part.label = Node.name("object", { id = part.raw.id, name = part:get("name") })
  return templates[real].shelf
end

---@param part? TiledPart
---@return string?
local function class_of(part)
  for _, key in ipairs({ "type", "class" }) do
    if part and part:text(key, "") ~= "" and part.raw[key] then
      return part:text(key)
    end
  end
end

---@param map TiledMap
---@param layer TiledLayer
---@param part TiledPart
---@return TiledObject
function objects.read(map, layer, part)
  local shelf = part:get("template") and use_template(part)
  local object = { part = part, gid = part:integer("gid", 0, 0, GID_LIMIT) }
  if object.gid ~= 0 then
    object.set, object.id = tilesets.find(part.raw.gid and map.shelf or shelf, object.gid, part)
  end
  local tile = object.id and object.set.tiles[object.id]
  object.class = class_of(part) or class_of(part.base) or class_of(tile) or ""
  object.found = properties.merged(object.class, tile, part.base, part)
  object.visible = part:flag("visible", true) and layer.visible
  local alpha = layer.tint[4] * part:number("opacity", 1, 0, 1)
  object.color = layer.color & ~0xff | math.floor(alpha * 255 + 0.5)
  for _, shape in ipairs(SHAPES) do
    object.shape = part:get(shape) and shape or object.shape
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
  local part, set = object.part, object.set
  local w, h = part:number("width", 0, 0), part:number("height", 0, 0)
  local dx, dy = w / 2, h / 2
  if set then
    local cut = object.id and tilesets.cut(set, object.id) or { w = map.cell_w, h = map.cell_h }
    local x, y = tilesets.offset(set)
    local anchor = set.part:read("objectalignment", ANCHORS.unspecified, "a side", function(name)
      return ANCHORS[name]
    end)
    w, h = w > 0 and w or cut.w, h > 0 and h or cut.h
    dx, dy = (0.5 - anchor[1] + x / cut.w) * w, (0.5 - anchor[2] + y / cut.h) * h
  end
  local angle = math.rad(part:number("rotation", 0))
  local sine, cosine = native.deterministic.math.sin(angle), native.deterministic.math.cos(angle)
  local x = layer.x + part:number("x", 0) + dx * cosine - dy * sine
  local box =
    objects.box_around(map, x, layer.y + part:number("y", 0) + dx * sine + dy * cosine, w, h)
  box.angle = -angle
  return box
end

return objects
