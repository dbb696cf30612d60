-- What several of Lantern's subjects share: shadows, stonework and flames.

local Canvas = require "art.canvas"
local shapes = require "art.shapes"

local parts = {}

parts.SHADOW = "a~"

---@param grid Canvas
---@return Canvas outlined Two pixels wider and higher.
function parts.inked(grid)
  return grid:cropped(-1, -1, grid.width + 2, grid.height + 2):outlined("K")
end

---Outlines a prop, and stands it on a round shadow at the foot of its canvas.
---@param prop Canvas
---@param rx number Half the shadow's width.
---@param ry number Half its height.
---@return Canvas
function parts.grounded(prop, rx, ry)
  return Canvas.new(prop.width, prop.height)
    :ellipse(prop.width / 2, prop.height - ry, rx, ry, parts.SHADOW)
    :stamp(prop:outlined("K"), 0, 0)
end

---Courses of blocks, each lit along its top. The pattern repeats every 16 pixels.
---@param ramp string|Colour[] Mortar, then at least three tones of stone.
---@param light? fun(x: integer, y: integer): number From 0 to 1; a half if absent.
---@return fun(x: integer, y: integer): Colour
function parts.masonry(ramp, light)
  return function(x, y)
    local along = (x + y // 4 % 2 * 4) % 16
    local level = light and light(x, y) or 0.5
    if y % 4 == 3 or along % 8 == 7 then return shapes.tone(ramp, level - 0.4) end
    if y % 4 == 0 and along % 8 < 5 then level = level + 0.2 end
    return shapes.tone(ramp, level - ((along // 8 + y // 4 % 4) % 3 == 0 and 0.12 or 0))
  end
end

---A flame that stands on the bottom of its canvas.
---@param width integer
---@param height integer
---@param phase number From 0 to 1, through its loop.
---@return Canvas
function parts.flame(width, height, phase)
  local canvas, turn = Canvas.new(width, height), phase * 2 * math.pi
  local function tongue(middle, size, tall, lag, colour)
    local radius, top = size * width / 2, tall * height * (0.9 + 0.1 * math.sin(turn + lag))
    canvas:fill(function(x, y)
      local up = (height - y - 0.5) / top
      if up > 1 then return nil end
      local half = radius * math.sin(math.pi * (0.04 + 0.96 * up) ^ 0.55) ^ 1.2
      local sway = math.sin(up * 5 - turn + lag) * up * width * 0.13
      return math.abs(x + 0.5 - width * middle - sway) < half and colour or nil
    end)
  end
  tongue(0.28, 0.44, 0.68, 2, "C")
  tongue(0.72, 0.44, 0.6, 4, "C")
  tongue(0.5, 0.9, 1, 0, "C")
  tongue(0.5, 0.74, 0.84, 0, "G")
  tongue(0.5, 0.54, 0.64, 0.5, "H")
  tongue(0.5, 0.32, 0.42, 1, "W")
  return canvas:set(width * (0.3 + 0.12 * math.sin(turn)), height * 0.35 * (1 - phase), "H")
end

return parts
