-- The hero. The face rolls over a body whose lighting stays put.

local Canvas = require "art.canvas"

local BODY = Canvas.grid [[
  .....KKKKKK.....
  ...KKDDDDCCKK...
  ..KDzzDDDDCCCK..
  .KDzzDDDDCCCCBK.
  .KDzDDDDCCCCCBK.
  KDDDDDDCCCCCCCBK
  KDDDDDCCCCCCCCBK
  KCDDDCCCCCCCCCBK
  KCCCCCCCCCCCCCBK
  KCCCCCCCCCCCCBBK
  KBCCCCCCCCCCCBBK
  .KBCCCCCCCCCBBK.
  .KBBCCCCCCBBBAK.
  ..KBBBBBBBBBAK..
  ...KKBBBBAAKK...
  .....KKKKKK.....
]]

-- At 0, 30 and 60 degrees. Exact quarter turns of these give the other nine frames.
local FACES = Canvas.grids [[
  ................  ................  ................
  ................  ................  ................
  ................  ................  ................
  ................  .......WW.......  ........WWW.....
  ......WW...WW...  ......WWWW......  .......WWWWW....
  .....WWWW.WWWW..  ......WWKK......  .......WKKWW....
  .....WWKK.WWKK..  ......WWKK.WW...  .......WKKW.....
  .....WWKK.WWKK..  .......WW.WWWW..  ....K...........
  ......WW...WW...  ..........WWKK..  ....K.....WWW...
  ................  .....K....WWKK..  ....K....WWWWW..
  .......K...K....  .....K.....WW...  .....K...WKKWW..
  ........KKK.....  ......KKK.......  ......K..WKKW...
  ................  ................  ................
  ................  ................  ................
  ................  ................  ................
  ................  ................  ................
]]

-- Half shut, then shut.
local BLINK = Canvas.grids [[
  .........  .........
  .BBB..BBB  .........
  WWKK.WWKK  .........
  WWKK.WWKK  K..K.K..K
  .WW...WW.  .KK...KK.
  .........  .........
  ..K...K..  ..K...K..
  ...KKK...  ...KKK...
]]

---@param face Canvas
---@param left integer
---@param top integer
---@return Canvas
local function wearing(face, left, top)
  return Canvas.new(16, 16):stamp(BODY, 0, 0):stamp(face, left, top)
end

local roll = {}
for index, face in ipairs(FACES) do
  local turned = face
  for quarter = 0, 3 do
    roll[quarter * 3 + index] = wearing(turned, 0, 0)
    turned = turned:turned()
  end
end

local rest = roll[1]
local half, shut = wearing(BLINK[1], 5, 4), wearing(BLINK[2], 5, 4)
local idle = { rest, rest, rest, rest, rest, rest, shut, half }

return { ball = Canvas.strip(roll), ball_idle = Canvas.strip(idle) }
