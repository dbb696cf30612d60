-- The icons of what is mined, smelted and cut.

local Canvas = require "art.canvas"
local icon = require "art.survival.icon"

-- The digits stand for a metal's tones, from dark to light.
local ORE, BAR, COAL = table.unpack(Canvas.grids [[
  ....YYX.......  ..............  .....QQQP.....
  ...YYXXV.54...  ..............  ...QQRSQPP....
  ..YY554VV5432.  ........5554..  ..QRRQQPPaa...
  ..YX5432U4322.  .....55544443.  ..QQQQPPaaPP..
  .YXX43221U21U.  ..555444444552  .QPPPPaaaPQRP.
  .YXXV221UVUUT.  55444444555322  .QPPPPaaPQQPPa
  Y54XVVUUV554TT  45544455333221  QPPQQPaaPPPPaa
  5432VVVU54432T  43355533332221  QPQRQPPaaPPaaa
  43221VUU43321T  4333422322211.  PPQQPPaaaaaaaa
  V211VUUTT211TT  33334222211...  .PPPPaaaPPaaa.
  VVUUU543TTTTT.  .2233211......  ..aaaaaaaaaa..
  .UUTT321TTT...  ...221........  ..............
]])

local GEM = Canvas.grid [[
  ...WWW4432...
  ..W4WW43321..
  .W44W4443221.
  W444W44432221
  32223WW4111ee
  .322344321ee.
  ..3234432ee..
  ...32432ee...
  ....3432e....
  .....32e.....
  ......2......
]]

local STICK = Canvas.grid [[
  ...........sr.
  ......r...rqp.
  ......rq.rqp..
  ......rqrqp...
  .......rqp....
  ......rqp.kj..
  .....rqppjjji.
  ....rqp...ih..
  ...rpp........
  ..rqp.........
  .rqp..........
  sqp...........
  ro............
]]

local LOG, BRANCH = table.unpack(Canvas.grids [[
  ........qqqp..  ..........rq..
  ......qqrqqpp.  ...rq....rqp..
  ....qqrrqqppoo  ...rq...rqp...
  ..qqrrqqpqppoo  ...qqp.rqpo.rq
  .rsssrqqqppooo  ....qprqqprrqp
  rszzssrqpopoon  ....qrqqpqqpo.
  szrrrssqppoon.  ....rqqppoo...
  szrzrssqooon..  ...rqqppo.....
  ssrrrsrpon....  ..rqqpoo......
  rssssrqn......  .srqppo.......
  .rrrrq........  szsqpo........
  ..............  .srpo.........
]])

local METALS = { copper = "LMNOz", iron = "PQRSW", gold = "MFGHI" }
-- Iron is rusty until it is smelted, which also parts it from the rock around it.
local RAW = { iron = "oqszW" }

---@param picture Canvas
---@param tones string
---@return Canvas
local function cast(picture, tones)
  return icon(picture:shaded(function(_, _, colour)
    local tone = math.tointeger(tonumber(colour))
    return tone and tones:sub(tone, tone)
  end))
end

local images = { coal_lump = icon(COAL), diamond_gem = icon(GEM), stick = icon(STICK) }
images.log_icon, images.branch_icon = icon(LOG), icon(BRANCH)
for metal, tones in pairs(METALS) do
  images[metal .. "_ore"] = cast(ORE, RAW[metal] or tones)
  images[metal .. "_bar"] = cast(BAR, tones)
end
return images
