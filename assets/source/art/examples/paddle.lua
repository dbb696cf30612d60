-- Kiln's paddle, its ball, and the gifts that fall.

local Canvas = require "art.canvas"
local shapes = require "art.shapes"

---@param width integer
---@return Canvas
local function paddle(width)
  local canvas = Canvas.new(width, 10):stroke({ 5, 5, width - 5, 5 }, 4, function(x, y)
    local from_end = math.min(x, width - 1 - x)
    if from_end == 9 then
      return "K"
    end
    return (from_end < 9 and "341121dd" or "SWWSSRRQ"):sub(y, y)
  end)
  return canvas:outlined("K")
end

---@param ramp string
---@return Canvas
local function ball(ramp)
  return Canvas.new(10, 10)
    :ellipse(5, 5, 4, 4, function(x, y)
      return shapes.tone(ramp, shapes.light((x - 4.5) / 4, (y - 4.5) / 4))
    end)
    :outlined("K")
end

local SIGNS = Canvas.grids [[
  ...........  ....WWW....  .....W.....  ..WW...WW..
  ..W.....W..  ....WWW....  ....WW..W..  .WWWW.WWWW.
  .WW.....WW.  ....WWW....  ...WWWW.W..  .WWWWWWWWW.
  WWWWWWWWWWW  ...........  ..WWWWWWW..  ..WWWWWWW..
  .WW.....WW.  .WWW...WWW.  ..WWW.WWW..  ...WWWWW...
  ..W.....W..  .WWW...WWW.  ..WW...WW..  ....WWW....
  ...........  .WWW...WWW.  ...WW.WW...  .....W.....
]]

---@param sign Canvas
---@param ramp string Dark, middle and light.
---@return Canvas
local function gift(sign, ramp)
  local canvas = Canvas.new(21, 14):stroke({ 7, 7, 14, 7 }, 6, function(_, y)
    return shapes.tone(ramp, y < 3 and 1 or y < 11 and 0.5 or 0)
  end)
  return canvas:stamp(sign, 5, 4, ramp:sub(1, 1)):stamp(sign, 5, 3):outlined("K")
end

return {
  paddle = paddle(56),
  paddle_wide = paddle(88),
  ball = ball("RSSWWW"),
  ball_hot = ball("CGHHIW"),
  gift_wide = gift(SIGNS[1], "d13"),
  gift_split = gift(SIGNS[2], "hik"),
  gift_fire = gift(SIGNS[3], "LFH"),
  gift_life = gift(SIGNS[4], "ABD"),
}
