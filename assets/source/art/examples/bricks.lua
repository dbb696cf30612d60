-- Kiln's bricks, and its name laid in small ones.

local Canvas = require "art.canvas"

local GLAZES = { red = "ABCDy", gold = "FGHIW", green = "hijkI", blue = "d1234" }

local CRACK, FLAME = table.unpack(Canvas.grids [[
  .....K......  .....I......
  .....K......  ....IH...H..
  ....K.......  ....HHG.....
  ....KK....K.  ...HHIHG.G..
  ......K..K..  ..GHIIHHGG..
  KK....KKK...  ..GHIWIHHG..
  ..KKKK..K...  .CGHWWWIHGC.
  .....K...KK.  .CGHWWWWHGC.
  ....K......K  ..CGIWWIGC..
  ....K.......  ...CGHHGC...
]])

---@param ramp string Five tones, from dark to light.
---@param width integer
---@param height integer
---@return Canvas
local function brick(ramp, width, height)
  local dark, shade, face, light, glint = ramp:match "(.)(.)(.)(.)(.)"
  local canvas = Canvas.new(width, height):rect(1, 1, width - 2, height - 2, function(x, y)
    if y == height - 2 or x == width - 2 then
      return dark
    end
    if y == 1 or x == 1 then
      return light
    end
    if y == 2 and x < width / 4 then
      return glint
    end
    if y < height - 4 and (x + y) % 32 >= 18 and (x + y) % 32 <= 20 then
      return face .. light
    end
    return y >= height * 0.7 and shade or face
  end)
  return canvas:outlined("K")
end

local pictures = {}
for name, ramp in pairs(GLAZES) do
  pictures["brick_" .. name] = brick(ramp, 32, 16)
end

pictures.stone = brick("QRSWW", 32, 16)
pictures.stone_cracked = brick("QRSWW", 32, 16):stamp(CRACK, 4, 2, "Q"):stamp(CRACK, 16, 4, "P")
pictures.ember_brick = brick("mAABC", 32, 16):stamp(FLAME, 10, 3)
pictures.iron = brick("aPPQR", 32, 16)
for _, at in ipairs { { 4, 4 }, { 26, 4 }, { 4, 10 }, { 26, 10 } } do
  pictures.iron:rect(at[1], at[2], 2, 2, "R"):set(at[1], at[2], "W"):set(at[1] + 1, at[2] + 2, "K")
end

local LETTERS = Canvas.grid [[
  x..x.xxx.x....x...x
  x.x...x..x....xx..x
  xx....x..x....x.x.x
  x.x...x..x....x..xx
  x..x.xxx.xxxx.x...x
]]
local COURSES = { GLAZES.blue, GLAZES.green, GLAZES.gold, "LMOyz", GLAZES.red }

local logo = Canvas.new(LETTERS.width * 13 + 5, LETTERS.height * 12 + 5)
for row, ramp in ipairs(COURSES) do
  for column = 0, LETTERS.width - 1 do
    if LETTERS:get(column, row - 1) then
      logo:stamp(brick(ramp, 14, 13), 2 + column * 13, row * 12 - 10)
    end
  end
end
pictures.logo = logo:outlined("K")

return pictures
