-- The chair, the table and the ladder, as icons and where they are placed.

local Canvas = require "art.canvas"
local icon = require "art.survival.icon"

local CHAIR_ICON, TABLE_ICON = table.unpack(Canvas.grids [[
  ...sr....rq...  ..............
  ...rsssrrrq...  ..............
  ...rqqqqppp...  ..sssDCCBrrr..
  ...rp.rp.qp...  .ssssDCCBrrrq.
  ...rp.rp.qp...  ssssrDCCBrrrrq
  ...rp.rp.qp...  rqqqqCBBAqqqpo
  ...DDDCCCCB...  .ooooHAAGooon.
  ..DDCCCCCCBB..  .rqo......rqo.
  ..CBBBBBBBAA..  .rqo......rqo.
  ..rrqqqqqqpo..  .rqqqpppppqpo.
  ..rp......qo..  .rp........qo.
  ..rqqqqpppqo..  .rp........qo.
  ..rp......qo..  ..............
  ..qo......po..  ..............
]])

local CHAIR = Canvas.grid [[
  sr..........
  sq..........
  rqD.........
  rqDC........
  rqCB........
  rqCB........
  rqCB........
  rqCB........
  rqBA........
  .rq.........
  .rq.........
  .rq.DDDCCCC.
  .rqDCCCCCCBB
  .rqBBBBBBBAA
  .rssrrrrrrrq
  .rqpppppppqo
  .rp......rp.
  .rp......rp.
  .rqqqqqqqqp.
  .rp......rp.
  .rp......rp.
  rqo......rqo
]]

local TABLE = Canvas.grid [[
  ssssssrsssDDDDCCCCCCssrrrsrrrr
  rrrrqrrrrrDCCCCCCCCBqrrrrrqrrq
  qppppppppoCHCHCHCHBAoppppppppo
  ..onnnnnnnnCCCCCCBAnnnnnnnnn..
  ..rqpqqqqppoCBBBBAopqqqqqrqp..
  ..rqpop......HGGF......oprqp..
  ..srqo..................osrq..
  ..rqp....................rqp..
  ...qo....................qo...
  ..rqp....................rqp..
  ..rqqrrrrrrrrrrrrrrrrrrrrqqp..
  ..rqppooooooooooooooooooopqp..
  ..rqp....................rqp..
  ...qo....................qo...
  ..rqpo..................rqpo..
]]

-- Half of a tile, so that the rungs are evenly spaced up a whole ladder.
local RUNG = Canvas.grid [[
  .KrqK......KrpK.
  .KrqK......KrpK.
  .KrpKKKKKKKKqpK.
  KszsssssrrrrzsqK
  KqsrqqqqqqppsroK
  .KooKKKKKKKKooK.
  .KrpK......KqpK.
  .KrqK......KrpK.
]]

-- Placed furniture is paler, to stand out against a wall of planks.
local PALE = { s = "z", r = "s", q = "r", p = "q", o = "p" }

return {
  chair = icon(CHAIR_ICON),
  chair_placed = Canvas.new(16, 24):stamp(CHAIR:recoloured(PALE), 2, 2):outlined("K"),
  table = icon(TABLE_ICON),
  table_placed = Canvas.new(32, 16):stamp(TABLE:recoloured(PALE), 1, 1):outlined("K"),
  ladder = Canvas.new(16, 16):stamp(RUNG, 0, 0):stamp(RUNG, 0, 8),
}
