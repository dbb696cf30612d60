-- Swarm's mote, colourless so as to be tinted. It flashes, and fades.

local Canvas = require "art.canvas"

local FRAMES = [[
  ..WWWW..  ..SSSS..  ..RRRR..  ..QQQQ..
  .WWWWWW.  .SWWWWS.  .RWWSSR.  .QSSRRQ.
  WWWWWWWW  SWWWWWSS  RWWSSSRR  QSWSRRRQ
  WWWWWWWW  SWWWWWSS  RWSSSSRQ  QSSRRRQP
  WWWWWWWS  SWWWWSSR  RSSSSSRQ  QRRRRRQP
  WWWWWWWS  SWWWSSSR  RSSSSRRQ  QRRRRQQP
  .WWWWWS.  .SSSSSR.  .RRRRRQ.  .QRQQQP.
  ..WWSS..  ..SSRR..  ..RQQQ..  ..QPPP..
]]

return { mote = Canvas.strip(Canvas.grids(FRAMES)) }
