-- Sprite sheet layouts for figures. The game cuts parts out by these layouts, and the generators in
-- assets/source/art/survival draw by the same ones.

local part_sheet = {}

---A grid of equal cells in an image.
---@class PartGrid
---@field image string
---@field left integer
---@field top integer
---@field w integer Of a cell.
---@field h integer
---@field x integer The point by which a cell is placed, from its lower left.
---@field y integer
---@field columns integer
---@field rows integer

---Packs grids into an image from left to right, wrapping into rows.
---@param image string
---@param width integer
---@return fun(...: integer): PartGrid add Takes its w, h, x, y, columns and rows.
function part_sheet.new(image, width)
  local left, top, bottom = 0, 0, 0
  return function(w, h, x, y, columns, rows)
    if left + w * columns > width then
      left, top = 0, bottom
    end
    local grid = { image = image, left = left, top = top, w = w, h = h, x = x, y = y }
    grid.columns, grid.rows = columns, rows
    left, bottom = left + w * columns, math.max(bottom, top + h * rows)
    return grid
  end
end

---@param grid PartGrid
---@param column integer
---@param row integer
---@param x number Where to put the cell's point.
---@param y number
---@param mirrored boolean?
---@return table part
function part_sheet.cut(grid, column, row, x, y, mirrored)
  return {
    image = grid.image,
    left = grid.left + (column - 1) * grid.w,
    top = grid.top + (row - 1) * grid.h,
    w = grid.w,
    h = grid.h,
    x = math.floor(x + 0.5) - (mirrored and grid.w - grid.x or grid.x),
    y = math.floor(y + 0.5) - grid.y,
    mirrored = mirrored or nil,
  }
end

return part_sheet
