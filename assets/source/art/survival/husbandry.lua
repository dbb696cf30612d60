-- The icons of animal gear, of what animals and orchards give, and of effects.

local Canvas = require "art.canvas"
local food = require "art.survival.food"
local gear = require "art.survival.gear"
local icon = require "art.survival.icon"

local SADDLE, SADDLEBAG, SHEARS = table.unpack(Canvas.grids [[
  ..............  .....qppo.....  ..W........S..
  .sr.........s.  ....q....o....  ..WS......SR..
  .srq.......srq  ..sssrrrrrqq..  ..WSS....SSR..
  .rrrq.....srqp  .ssrrrrrrrrqp.  ...WSS..SSR...
  ..rrrssssrrqp.  .srrrrrrrrrqp.  ...WSSRSSRQ...
  .CqrrrrrrqqpB.  .srrrrIHrrqqp.  ....WSSRRQ....
  .CCqqrrrqqpBB.  .oqqqqHGqqppo.  .....SHGQ.....
  .CCCpqqqppBBA.  .roooopnoooop.  .....RGFQ.....
  .HGHGpqpoGFGF.  .rrqqqpoqqqpp.  ...CCB..CBB...
  ......qo......  .rqqqqpoqqqpp.  ..C..B..C..A..
  ......qo......  .rqqqqqqqqppo.  .C...B..B...A.
  .....WSRQ.....  .qqqqqqqqpppo.  .C..BA..BA..A.
  .....S..Q.....  ..ppppppppoo..  ..BBA....AAA..
  .....SRRQ.....  ..............  ..............
]])

local WOOL, MILK, SHIELD = table.unpack(Canvas.grids [[
  ..............  ....NNMMMM....  .WSSSSSRRRRRQ.
  ....WWW.WW....  ...N......L...  .S2222H1111eQ.
  ..WWWWWWWWSS..  ..N........L..  .S2322HG111eQ.
  .WWWSSWWWWWSS.  ..OWWWWWWWSM..  .S2222HG111eQ.
  .WWSWWWWSSWSR.  .OWWWWWWWWSSM.  .SIIHHHHHGGFQ.
  WWWWWWWSWWSSSR  .OOWWWWSSSSML.  .S1GGGHGFFFdQ.
  WWWWSWWWWWSSRR  .OzOWWNNNNMML.  .R1111HGeeedQ.
  WWWWWSSWWSSRSR  ..zOWSNNNNML..  .R1111HGeeedP.
  .SWWWWWWSSSSR.  ..OONSNNNMML..  ..R111HGeedP..
  .SSWSSWSSRRSR.  ..MMMMMMLLLo..  ..R11eGFeddP..
  ..SSSRSSSSRR..  ..OONNNNNMML..  ...QeeGFddP...
  ....RR.RRR....  ...ONNNNMML...  ....QQddPP....
  ..............  ...MMMLLLLo...  ......PP......
]])

local NECTAR, QUEEN_IN_JAR = table.unpack(Canvas.grids [[
  ......I.......  ....srrrrq....
  ......IH......  ....rqqqqp....
  .....IIHH.....  ...4W33333f...
  .....IHHG.....  ..4W.......f..
  ....IWIHHG....  ..4W.WW..S.f..
  ...IWIHHHGG...  ..4..WSS.SSf..
  ...IWHHHHGG...  ..4...SS...f..
  ..IIIHHHHGGF..  ..4.ssrqrr.f..
  ..IHHHHHGGGF..  ..4srrrqrzrf..
  ..HHHHHGGGFF..  ..4rqqp.qq.f..
  ...GGGGGGFF...  ..4.o.o.o..f..
  ....FFFFFM....  ..3........f..
  ..............  ...3fffffff...
]])

local STEW, VENOM, POISON = table.unpack(Canvas.grids [[
  ...S...W......  .....srrq.....  ......kj......
  ....W...S..S..  .....rqqp.....  ......kj......
  ...S...W..W...  ....4W33ff....  .....kjji.....
  ..............  .....4..f.....  ....kkjjii....
  ..srrrrrrrqq..  .....4..f.....  ...kkjjjjii...
  .sOzONjOONMNq.  ....4W...f....  ..kWkjjjjjii..
  srONOOzNCNMMqp  ...4Wkkjjif...  ..kjKKjjKKih..
  srrrNNNNMMqqpo  ..4Wkjjjjiie..  ..jjKKjjKKih..
  .srrrrrrqqqpo.  ..4kjjkjjihe..  ..jjjjjjjiih..
  .rrrrqqqqqppo.  ..3jjjjjiihe..  ..ijjKiKiihh..
  ..rqqqqqpppo..  ..3ijjiikhhe..  ...iiKiKihh...
  ....qpppoo....  ...fiiihhhe...  ....ihhhhh....
  ...qqppppoo...  ....feeeee....  ..............
]])

local WARMTH, HASTE = table.unpack(Canvas.grids [[
  ......D.......  ..............
  ......DC......  .WW4...WW4....
  .....DDC...C..  ..443...443...
  ....DDGCC.DC..  ...433...433..
  ..D.DGGGCCCB..  ....332...332.
  ..DDDGHGGCCB..  .....322...322
  .DDGGHHHGGCBB.  .....221...221
  .DDGHHIHHGCBB.  ....221...221.
  .DCGHIWIHGCBB.  ...211...211..
  .CCGHIWIHGCBA.  ..11e...11e...
  ..CCGHIHGCBA..  .1ee...1ee....
  ...CBGGGBBA...  ..............
]])

local GLINTS = Canvas.grids [[
  .....  ..I..  ..W..  .....
  .....  ..W..  ..W..  ..I..
  ..W..  IWWWI  WW.WW  .I.I.
  .....  ..W..  ..W..  ..I..
  .....  ..I..  ..W..  .....
]]

local GOLDEN_FRUIT = { z = "W", D = "I", C = "H", B = "G", A = "F" }
local GOLDEN_BERRIES = { ["3"] = "I", ["2"] = "H", ["1"] = "G", d = "F", c = "M", a = "L" }

return {
  saddle = icon(SADDLE),
  saddlebag = icon(SADDLEBAG),
  shears = icon(SHEARS),
  wool = icon(WOOL),
  wool_coat = gear.winter_clothes:recoloured { x = "W", w = "z", v = "s", u = "r", H = "B" },
  milk = icon(MILK),
  nectar = icon(NECTAR),
  queen_in_jar = icon(QUEEN_IN_JAR),
  shield = icon(SHIELD),
  stew = icon(STEW),
  venom = icon(VENOM),
  poison = icon(POISON),
  warmth = icon(WARMTH),
  haste = icon(HASTE),
  glint = Canvas.strip(GLINTS),
  fine_fruit = food.fruit:recoloured(GOLDEN_FRUIT):stamp(GLINTS[2], 11, 2),
  fine_berries = food.berries:recoloured(GOLDEN_BERRIES):stamp(GLINTS[2], 0, 0),
}
