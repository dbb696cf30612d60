-- The pictures of tile layers and auto layers. LDtk may stack tiles in a cell, and shift them off
-- the grid, but a Loam layer has one tile to a cell. So each layer becomes as many as it needs.

local Grid = require "import.ldtk.grid"
local pictures = require "import.pictures"
local tiles = require "import.tiles"
local tilesets = require "import.ldtk.tilesets"

local tile_layers = {}

local FLIP_X, FLIP_Y = 1, 2
local FLIP_SUFFIXES = { [0] = "", "h", "v", "hv" }

---A tile's width, in the world's cells.
local SPAN_LIMIT = 32

---Of the layers of a world.
tile_layers.COUNT_LIMIT = 256

---A long chain of tiles that each overlap the last would otherwise take a layer for each.
local ORDERED_LIMIT = 32

---@class LdtkPlacedTile
---@field picture ImportPicture
---@field x integer of its top left corner within the layer, in pixels
---@field y integer downward
---@field alpha integer from 0 to 255

---@param layer LdtkLayer
---@param tileset LdtkTileset
---@param node ImportNode
---@return LdtkPlacedTile?
local function read_tile(layer, tileset, node)
  local x, y = node:numbers("px", 2)
  local left, top = node:numbers("src", 2)
  local size, flips = tileset.size, node:integer("f", 0, 0, FLIP_X | FLIP_Y)
  local cut = tilesets.cut(tileset, math.floor(left), math.floor(top), size, size, node)
  if not cut then
    return nil
  end
  local picture = pictures.plan(tilesets.name_of(tileset, cut) .. FLIP_SUFFIXES[flips], cut, node)
  picture.across, picture.down = flips & FLIP_X ~= 0, flips & FLIP_Y ~= 0

  -- A tile of another size than the grid's is placed by the pivot, which flips with it.
  local spare, pivot_x, pivot_y = layer.grid - size, layer.type.pivot_x, layer.type.pivot_y
  return {
    picture = picture,
    x = math.floor(x + spare * (picture.across and 1 - pivot_x or pivot_x)),
    y = math.floor(y + spare * (picture.down and 1 - pivot_y or pivot_y)),
    alpha = math.floor(255 * node:number("a", 1, 0, 1) + 0.5),
  }
end

---@param project LdtkProject
---@param placed LdtkPlacedTile
---@param column integer
---@param row integer
---@param node ImportNode
---@return string name
local function define(project, placed, column, row, node)
  local cell, picture = project.cell, pictures.keep(placed.picture, node)
  local right, up = placed.x - column * cell, (row + 1) * cell - placed.y - picture.height
  if math.max(math.abs(right), math.abs(up)) > tiles.OFFSET_LIMIT * cell then
    node:fail("its offset is over the limit of %d cells", tiles.OFFSET_LIMIT)
  end
  local name = project.prefix
    .. picture.name
    .. (right | up ~= 0 and ("_at_%d_%d"):format(right, up) or "")
    .. (placed.alpha < 255 and "_alpha_" .. placed.alpha or "")
  tiles.define(node, {
    name = name,
    picture = picture,
    color = pictures.tint(0xffffff00 | placed.alpha),
    cell_w = cell,
    cell_h = cell,
    offset_x = right / cell,
    offset_y = up / cell,
  })
  return name
end

---The grids of one LDtk layer, from the back. A grid's cells are drawn in reading order.
---@class LdtkStack
---@field level LdtkLevel
---@field grids LdtkGrid[]
---@field top table<integer, integer> by cell, the nearest grid with a tile that covers some of it
---@field last table<integer, integer> by cell, the cell of the last such tile in that grid

---Finds the farthest grid in which a tile is drawn over all the earlier ones that it may touch.
---@param stack LdtkStack
---@param column integer the tile's own cell
---@param row integer
---@param covered integer[] the cells that it reaches into, each as its place in reading order
---@return LdtkGrid
local function grid_for(stack, column, row, covered)
  local own, height = row * stack.level.columns + column, 1
  for _, cell in ipairs(covered) do
    local top = stack.top[cell]
    height = top and math.max(height, stack.last[cell] < own and top or top + 1) or height
  end
  height = math.min(height, ORDERED_LIMIT)
  while stack.grids[height] and stack.grids[height]:get(column, row) do
    height = height + 1
  end
  for _, cell in ipairs(covered) do
    if height >= (stack.top[cell] or 0) then
      stack.top[cell], stack.last[cell] = height, own
    end
  end
  stack.grids[height] = stack.grids[height] or Grid.new(stack.level)
  return stack.grids[height]
end

---@param project LdtkProject
---@param stack LdtkStack
---@param placed LdtkPlacedTile
---@param node ImportNode
local function place(project, stack, placed, node)
  local level, cell, size, covered = stack.level, project.cell, placed.picture.width, {}
  local column, row = level:nearest_cell(placed.x, placed.y)
  local last_column, last_row = level:nearest_cell(placed.x + size - 1, placed.y + size - 1)
  if size > SPAN_LIMIT * cell then
    node:fail("its tiles are over the limit of %d cells wide", SPAN_LIMIT)
  end
  for y = row, last_row do
    for x = column, last_column do
      covered[#covered + 1] = y * level.columns + x
    end
  end
  grid_for(stack, column, row, covered):set(column, row, define(project, placed, column, row, node))
  if #stack.grids > tile_layers.COUNT_LIMIT then
    node:fail("its tiles are stacked over the limit of %d high", tile_layers.COUNT_LIMIT)
  end
end

---@param project LdtkProject
---@param level LdtkLevel
---@param layer LdtkLayer
---@param visit fun(x: number, y: number, tags?: string[]) is given the middle of each tile, in the
---level's pixels
---@return LdtkGrid[] grids from the back
function tile_layers.read(project, level, layer, visit)
  local stack = { level = level, grids = {}, top = {}, last = {} }
  local nodes = layer.node:children(layer.type.kind == "Tiles" and "gridTiles" or "autoLayerTiles")
  local tileset = nodes[1] and tilesets.find(layer.node, "__tilesetDefUid")
  for _, node in ipairs(nodes) do
    local placed, size = read_tile(layer, tileset, node), tileset.size
    local x, y = placed and placed.x + layer.x, placed and placed.y + layer.y
    if placed and x > -size and y > -size and x < level.width and y < level.height then
      place(project, stack, placed, node)
      visit(x + size / 2, y + size / 2, tileset.tags[node.raw.t])
    end
  end
  return stack.grids
end

return tile_layers
