-- One level: its file, its size, its layers, and where its pixels are in the world.

local Grid = require "import.ldtk.grid"
local Legend = require "import.legend"
local identifiers = require "import.ldtk.identifiers"
local int_grids = require "import.ldtk.int_grids"
local layer_types = require "import.ldtk.layer_types"
local pictures = require "import.pictures"
local source = require "import.source"
local tile_layers = require "import.ldtk.tile_layers"

---@class LdtkLevel
---@field node ImportNode
---@field listed ImportNode as the project's file has it, which is where its paths start from
---@field name string its world file's path within the pack's worlds
---@field world string that file's full name
---@field cell integer pixels in a tile of the world
---@field width integer in pixels
---@field height integer
---@field columns integer
---@field rows integer
---@field legend ImportLegend
---@field map LdtkGrid
---@field layers LdtkLayer[] from the back
---@field int_grids table<string, table> by their identifiers
---@field entities table[] as the world file has them
---@field previous? LdtkLevel in a linear layout
---@field next? LdtkLevel
local Level = {}
Level.__index = Level

---@class LdtkLayer
---@field node ImportNode
---@field type LdtkLayerType
---@field grid integer
---@field x integer its offset, in pixels
---@field y integer downward
---@field alpha number
---@field visible boolean
---@field maps { rows: string[], style: table }[] as the world file has them, but with no depth
---@field instances ImportNode[] its entities

-- The size limits of a world file, which counts a layer's row as at least `SHORTEST_ROW` cells.
local SIDE_LIMIT, MAP_LIMIT, LAYER_CELL_LIMIT, SHORTEST_ROW = 100000, 16000000, 64000000, 100
local OFFSET_LIMIT = 1000000

---@param x number in the level's pixels
---@param y number downward
---@return number x in the world's tiles
---@return number y upward
function Level:to_world(x, y)
  return x / self.cell, self.rows - y / self.cell
end

---@param x number in the level's pixels
---@param y number
---@return integer column from 0
---@return integer row from 0, at the top
function Level:nearest_cell(x, y)
  local column, row = math.floor(x / self.cell), math.floor(y / self.cell)
  return math.max(0, math.min(column, self.columns - 1)), math.max(0, math.min(row, self.rows - 1))
end

---@param project LdtkProject
---@param level LdtkLevel
---@param node ImportNode
---@return LdtkLayer
local function read_layer(project, level, node)
  local reach = OFFSET_LIMIT * project.cell
  local layer = {
    node = node,
    type = layer_types.of(node),
    grid = node:integer("__gridSize", nil, 1, pictures.SIDE_LIMIT),
    x = node:integer("__pxTotalOffsetX", 0, -reach, reach),
    y = node:integer("__pxTotalOffsetY", 0, -reach, reach),
    alpha = node:number("__opacity", 1, 0, 1),
    visible = node:flag("visible", true),
    maps = {},
    instances = identifiers.children(node, "entityInstances", "entity"),
  }

  ---@param grid LdtkGrid
  ---@param x integer
  ---@param y integer
  local function add(grid, x, y)
    local name = layer.type.node:text("identifier")
    local style = {
      name = layer.maps[1] and name .. " " .. #layer.maps + 1 or name,
      color = pictures.tint(0xffffff00 | math.floor(255 * layer.alpha + 0.5)),
      offset_x = x ~= 0 and x / project.cell or nil,
      offset_y = y ~= 0 and -y / project.cell or nil,
    }
    if not layer.visible then
      style.visible = false
    end
    table.insert(layer.maps, { rows = grid:text(level.legend), style = style })
  end

  local tagger = int_grids.tagger(project, level, layer)
  for _, grid in ipairs(tile_layers.read(project, level, layer, tagger)) do
    add(grid, layer.x, layer.y)
  end
  local colors = layer.type.kind == "IntGrid" and int_grids.read(project, level, layer)
  if colors then
    add(colors, 0, 0)
  end

  -- A large project's tiles would otherwise all stay in memory.
  node.raw.autoLayerTiles, node.raw.gridTiles, node.raw.intGridCsv = nil, nil, nil
  return layer
end

---A level's layers may be in a file of their own, which has the whole level again.
---@param listed ImportNode
---@return ImportNode
local function open(listed)
  if listed:get("layerInstances") or not listed:get("externalRelPath") then
    return listed
  end
  local node = source.read(listed:path("externalRelPath", "level file"))
  node.label = listed.label
  if node:text("iid") ~= listed:text("iid") then
    node:fail("this file holds another level; save the project in LDtk again")
  end
  return node
end

---@param project LdtkProject
---@param listed ImportNode the level as the project's file has it
---@param name string
---@return LdtkLevel
function Level.read(project, listed, name)
  local node, cell = open(listed), project.cell
  local width, height = node:integer("pxWid", nil, 1), node:integer("pxHei", nil, 1)
  local columns, rows = (width + cell - 1) // cell, (height + cell - 1) // cell
  if math.max(columns, rows) > SIDE_LIMIT or columns * rows > MAP_LIMIT then
    local text = "it is %d by %d cells; the limit is %d a side and %d in all"
    node:fail(text, columns, rows, SIDE_LIMIT, MAP_LIMIT)
  elseif not node:get("layerInstances") then
    node:fail("layerInstances is missing")
  end
  local level = setmetatable({
    node = node,
    listed = listed,
    name = name,
    world = project.pack .. ":" .. name,
    cell = cell,
    width = width,
    height = height,
    columns = columns,
    rows = rows,
    legend = Legend.new(),
    layers = {},
    int_grids = {},
    entities = {},
  }, Level)
  level.map = Grid.new(level)
  local nodes, maps = identifiers.children(node, "layerInstances", "layer"), 0
  for i = #nodes, 1, -1 do
    table.insert(level.layers, read_layer(project, level, nodes[i]))
    maps = maps + #level.layers[#level.layers].maps
    local cells = maps * math.max(columns, SHORTEST_ROW) * rows
    if maps > tile_layers.COUNT_LIMIT or cells > LAYER_CELL_LIMIT then
      local text = "with its stacked tiles, it passes the limit of %d layers and %d cells in all"
      node:fail(text, tile_layers.COUNT_LIMIT, LAYER_CELL_LIMIT)
    end
  end
  return level
end

return Level
