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

-- Every row is the same, so that ledges can be stacked. The last column is all middles.
local row = Canvas.strip { PLANKS[1], PLANKS[2], PLANKS[3], PLANKS[2] }

return { ledge = Canvas.new(64, 48):stamp(row, 0, 0):stamp(row, 0, 16):stamp(row, 0, 32) }
