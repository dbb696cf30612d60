-- Flattens a map's groups into one list of layers, each with all that it inherits.

local Node = require "import.node"
local properties = require "import.tiled.properties"

local layers = {}

local DEPTH_LIMIT = 100
local TYPES = { tilelayer = true, objectgroup = true, imagelayer = true }

---@class TiledLayer
---@field node ImportNode
---@field type "tilelayer"|"objectgroup"|"imagelayer"
---@field name string after those of its groups
---@field x number its offset, in pixels
---@field y number downward
---@field tint number[] red, green, blue and alpha, from 0 to 1
---@field color integer the same, as 0xRRGGBBAA
---@field visible boolean
---@field solid boolean
---@field one_way? boolean
---@field depth integer once they are stacked
---@field chunks TiledChunk[] of a tile layer
---@field rows string[] of a tile layer, from the top of the whole map
---@field solids integer how many of its cells are solid
---@field scenery table[] the sprites that it places, which take its depth
---@field highest? integer the nearest sprite layer among the assemblages that it places

---@param node ImportNode
local function warn_of(node)
  if node:number("parallaxx", 1) ~= 1 or node:number("parallaxy", 1) ~= 1 then
    node:warn("parallax is not supported; the layer moves with the map")
  end
  if node:text("mode", "normal") ~= "normal" then
    node:warn("the blend mode %s is not supported", Node.quote(node:text("mode")))
  end
end

---@param node ImportNode
---@param group TiledLayer
---@return TiledLayer
local function inherit(node, group)
  local found = properties.of(node)
  local solid, name = properties.take_flag(found, "solid"), node:text("name", "")
  local one_way = properties.take_flag(found, "one_way")
  properties.warn(node, found)
  warn_of(node)
  local layer = {
    node = node,
    type = node:text("type"),
    name = group.node and Node.shorten(group.name) .. "/" .. name or name,
    x = group.x + node:number("offsetx", 0),
    y = group.y + node:number("offsety", 0),
    tint = {},
    color = 0,
    visible = node:flag("visible", true) and group.visible,
    solid = solid or solid == nil and group.solid,
    one_way = one_way or one_way == nil and group.one_way,
    scenery = {},
  }
  local own = node:color("tintcolor") or 0xffffffff
  for i, outer in ipairs(group.tint) do
    local opacity = i == 4 and node:number("opacity", 1, 0, 1) or 1
    layer.tint[i] = outer * opacity * (own >> 32 - 8 * i & 0xff) / 255
    layer.color = layer.color << 8 | math.floor(layer.tint[i] * 255 + 0.5)
  end
  return layer
end

---@param parent ImportNode
---@param group TiledLayer
---@param list TiledLayer[]
local function gather(parent, group, list)
  for _, node in ipairs(parent:children("layers", "layer")) do
    local layer = inherit(node, group)
    if node:text("type") == "group" then
      gather(node, layer, list)
    elseif TYPES[layer.type] then
      list[#list + 1] = layer
    else
      node:warn("the type %s is unknown, and the layer is left out", Node.quote(layer.type))
    end
  end
end

---Returns the map's layers from back to front.
---@param map ImportNode
---@return TiledLayer[]
function layers.read(map)
  local list = {}
  gather(map, { x = 0, y = 0, tint = { 1, 1, 1, 1 }, visible = true, solid = false }, list)
  return list
end

---@param layer TiledLayer
---@param depth integer
local function set_depth(layer, depth)
  if math.abs(depth) > DEPTH_LIMIT then
    layer.node:warn("there are too many layers to keep them all in order")
  end
  layer.depth = math.max(-DEPTH_LIMIT, math.min(depth, DEPTH_LIMIT))
  for _, sprite in ipairs(layer.scenery) do
    sprite.layer = sprite.layer or layer.depth
  end
end

---The lowest depth that draws in front of a layer's assemblages, which keep their own sprite
---layers.
---@param layer TiledLayer
---@return integer
local function clear_of(layer)
  return layer.highest and math.min(layer.highest + 1, DEPTH_LIMIT) or 0
end

---Layers of one depth keep their order, but all their tiles are behind all their sprites. So the
---depth need only change where tiles cover sprites.
---@param list TiledLayer[]
---@param front integer the place of the world's `map` in the list, or 0
function layers.stack(list, front)
  local depth, covered, over = -1, false, 0
  for i = front - 1, 1, -1 do
    if covered and #list[i].scenery > 0 then
      depth, covered = depth - 1, false
    end
    covered = covered or list[i].type == "tilelayer"
    set_depth(list[i], depth)
    over = math.max(over, clear_of(list[i]))
  end
  local tiles_from = 0
  depth = over
  for i = front + 1, #list do
    local layer = list[i]
    depth = layer.type == "tilelayer" and math.max(depth, tiles_from) or depth
    set_depth(layer, depth)
    tiles_from = #layer.scenery > 0 and depth + 1 or tiles_from
    depth = math.max(depth, clear_of(layer))
  end
end

return layers
