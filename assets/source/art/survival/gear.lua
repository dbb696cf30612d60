-- The icons of tools and clothes, and of the slots that hold them.

local Canvas = require "art.canvas"
local ghost = require "art.survival.ghost"
local icon = require "art.survival.icon"

local PICK, SWORD, HAMMER = table.unpack(Canvas.grids [[
  ...WWSSSR.....  ...........WWS  ......WS......
  .SSRRRSSSSR.r.  ..........WWSR  .....WSSS.....
  .....QQRRSSRq.  .........WWSRQ  ....WSSSRR.rq.
  ........QSSRQ.  ........WWSRQ.  ....SSSRRRRqp.
  ........rqRSR.  .......WWSRQ..  .....QRRRRRR..
  .......rqp.RSR  ......WWSRQ...  ......QRRRRSS.
  ......rqp..QSR  ..I..WWSRQ....  .......QRRSRRQ
  .....rqp...QSR  ..HHWWSRQ.....  ......rqQRRRQP
  ....rqp.....SR  ...HGSRQ......  .....rqp.QRQP.
  ...rqp......SQ  ....HGQ.......  ....rqp...PP..
  ..rqp.......R.  ...qpGGF......  ...CBp........
  .rqp........Q.  ..qpo.FF......  ..CBA.........
  rqp...........  IHpo..........  .CBA..........
  qp............  GF............  .BA...........
]])

local ARMOUR, SHIRT, PARKA = table.unpack(Canvas.grids [[
  ..............  ..............  .....WWW4.....
  .WSS.H..G.SRR.  ...WW....WS...  ....WWnn43....
  WWSSRHPPGSSRRQ  .IHHWWFFWSHGG.  ....Wnmmn3....
  SSRRQSHGRQRRQQ  IHHHHWWWSHHHGG  ..xwW4nn43wv..
  RQQPWWSSRRPQPP  HCHHHHHGHHCHGG  .xwwww443wwvv.
  ...WWSSSRRQ...  HHHGHCHWHHGHGF  .xwvwwwHvwuvv.
  ...SWSSSRRQ...  .GFGHHHGHHGFF.  xwwuxwwvvwuwvu
  ...SSSSRRQQ...  ...HHHHWHHG...  xwvuxwwHvwuwvu
  ...RSSRRRQP...  ...CHHHGHCG...  wwvuwuuvuuuvvu
  ....RRRQQP....  ...HHCHWHHG...  WW4.wwwHvv.443
  ...qppHGoon...  ...HHHHGHHG...  ....wwwvvv....
  ..SSRSSRQRQQ..  ...GGGGFGGF...  ...wwwvvvvu...
  ..SRQSRRPRQP..  ..............  ...WWW44433...
]])

return {
  iron_pick = icon(PICK),
  diamond_pick = icon(PICK:recoloured { S = "4", R = "2", Q = "1", r = "H", q = "G", p = "F" }),
  sword = icon(SWORD),
  hammer = icon(HAMMER),
  armour = icon(ARMOUR),
  summer_clothes = icon(SHIRT),
  winter_clothes = icon(PARKA),
  slot_tool = ghost(PICK),
  slot_clothes = ghost(SHIRT),
}
