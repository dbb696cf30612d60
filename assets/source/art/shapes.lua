-- Lit shapes that several subjects share.

local Canvas = require "art.canvas"

local shapes = {}

---@param ramp string|Colour[] From dark to light.
---@param level number From 0 to 1; clamped.
---@return Colour
function shapes.tone(ramp, level)
  local at = math.max(1, math.min(#ramp, math.floor(level * #ramp) + 1))
  if type(ramp) == "table" then return ramp[at] end
  return ramp:sub(at, at)
end

---How brightly a point of a unit sphere is lit from the upper left.
---@param x number
---@param y number
---@return number level From 0 to 1.
function shapes.light(x, y)
  local z = math.sqrt(math.max(0, 1 - x * x - y * y))
  return math.max(0, (0.35 - 0.48 * x - 0.66 * y + 0.58 * z) / 1.35)
end

local LEAVES = Canvas.grids [[
  .KKK.  ..KK.  .KK..
  KKKKK  KKKKK  KKKKK
  KKKK.  .KKKK  KKKKK
  .K.K.  .K.K.  K.KK.
]]

---Draws a round mass of leaves, shaded a sprig at a time so that the bands have leafy borders.
---@param canvas Canvas
---@param random Random
---@param cx number
---@param cy number
---@param radius number
---@param ramp string|Colour[]
function shapes.foliage(canvas, random, cx, cy, radius, ramp)
  canvas:ellipse(cx, cy, radius - 1, radius * 0.85 - 1, shapes.tone(ramp, 0))
  for y = radius, -radius, -2 do
    for x = radius, -radius, -3 do
      local px, py = x + random:range(-1, 1), y + random:range(-0.6, 0.6)
      local nx, ny = px / (radius - 1), py / (radius * 0.85 - 1)
      if nx * nx + ny * ny <= 1 then
        local colour = shapes.tone(ramp, shapes.light(nx, ny) ^ 1.6 + random:range(-0.08, 0.04))
        canvas:stamp(random:pick(LEAVES), cx + px - 2, cy + py - 1.5, colour)
      end
    end
  end
end

return shapes
