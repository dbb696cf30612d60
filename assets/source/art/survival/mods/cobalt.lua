-- Cobalt in the rock, in the hand, as a bar and as a pick.

local Canvas = require "art.canvas"
local fills = require "art.survival.fills"
local ground = require "art.survival.ground"
local icon = require "art.survival.icon"

local ORE, BAR, PICK = table.unpack(Canvas.grids [[
  ......3.......  ..............  ...43311d.....
  .....431......  ..............  .31ddd1331d.r.
  .....31dc..3..  ........4331..  .....ccdd11dq.
  .3...31dc.31c.  .....433111dd.  ........c11dc.
  431..31dc31dc.  ..4331111113dc  ........rqd1d.
  31dc.1ddc1dc..  43111111433dcc  .......rqp.d3d
  .1ddY1dcb1cb..  1431114331dccb  ......rqp..c1d
  .YdcbXdcbdbVU.  1d14331ddddccb  .....rqp...c1d
  YXXcbXVbbVVUUT  1ddd1cddccccb.  ....rqp.....1d
  XXVVVVV31UUUTT  dddd1ccccbb...  ...rqp......1c
  VVVUUU31dcTTTT  .ccddcbb......  ..rqp.......d.
  .UUUTTTcbTTTT.  ...ccb........  .rqp........c.
  ..............  ..............  rqp...........
  ..............  ..............  qp............
]])

return {
  cobalt = ground(fills.ore(fills.rock "T TU U UV V", "a b c1 d1 3"), "KP T TU V X XY"),
  cobalt_ore = icon(ORE),
  cobalt_bar = icon(BAR),
  cobalt_pick = icon(PICK),
}
