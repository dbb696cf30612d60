-- The door, shut and open and in two heights, and the bed.

local Canvas = require "art.canvas"
local icon = require "art.survival.icon"

local DOOR_ICON, BED_ICON = table.unpack(Canvas.grids [[
  ..zsssssrrrq..  ..............
  ..srqrrqrqqp..  ..............
  ..srq3421qqp..  sr............
  ..srq3221qqp..  rq............
  ..SRQQQQQQPp..  rqWWS.......sr
  ..srqrrqrqqp..  rWWWSWDDDCCCrq
  ..srqrrqrIHp..  rqSSRSDCHCCBrq
  ..srqrrqrGFp..  rqzzzSCCCCHBrq
  ..srqrrqrqqp..  rssrrRCHCBBArq
  ..srqrrqrqqp..  rqppppBBBBAAqp
  ..SRQQQQQQPp..  rq..........rp
  ..srqrrqrqqp..  qo..........qo
  ..srqrrqrqqp..  ..............
  ..qpoppopoon..  ..............
]])

-- A door is a head, any number of middles, and a foot. Each is shut, and then open.
local HEAD = Canvas.grids [[
  KKKKKKKKKKKKKKKK  KKKKKKKKKKKKKKKK
  KsrrrrrqrrrrrqpK  KsrrrrrqrrrrrqpK
  KqpppoppppoppooK  KqpppoppppoppooK
  KrKKKKKKKKKKKKpK  KrKKKKKKKKKKKKpK
  KrKzsqzssqssrKpK  KrKzsK.......KpK
  KrKsrqooooqrqKpK  KrKsrsK......KpK
  KrKsro4321orqKpK  KrKs3rqK.....KpK
  KqKsro3221orqKpK  KqKs21qK.....KpK
  KrKsro2211orqKoK  KrKs11qK.....KoK
  KrKsrqzsssqrqKpK  KrKsrrqK.....KpK
  KrSWSRSRRSRQqKpK  KrSWSRqK.....KpK
  KrRQQQQPQQPPpKpK  KrRQQQPK.....KpK
]]

local MIDDLE = Canvas.grids [[
  KrKsrqsrrqsrqKpK  KrKsqrqK.....KpK
  KrKsrqsrqqsrqKpK  KrKsqrqK.....KpK
  KrKsrqsrrqsrqKoK  KrKsqrqK.....KoK
  KqKsqqsrrqsrqKpK  KqKsqrpK.....KpK
  KrKsrqsrrqsqqKpK  KrKsqrqK.....KpK
  KrKsrqspqqsrqKpK  KrKrqrqK.....KpK
  KrKsrqsrrqsrqKpK  KrKsqrqK.....KpK
  KrKrrqsrrqsrqKpK  KrKsqqqK.....KpK
]]

local FOOT = Canvas.grids [[
  KrKsrqsrrqsrqKpK  KrKsqrqK.....KpK
  KrKsrqsrrqrrqKpK  KrKsqrqK.....KpK
  KqKsrqsrrqIHqKpK  KqKsqrqK.....KpK
  KrKsrqsrrHooGKpK  KrKsqrIHK....KpK
  KrKsqqsrrGrqFKoK  KrKsqrGFK....KoK
  KrKsrqsrrqGFoKpK  KrKsqrqK.....KpK
  KrKsrqsqrqsoqKpK  KrKsqrqK.....KpK
  KrKsrqsrrqsrqKpK  KrKsqrpK.....KpK
  KrKsrqsrrqsrqKpK  KrKsqrqK.....KpK
  KqKrrqsrrqsrqKpK  KqKrqrqK.....KpK
  KrKsrqsrrqsqqKpK  KrKsqrqK.....KpK
  KrKsrqsrrqsrqKoK  KrKsqrqK.....KoK
  KrSWSRSRRSRQqKpK  KrSWSRqK.....KpK
  KrRQQQQPQQPPpKpK  KrRQQQPK.....KpK
  KrKsrqsrrqsrqKpK  KrKsqrqK.....KpK
  KrKsrqrrqqrrqKpK  KrKsqrqK.....KpK
  KrKrqprqqprqpKpK  KrKrqqpK.....KpK
  KqKqpoqppoqpoKoK  KqKqpoK......KoK
  KqKKKKKKKKKKKKoK  KqKKKK.......KoK
  KXYXXXVXXXVVVUUK  KXYXXXVXXXVVVUUK
]]

local BED = Canvas.grid [[
  .zs...........................
  zssr..........................
  .rq...........................
  .sr........................zs.
  .srq.WWWW.................zssr
  .srqWWWWWSS................rq.
  .srWWWWWSSSR...............sr.
  .srqSSSSSRRzzzzzzzzzzzzzzzzsrq
  .srqzzzzzzsssssssssssssssszsrq
  .srqssssrrrrrrrrrrrrrrrrrrrsrq
  .srzssssrsssssssrrrrsrrrrrrsrq
  .srqqpqqqqqqpqqqqqqqqqpqqqpsrq
  .srq.......................srq
  .srq.......................srq
  .rqp.......................rqp
]]

local QUILT = Canvas.grid [[
  .WWWDDDDDDDDDDDC.
  WWWSDCCHCCCHCCCCB
  WWSSDCHIHCHIHCCBB
  WSSRCCCHCCCHCCBBB
  SSRRCBBBBBBBBBBBA
  .RR.BAGABAGABAGA.
]]

local HEAPED_QUILT = Canvas.grid [[
  ..WWWDDDDC.......
  .WWWSDDDDDDDC.DC.
  WWWSDDCCCCCCCDDCB
  WWWSDCCCCCCCCCCCB
  WWWSDCCHCCCHCCCBB
  WWSSDCHIHCHIHCCBB
  WWSSDCCHCCCHCCCBB
  WWSSCCCCCCCCCCBBB
  WSSRCCCCCCCBBBBBB
  SSRRCBBBBBBBBBBBA
  .RR.BAGABAGABAGA.
]]

local SLEEPER = Canvas.grid [[
  ..ppzzy.
  .pqzzKzy
  pqqzzKzy
  pqpyzzyx
  .ppoyyx.
]]

---@param state 1|2 Shut, or open.
---@param tiles integer High.
---@return Canvas
local function door(state, tiles)
  local height = 16 * tiles
  local picture = Canvas.new(16, height):stamp(HEAD[state], 0, 0)
  for top = HEAD[state].height, height - FOOT[state].height - 1, MIDDLE[state].height do
    picture:stamp(MIDDLE[state], 0, top)
  end
  return picture:stamp(FOOT[state], 0, height - FOOT[state].height)
end

---@param quilt Canvas
---@param head Canvas?
---@return Canvas
local function bed(quilt, head)
  local picture = Canvas.new(32, 20):stamp(BED, 0, 5):stamp(quilt, 11, 17 - quilt.height)
  return (head and picture:stamp(head, 4, 6) or picture):outlined("K")
end

return {
  door = icon(DOOR_ICON),
  door_shut = door(1, 2),
  door_open = door(2, 2),
  tall_door_shut = door(1, 3),
  tall_door_open = door(2, 3),
  bed = icon(BED_ICON),
  bed_made = bed(QUILT),
  bed_slept_in = bed(HEAPED_QUILT, SLEEPER),
}
