-- The wooden one-way ledge: a left end, a middle and a right end.

local Canvas = require "art.canvas"

local PLANKS = Canvas.grids [[
  .sssssssssssssss  ssssssssssrqssss  sssssssssssssss.
  msrrIrrrrqqqrrrr  rrrqqqrrorqosror  rrrrqqrrrrrIrrqm
  mrrrorrrrrrrrrrr  rrrrrrrrrrqorrrr  rrrrrrrqqrrorrqm
  mqqqqqqppqqqqqqq  qqqqppqqqqpoqqqq  qqppqqqqqqqqqqpm
  .mmmmmmmmmmmmmmm  mmmmmmmmmmmmmmmm  mmmmmmmmmmmmmmm.
  ..mqppom........  ................  ........mqppom..
  ...mqom.........  ................  .........mqom...
  ....mm..........  ................  ..........mm....
]]

return { ledge = Canvas.strip(PLANKS):cropped(0, 0, 64, 48) }
