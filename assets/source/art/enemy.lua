-- A cross beetle with a spiked shell. It is pale so that a tint shows well on it.

local Canvas = require "art.canvas"

local BODY = Canvas.grid [[
  .......K........
  ..K...KWK....K..
  .KWK..KWSK..KWK.
  .KWWKKWWSRKKWSK.
  ..KWSRSSRRRWSK..
  ..KRSSSRRRRRRK..
  .KRSSRRRRRRRQQK.
  KWRSRQKKKGGGKKK.
  KSRRQGWWKKGKKWWK
  .KRQQGWWKWGWKWWK
  KRQQQGHWWHHHWWGK
  KQQQPFGHHKKKHGFK
  .KPPPFGGKGGGKFK.
  ..KKKKKKKKKKKK..
]]

local NEAR_FOOT, FAR_FOOT = table.unpack(Canvas.grids [[
  .KK..  .....
  KHGK.  KGFK.
  KKKKK  KKKKK
]])

-- Where a foot is through one stride: it slides back on the ground, then swings forward.
local STRIDE = { { 1, 0 }, { 0, 0 }, { -1, 0 }, { -2, 0 }, { -1, -1 }, { 1, -1 } }
local BOB = { 0, 0, -1, 0, 0, -1 }

local frames = {}
for index, near in ipairs(STRIDE) do
  local far = STRIDE[(index + 2) % 6 + 1]
  frames[index] = Canvas.new(16, 16)
    :stamp(BODY, 0, 1 + BOB[index])
    :stamp(FAR_FOOT, 9 + far[1], 13 + far[2])
    :stamp(NEAR_FOOT, 3 + near[1], 13 + near[2])
end

return { enemy = Canvas.strip(frames) }
