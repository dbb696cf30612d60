-- A butterfly and a minnow, in white for the game to tint, and a firefly.

local Canvas = require "art.canvas"

local BUTTERFLY = Canvas.grid [[
  .WW...WW..........
  WWWW.WWWW.........
  WWSWPWSWW.........
  .WWWPWWW..WW.P.WW.
  ..SSPSS..WWWWPWWWW
  .SS...SS...SSPSS..
]]

local MINNOW = Canvas.grid [[
  .....RR........RR...
  R..SSSSS....RSSSSS..
  SRSWWWWPW.SSSWWWWPW.
  S..WWWWW....RWWWWW..
  .....S.........S....
]]

return { butterfly = BUTTERFLY, minnow = MINNOW, firefly = Canvas.grid ".k.\nkIk\n.k." }
