-- The offerings to the great beasts, their trophies, and the pictures of their attacks.

local Canvas = require "art.canvas"
local Pen = require "art.survival.pen"
local horn = require("art.survival.beast_strokes").horn
local icon = require "art.survival.icon"

local WILD, TIDE, EMBER = table.unpack(Canvas.grids [[
  .....j..k....  ..4.......2..  ......H......
  ..WS.ij.j....  ..32..43.21..  ....G.HG.....
  ..SNOOi21.DC.  ...324W3321..  ....GHIG.C...
  ..MOsOO1dCCB.  ...12333K1...  ..C.GIWHGC...
  ..LMNNMHGCBA.  ..21.12221...  ..CGHIIHGB...
  IHHHHHHHHHHGF  9999999988876  VUUUUUUUUUUTP
  .HGGGGGGGGGF.  .8877777776g.  .UTCTTGTTCTP.
  ..GGFGGFGFF..  ..77W77W76g..  ..TTTTTTTPP..
  ....FFFFF....  ....6666g....  ....PPPPP....
  ...HGGGGFF...  ...887776g...  ...UTTTTPP...
]])

local MANTLE, PEARL, FANG = table.unpack(Canvas.grids [[
  ...WWS..SWS...  ....44333.....  ............WW
  .WWWSWSSWSSSR.  ..44W3333322..  ..........WWSR
  WWSWSSHGSSRSRR  .4WWW43333221.  ........WWWSR.
  WSRSRqGFqRSRRQ  .4WW433332221.  .......WWGSR..
  .rrqqpmmpqqpp.  4344333322221e  ......WWGSSR..
  .rrqqpmmpqqpp.  3333333222211e  .....WWCSSR...
  .rqqrpmmpqpqp.  3333322222131e  ..B.WWCSSR....
  rrqqrpmmpqpqpo  .23222221133e.  ..CBWSSRR.....
  rqqrqpmmpqppqo  .x222111134ew.  ...CBSRR......
  rqqrqpmmpqqppo  yxx11eeeeewwwv  ...PTBA.......
  rqqqqpmmpqqppo  .yxxyxwxxwwvv.  ..PTP.BA......
  WSWSSRmmSWSRRQ  ..xxwxxwwvvv..  .GTP..........
  .S.SR....S.R..  ....wwvvv.....  .FG...........
]])

local RUIN = Canvas.grid [[
  .YXXV.........
  .XVVU.ij......
  .YXXYXhiY.....
  .XVUXVVhXXV...
  .YXV...VYXU...
  .XVU.....XV...
  .YXV.....YXV..
  .jVU.....XVU..
  .ihV.....YXV..
  YXXXV...YXXjiV
  VUUUT.X.VUUUhT
]]

local GLOB = Canvas.grid [[
  ..WWW..
  .WWWSS.
  WWWWSSR
  WWWSSSR
  SSSSSRR
  .SSRRR.
  ..RRR..
]]

-- How far an eruption has risen in each frame.
local RISEN = { 0.55, 1, 0.95, 0.9, 0.6, 0.25 }

---@param ramp string
---@param wobble number How far its tongues sway, in pixels.
---@return Canvas
local function eruption(ramp, wobble)
  local frames = {}
  for frame, risen in ipairs(RISEN) do
    local pen = Pen.new(40, 68, 20, 68)
    for index, tongue in ipairs { { -7, 38 }, { 8, 46 }, { 0, 64 }, { -4, 22 }, { 6, 17 } } do
      local x, y, sway = tongue[1], tongue[2] * risen, wobble * math.sin(frame * 1.9 + index * 2)
      horn(pen, { x * 0.7, 0, x + sway, y / 2, x * 1.7 - sway, y }, 2.5 + tongue[2] / 14, ramp)
    end
    frames[frame] = wobble == 0 and pen.cell:outlined "K" or pen.cell
  end
  return Canvas.strip(frames)
end

local waves = {}
for frame = 1, 3 do
  local pen = Pen.new(30, 20, 18, 20)
  for index = 3, 1, -1 do
    local x, y = 9 - index * 6, 20 - index * 4 - (frame + index) % 3 * 1.5
    horn(pen, { x - 2, 0, x, y / 2, x + 5, y }, 4.6 - index * 0.6, "prz")
  end
  waves[frame] = pen.cell:outlined "K"
end

local spine = Pen.new(18, 7, 3, 3)
horn(spine, { 0, -0.5, 6, -0.5, 13, -0.5 }, 2.2, "BDW")

return {
  wild_offering = icon(WILD),
  tide_offering = icon(TIDE),
  ember_offering = icon(EMBER),
  beast_mantle = icon(MANTLE),
  tide_pearl = icon(PEARL),
  ruin_icon = icon(RUIN),
  deep_fang = icon(FANG),
  beast_glob = Canvas.new(9, 9):stamp(GLOB, 1, 1):outlined "K",
  beast_spine = spine.cell:outlined "K",
  shock_wave = Canvas.strip(waves),
  land_eruption = eruption("TVY", 0),
  sea_eruption = eruption("13W", 3),
  deep_eruption = eruption("CGI", 4),
}
