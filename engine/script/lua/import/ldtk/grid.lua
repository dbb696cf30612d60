-- A sparse grid of tiles' names, which becomes one map of a world file.

---@class LdtkGrid
---@field columns integer
---@field rows integer
---@field cells table<integer, table<integer, string>> by row from the top and column, from 0
local Grid = {}
Grid.__index = Grid

local CELL_LIMIT = 256000000

---Of the grids of all the levels.
local total = 0

---@param level LdtkLevel
---@return LdtkGrid
function Grid.new(level)
  total = total + level.columns * level.rows
  if total > CELL_LIMIT then
    level.node:fail("the levels' layers have over %d cells in all, which is the limit", CELL_LIMIT)
  end
  return setmetatable({ columns = level.columns, rows = level.rows, cells = {} }, Grid)
end

---@param column integer
---@param row integer
---@return string?
function Grid:get(column, row)
  return self.cells[row] and self.cells[row][column]
end

---@param column integer
---@param row integer
---@param tile string
function Grid:set(column, row, tile)
  self.cells[row] = self.cells[row] or {}
  self.cells[row][column] = tile
end

---@param legend ImportLegend
---@return string[] rows from the top
function Grid:text(legend)
  local rows, blank = {}, ("."):rep(self.columns)
  for row = 0, self.rows - 1 do
    local cells, keys = self.cells[row], {}
    for column = 0, cells and self.columns - 1 or -1 do
      keys[column + 1] = cells[column] and legend:key(cells[column]) or "."
    end
    rows[row + 1] = cells and table.concat(keys) or blank
  end
  return rows
end

return Grid
