-- The sheets of pieces that the great beasts are put together from. Each piece is drawn as a
-- silhouette of "#" for the coat and "+" for its markings. "%" and "=" are the coat's faint and
-- deep creases, and "-" is those of the markings. The silhouette is then lit as if it were round.

local Pen = require "art.survival.pen"
local fill = require("art.survival.part_sheets").fill
local layout = require "beast_layout"
local shapes = require "art.shapes"

local COAT, MARKS, PLAIN = 1, 2, 3
local LAYERS = { ["#"] = COAT, ["%"] = COAT, ["="] = COAT, ["+"] = MARKS, ["-"] = MARKS }
local CREASES = { ["%"] = 0.2, ["-"] = 0.25, ["="] = 0.5 }

---The steel ramp, whose shadows are cool, so that a tinted coat shifts in hue.
local GREYS = { "PQ", "Q", "QR", "R", "RS", "S", "W" }

---How far from its edge a piece is still curving away, in pixels.
local ROUNDING = 7

---@param piece Canvas
---@param x integer
---@param y integer
---@return Colour
local function lit(piece, x, y)
  local nx, ny, pixels, width = 0, 0, piece.pixels, piece.width
  for dy = -ROUNDING, ROUNDING do
    for dx = -ROUNDING, ROUNDING do
      local far = dx * dx + dy * dy
      local solid = x + dx >= 0 and x + dx < width and pixels[(y + dy) * width + x + dx]
      if not solid and far <= ROUNDING * ROUNDING then
        nx, ny = nx + dx / far, ny + dy / far
      end
    end
  end
  local level = (LAYERS[piece:get(x, y)] == MARKS and 0.88 or 0.72) - 0.022 * nx - 0.042 * ny
  return shapes.tone(GREYS, math.max(level, 0.2) - (CREASES[piece:get(x, y)] or 0))
end

---@param piece Canvas
---@return boolean
local function overflows(piece)
  for index in pairs(piece.pixels) do
    local x, y = index % piece.width, index // piece.width
    if x == 0 or y == 0 or x == piece.width - 1 or y == piece.height - 1 then
      return true
    end
  end
  return false
end

local images = {}
for realm, grids in pairs(layout) do
  local drawers = require("art.survival.beast_" .. realm)
  for name, grid in pairs(grids) do
    local drawn = {}
    for index = 0, grid.rows * grid.frames - 1 do
      local pen = Pen.new(grid.w, grid.h, grid.x, grid.h - grid.y)
      drawers[name](pen, index // grid.frames + 1, index % grid.frames + 1)
      assert(not overflows(pen.cell), ("the %s of the %s beast overflows"):format(name, realm))
      drawn[index] = pen.cell
    end
    fill(images, grid, function(cell, column, style)
      local piece = drawn[(style - 1) * grid.frames + (column - 1) % grid.frames]
      local layer = (column - 1) // grid.frames + 1
      local outlined = layer == COAT and piece:outlined "K"
      cell:fill(function(x, y)
        local colour = piece:get(x, y)
        if not colour then
          return outlined and outlined:get(x, y) or nil
        end
        local own = LAYERS[colour] or PLAIN
        return own == layer and (own == PLAIN and colour or lit(piece, x, y)) or nil
      end)
    end)
  end
end

return images
