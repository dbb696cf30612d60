-- The edge sheets of the sea bed and of the deep layers, with their ores.

local Canvas = require "art.canvas"
local fills = require "art.survival.fills"
local ground = require "art.survival.ground"
require "art.survival.deep_colours"

local COBBLES = Canvas.grids [[
  ..55544...  .5544..  .544.  ..4444..  .44.  ...22..
  .54444443.  5444432  54432  .4444432  4432  .22..2.
  5444444332  4444332  43321  44443321  .21.  2.....2
  4444433321  2333221  .221.  .222211.  ....  .......
  2333333221  .12211.  .....  ........  ....  .......
  .12222211.  .......  .....  ........  ....  .......
]]

local FLAKES = Canvas.grids [[
  .......554  .....54  ......22  ....4  ......44.  ..5.
  .....55442  ...5442  ....2244  ..442  ....44442  .454
  ...5544421  .544421  ..2244..  4421.  ..444422.  ..4.
  .55444421.  44221..  2244....  21...  444422...  ....
  44442211..  211....  44......  .....  .222.....  ....
  .2211.....  .......  ........  .....  .........  ....
]]

local COLUMNS = Canvas.grids [[
  .554.  .54.  .5544.  2.  .44.  .1..
  54442  5442  544442  24  4442  .1..
  44432  4432  444332  24  4332  ..1.
  44332  4332  443332  24  .22.  ..14
  43332  4332  433321  .2  ....  .14.
  43332  4321  .2211.  .2  ....  .1..
  43332  .21.  ......  ..  ....  ....
  43321  ....  ......  ..  ....  ....
  .221.  ....  ......  ..  ....  ....
]]

local PEBBLES = Canvas.grids [[
  .554.  .54.  54.  .44.  44  .454.
  54442  5442  442  4442  21  44442
  44421  .211  .1.  .21.  ..  .2211
  .211.  ....  ...  ....  ..  .....
]]

local SHELLS = Canvas.grids [[
  ..444...  .44..  .55.  .4444..  5.  .54.
  44222444  42244  5454  422224.  .2  4421
  22...222  2..22  .22.  2....22  ..  .11.
]]

-- These are drawn in their own colours, over the rock.
local HOT_CRACKS = Canvas.grids [[
  A.......  ....A..  .A...
  .AB.....  ...B...  .B...
  ...BF...  ..FA...  ..F..
  ....ABA.  AB.BA..  ..BA.
  ...A...A  .....A.  .A...
]]

local SPECKS = Canvas.grids [[
  .@.  !..  ...!
  @#!  ..@  .@..
  .!.  !..  ....
]]

local TWINKLES = Canvas.grids [[
  .%.  ..&  e.
  %*%  .%.  .f
  .%.  $..  ..
]]

---Adds one mark to some of a fill's nine middles.
---@param rock SurvivalFill
---@param marks Canvas[]
---@param every integer
---@return SurvivalFill
local function flecked(rock, marks, every)
  return function(random, index)
    local tile, mark = rock(random, index), random:pick(marks)
    if index % every == 0 then
      tile:stamp(mark, random:int(0, 16 - mark.width), random:int(0, 16 - mark.height))
    end
    return tile
  end
end

local MOSSY, MOSSY_EDGE = fills.marked(COBBLES, 3, "Eb gb gc gd d6"), "KE Eb gb gd d6 6"
local SLATE, SLATE_EDGE = fills.marked(FLAKES, 3, "ab bP cP dQ eQ"), "Ka ab bP dQ eR fS"
local BASALT, BASALT_EDGE = fills.marked(COLUMNS, 4, "Km mn nP nU oV"), "K Km mn oT pV qX"

return {
  seabed = ground(
    fills.marked(SHELLS, 3, "qU qX rX sX sY"),
    "pT qV qX sX sY z",
    { radius = 6, top = "qX z sY sX" }
  ),
  gravel = ground(fills.marked(PEBBLES, 11, "PT Tp Uq Vr Xs"), "KP PT Tp Vr X Ys", { radius = 6 }),
  moss_stone = ground(flecked(fills.patched(MOSSY, "g! !"), SPECKS, 5), MOSSY_EDGE),
  glow_moss = ground(flecked(MOSSY, SPECKS, 2), MOSSY_EDGE, { cap = "# @ !@ ! E Eb" }),
  slate = ground(flecked(SLATE, TWINKLES, 3), SLATE_EDGE, { radius = 3, rough = 1 }),
  basalt = ground(flecked(BASALT, HOT_CRACKS, 3), BASALT_EDGE, { radius = 3 }),
  obsidian = ground(fills.ice "K K Kt t$ %&", "K K Ka $ % &", { radius = 2, rough = 0 }),
  glowstone = ground(fills.ore(MOSSY, "J Z k kI W"), MOSSY_EDGE),
  crystal = ground(fills.ore(SLATE, "$ % & * W", true), SLATE_EDGE, { radius = 3 }),
  emberite = ground(fills.ore(BASALT, "A C G H W", true), BASALT_EDGE, { radius = 3 }),
}
