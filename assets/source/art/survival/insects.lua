-- A butterfly, in white for the game to tint, and a firefly.

local Canvas = require "art.canvas"

local BUTTERFLY = Canvas.grid [[
  .WW...WW..........
  WWWW.WWWW.........
  WWSWPWSWW.........
  .WWWPWWW..WW.P.WW.
  ..SSPSS..WWWWPWWWW
  .SS...SS...SSPSS..
]]

return { butterfly = BUTTERFLY, firefly = Canvas.grid ".k.\nkIk\n.k." }
