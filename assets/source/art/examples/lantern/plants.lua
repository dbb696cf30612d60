-- Trees, and the bush that a sword can cut.

local Canvas = require "art.canvas"
local Random = require "art.random"
local parts = require "art.examples.lantern.parts"
local shapes = require "art.shapes"

-- Masses of leaves from the back to the front: x, y and radius.
local CROWN = {
  { 24, 13, 12 }, { 13, 20, 10 }, { 35, 20, 10 }, { 11, 30, 9 }, { 37, 30, 9 }, { 30, 33, 9 },
  { 18, 33, 9 }, { 23, 22, 11 },
}

---@param canvas Canvas
---@param x number The trunk's middle.
---@param foot number
---@param half number Half its width.
local function trunk(canvas, x, foot, half)
  canvas:polygon({
    x - half, foot - 18, x + half, foot - 18, x + half, foot - 5, x + half + 4, foot - 1,
    x + 2, foot - 1, x, foot + 1, x - 2, foot - 1, x - half - 4, foot - 1, x - half, foot - 5,
  }, function(px, py)
    if py < foot - 8 + px % 2 then return "n" end
    local groove = (px + py // 4) % 4 == 0 and 0.25 or 0
    return shapes.tone("nopqr", 0.55 - (px - x) / (half * 4) - groove)
  end)
end

---@param ramp string
---@param seed integer
---@return Canvas
local function broadleaf(ramp, seed)
  local canvas, random = Canvas.new(48, 56), Random.new(seed)
  trunk(canvas, 24, 52, 4)
  for _, mass in ipairs(CROWN) do
    local shade = mass[2] > 25 and ramp:sub(1, -2) or ramp
    shapes.foliage(canvas, random, mass[1], mass[2], mass[3], shade)
  end
  return parts.grounded(canvas, 18, 6)
end

---@return Canvas
local function fir()
  local canvas = Canvas.new(32, 56)
  trunk(canvas, 16, 52, 2)
  for tier = 4, 1, -1 do
    local top, half, tall = tier * 9 - 8 - tier // 2, 3.5 + tier * 2.8, 13 + tier
    canvas:fill(function(x, y)
      local across, down = (x - 15.5) / half, (y - top) / tall
      local hem = 1 - 0.2 * across * across - math.abs((x + tier * 2) % 5 - 2) * 0.075
      if down < 0 or math.abs(across) > down ^ 1.1 * 1.25 + 0.05 or math.abs(across) > 1 then
        return nil
      end
      if down > hem then return down < hem + 0.14 and canvas:get(x, y) and "ag" or nil end
      local needles = (x + tier * 2) % 5 == 2 and 0.14 or 0
      return shapes.tone("ggh678", 0.12 + down * 0.45 - across * 0.36 + needles)
    end)
  end
  return parts.grounded(canvas, 13, 5)
end

local BUSH = Canvas.grid [[
  .....kkj......
  ..kkjkjjijj...
  .kkjjjjihkjji.
  .kjjihiihjjii.
  jjjihkkjihiihh
  jiihkkjjjihCBh
  .ihCjjjjiihBhg
  jjiBhjiiihjjih
  jiiihhiihhjihg
  ihihgjihghihgg
  .hhggihhgghgg.
  ...gghggggg...
]]

return {
  oak = broadleaf("ghhijjk", 3),
  cherry = broadleaf("uvwxxyz", 8),
  fir = fir(),
  bush = parts.grounded(Canvas.new(16, 16):stamp(BUSH, 1, 2), 8, 3),
  leaf = Canvas.grid "..kj\n.kji\njjih\nih..",
}
