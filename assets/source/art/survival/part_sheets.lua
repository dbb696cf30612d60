-- Fills the images that figures are cut from, by the game's own plans of them.

local Canvas = require "art.canvas"

package.path = package.path .. ";scripts/survival/lib/?.lua"

local part_sheets = {}

---Draws each cell of a grid, and enlarges its image to hold them.
---@param images table<string, Canvas> By file name.
---@param grid table As the game's part_sheet.lua lays it out.
---@param draw fun(cell: Canvas, column: integer, row: integer): Canvas?
function part_sheets.fill(images, grid, draw)
  local name = grid.image:match(":(.*)%.png")
  local image = images[name] or Canvas.new(0, 0)
  local right, bottom = grid.left + grid.w * grid.columns, grid.top + grid.h * grid.rows
  if right > image.width then
    image = image:cropped(0, 0, right, image.height)
  end
  images[name], image.height = image, math.max(image.height, bottom)
  for row = 1, grid.rows do
    for column = 1, grid.columns do
      local cell = Canvas.new(grid.w, grid.h)
      cell = draw(cell, column, row) or cell
      image:stamp(cell, grid.left + (column - 1) * grid.w, grid.top + (row - 1) * grid.h)
    end
  end
end

return part_sheets
