-- What can be eaten, as icons and where it grows.

local Canvas = require "art.canvas"
local icon = require "art.survival.icon"

local FRUIT, BAKED, BERRIES = table.unpack(Canvas.grids [[
  .......q.kjj..  ..............  ......kj..jj..
  ......qpjjih..  ..............  ....kjjihjjih.
  ......p.ih....  ..............  ...jjihqpiih..
  ..DDC.o.CCB...  ......po......  ....hh.p......
  .DzDCBABCCCB..  ...OOGoFNM....  ..3211.p.21d..
  DzWDCCCCCCCBB.  ..OzGIHHGNML..  .3W21dc.2W1dc.
  DzDCCCCCCCCBB.  .OzONHHGNNMML.  .221ddca11ddc.
  DDCCCCCCCCCBA.  .OONMHNGMNMLL.  .11ddcaaaddcc.
  CCCCCCCCCCBBA.  .ONNMGNMLMMLo.  ..dcca321acc..
  .CCCCCCCCBBA..  .NNMLNNMLMLLo.  .....3W21dc...
  .BCCCCCBBBBA..  WSMMLMMLLLLoSR  .....221ddc...
  ..BBBBBBBAA...  .SWWSSSSSSRRQ.  .....11ddcc...
  ...BAA.AAA....  ...RRRRQQQQ...  ......dccc....
]])

local STEAM = Canvas.grid "S....W...\n.W..S...S\nS....S.W."

local MEAT, ROAST, MUSHROOM = table.unpack(Canvas.grids [[
  ..............  .......OOON...  ..............
  ......WWWzz...  .....OOzzONM..  ....ssrrrq....
  ....WWDDCCCzy.  ....OzzONNNMM.  ..sszzsrrrqq..
  ..WWDDCCCWWCBy  ....OzONLNNMML  .szzsrrrrrqqp.
  .WDDCxCCWSYWBy  ...OOONNNLNMML  .sssrrrrrqqqp.
  WDCCCCxCCWSCBy  ...ONLNNNMLMLL  srrrrrrqqqqppo
  WCCxCCCxCCCBBy  ...NNNLNMMMMLo  rqqqqqqpppppoo
  zCCCxxCCCBBByx  ...NNMMLMMLLo.  .ponnrrqqnnoo.
  yzBCCCCBBByyxA  ...WMMMMLLLo..  .....Wzzs.....
  BxzzBBByyyxBA.  ..WWSLLLooo...  .....Wzzs.....
  .BBxyyyxBBAA..  WWWSY.........  ....WWzzsr....
  ..ABBBAAAA....  WSSY..........  ....Wzzssr....
  ..............  .SY...........  .....zssr.....
]])

local PATCH = Canvas.grid [[
  ...ssrrq......
  .sszzsrrqq....
  szzsrrrrqqp...
  rrrrrqqqppo...
  .ponrqqnno....
  ....Wzs..ssrq.
  ....Wzs.szrrqp
  .srq.zs.rqqppo
  srqqozs...zr..
  ..z.Wzs...Ws..
  .jsjWzsr.jWsi.
]]

local CARCASS = Canvas.grid [[
  .......W..W.......
  ....W.WY.WY.W.....
  ...WY.WB.WB.WY....
  ...WB.WBBWBBWY....
  WW.YBCYCCYCBYB..WS
  .WSBCCDCCCBBBASSY.
  WY.ABBBBBBAAAA..YY
]]

return {
  carcass = Canvas.new(20, 9):stamp(CARCASS, 1, 1):outlined("K"),
  fruit = icon(FRUIT),
  baked_fruit = icon(BAKED):stamp(STEAM, 3, 0),
  berries = icon(BERRIES),
  meat = icon(MEAT),
  cooked_meat = icon(ROAST),
  mushroom = icon(MUSHROOM),
  mushroom_patch = Canvas.new(16, 16):stamp(PATCH, 1, 16 - PATCH.height):outlined("K"),
}
