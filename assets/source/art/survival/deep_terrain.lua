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

local MOSSY = fills.marked(COBBLES, 3, "gb gc gd d6 6")
local SLATE = fills.marked(FLAKES, 3, "bP cP dQ eQ eR")
local BASALT = fills.marked(COLUMNS, 4, "mn nP oT pU qV")

---Deep rock is lit from below as well as from above, which parts a ceiling from the wall behind it.
---@param fill SurvivalFill
---@param edge string[] The tones, as for `ground`, and then those of the underside.
---@param changes? table
---@return Canvas
local function deep(fill, edge, changes)
  changes = changes or { radius = 3 }
  changes.bottom, changes.right = edge[2], edge[2]
  return ground(fill, edge[1], changes)
end

local MOSSY_EDGE = { "KE Eb gc d6 6 7", "KE 6 d6 gc" }
local SLATE_EDGE = { "Ka ab cP eQ fR S", "Ka eR eQ cP" }
local BASALT_EDGE = { "K Km nP pU qV rX", "K M Lp nP" }

return {
  seabed = ground(
    fills.marked(SHELLS, 3, "qV rX rY sY zY"),
    "pV qV rX sY zY z",
    { radius = 6, top = "qX z zY sY" }
  ),
  gravel = ground(fills.marked(PEBBLES, 11, "PT Tp Uq Vr Xs"), "KP PT Tp Vr X Ys", { radius = 6 }),
  moss_stone = deep(flecked(fills.patched(MOSSY, "! !6"), SPECKS, 5), MOSSY_EDGE, {}),
  glow_moss = deep(flecked(MOSSY, SPECKS, 2), MOSSY_EDGE, { cap = "# @ !@ ! E gb" }),
  slate = deep(flecked(SLATE, TWINKLES, 3), SLATE_EDGE),
  basalt = deep(flecked(BASALT, HOT_CRACKS, 3), BASALT_EDGE),
  obsidian = ground(fills.ice "K K Kt t$ %&", "K K Ka $ % &", { radius = 2, rough = 0 }),
  glowstone = deep(fills.ore(MOSSY, "J Z k kI W"), MOSSY_EDGE, {}),
  crystal = deep(fills.ore(SLATE, "$ % & * W", true), SLATE_EDGE),
  emberite = deep(fills.ore(BASALT, "A C G H W", true), BASALT_EDGE),
}
