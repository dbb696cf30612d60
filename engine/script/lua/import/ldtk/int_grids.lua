-- Fills a level's `map` from its IntGrid layers and its tiles' tags. The map is what bodies and
-- scripts meet, and other layers are what players see.

local Grid = require "import.ldtk.grid"
local Node = require "import.node"
local layer_types = require "import.ldtk.layer_types"
local solidity = require "import.ldtk.solidity"
local tiles = require "import.tiles"

local int_grids = {}

local RANKS = { ["not solid"] = 1, ["one-way"] = 2, solid = 3 }

---By their tiles' names.
---@type table<string, LdtkValue>
local values = {}

---Puts a value in a cell of the map, unless one that is more solid is there.
---@param project LdtkProject
---@param level LdtkLevel
---@param column integer
---@param row integer
---@param value LdtkValue
local function offer(project, level, column, row, value)
  local tile, old = layer_types.tile_of(project, value), values[level.map:get(column, row)]
  values[tile] = value
  if not old or RANKS[value.solidity] >= RANKS[old.solidity] then
    level.map:set(column, row, tile)
  end
end

---@param level LdtkLevel
---@param x number in the level's pixels
---@param y number
---@return boolean
function int_grids.is_solid(level, x, y)
  local value = values[level.map:get(level:nearest_cell(x, y))]
  return value ~= nil and value.solidity == "solid"
end

---Makes the function that `tile_layers.read` calls for each tile of a layer.
---@param project LdtkProject
---@param level LdtkLevel
---@param layer LdtkLayer
---@return fun(x: number, y: number, tags?: string[])
function int_grids.tagger(project, level, layer)
  local type = layer.type
  local own = type.kind == "Tiles" and solidity.is_wall_layer(type.name) and { "solid" } or {}
  return function(x, y, tags)
    for _, tag in ipairs(tags or own) do
      local name, column, row = project.prefix .. tag, level:nearest_cell(x, y)
      local judged = solidity.of_name(tag) or own[1] or "not solid"
      values[name] = values[name] or { name = name, node = layer.node, solidity = judged }
      offer(project, level, column, row, values[name])
    end
  end
end

---@param layer LdtkLayer
---@return integer[] numbers row by row, with 0 for an empty cell
---@return integer columns
---@return integer rows
local function read_numbers(layer)
  local node = layer.node
  local columns, rows = node:integer("__cWid", nil, 1), node:integer("__cHei", nil, 1)
  local numbers = (node:child("intGridCsv") or node:fail("intGridCsv is missing")).raw
  if #numbers ~= columns * rows then
    node:fail("intGridCsv has %d cells, but its size needs %d", #numbers, columns * rows)
  end
  for i = 1, #numbers do
    local number = numbers[i]
    if math.type(number) ~= "integer" then
      node:fail("cell %d of intGridCsv is %s, which is no value", i, Node.quote(number))
    elseif number ~= 0 and not layer.type.values[number] then
      node:warn("the value %d is left out, as its layer does not define it", number)
      numbers[i] = 0
    end
  end
  return numbers, columns, rows
end

---The layer as scripts/core/lib/ldtk.lua reads it: each cell is so many hexadecimal digits.
---@param level LdtkLevel
---@param layer LdtkLayer
---@param numbers integer[]
---@param columns integer
---@return table
local function describe(level, layer, numbers, columns)
  local identifiers, highest, digits, rows = {}, 0, {}, {}
  for number, value in pairs(layer.type.values) do
    identifiers[number], highest = value.identifier, math.max(highest, number)
  end
  local format = ("%%0%dx"):format(#("%x"):format(highest))
  for i, number in ipairs(numbers) do
    digits[(i - 1) % columns + 1] = format:format(number)
    rows[#rows + 1] = i % columns == 0 and table.concat(digits) or nil
  end
  local left, top = level:to_world(layer.x, layer.y)
  local size, width = layer.grid / level.cell, #format:format(0)
  return { left = left, top = top, size = size, digits = width, names = identifiers, rows = rows }
end

---@param project LdtkProject
---@param value LdtkValue
---@return string tile
local function swatch_of(project, value)
  local name, color = value.name .. "_color", ("#%08x"):format(value.color)
  tiles.define(
    value.node,
    { name = name, color = color, cell_w = project.cell, cell_h = project.cell }
  )
  return name
end

---@param project LdtkProject
---@param level LdtkLevel
---@param layer LdtkLayer
---@return LdtkGrid? colors for a layer that has no art
function int_grids.read(project, level, layer)
  local numbers, columns, rows = read_numbers(layer)
  local cell, grid, colors = project.cell, layer.grid, nil
  local drawn = Grid.new(level)
  level.int_grids[layer.type.node:text("identifier")] = describe(level, layer, numbers, columns)

  -- Each cell of the map takes the value that is at its middle.
  for row = 0, level.rows - 1 do
    local y = math.floor(((row + 0.5) * cell - layer.y) / grid)
    for column = 0, y >= 0 and y < rows and level.columns - 1 or -1 do
      local x = math.floor(((column + 0.5) * cell - layer.x) / grid)
      local value = x >= 0 and x < columns and layer.type.values[numbers[y * columns + x + 1]]
      if value then
        offer(project, level, column, row, value)
        if not layer.type.has_art and not value.existing then
          colors = drawn
          drawn:set(column, row, swatch_of(project, value))
        end
      end
    end
  end
  if layer.type.blocks and (grid % cell ~= 0 or layer.x % cell ~= 0 or layer.y % cell ~= 0) then
    layer.node:warn("its cells are off the world's grid, so they collide at the nearest tiles")
  end
  return colors
end

return int_grids
