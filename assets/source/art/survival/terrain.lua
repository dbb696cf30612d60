-- The edge sheets: ground, ores, trees and what the player builds with.

local fills = require "art.survival.fills"
local ground = require "art.survival.ground"

local DIRT, DIRT_EDGE = fills.soil "o op p pq q", "m o op pq q r"
local MUD, MUD_EDGE = fills.soil "n no oL pL pM", "m n no L LM M"
local STONE, STONE_EDGE = fills.rock "T TU U UV V", "KP T TU V X XY"
local BUILT = { radius = 2, rough = 0 }
local LEAFY = { radius = 7, rough = 2 }

return {
  grass = ground(DIRT, DIRT_EDGE, { cap = "k j i h n o" }),
  grass_autumn = ground(DIRT, DIRT_EDGE, { cap = "HG Gr Fi pi n o" }),
  dry_grass = ground(DIRT, DIRT_EDGE, { cap = "Ik Hk rk iq n o" }),
  dirt = ground(DIRT, DIRT_EDGE),
  jungle_grass = ground(MUD, MUD_EDGE, { cap = "Zk Z l J m n" }),
  jungle_dirt = ground(MUD, MUD_EDGE),
  mound = ground(fills.crumbs "n LM M MN NO", "m L LM MN N O", { radius = 7, rough = 2 }),
  snow = ground(fills.drift "f 4 4W W W", "e f3 4S W W W", { radius = 6, top = "ef W W W" }),
  sand = ground(fills.drift "r rs s sz z", "q r rs sz z I", { radius = 6, top = "qr I z sz" }),
  sandstone = ground(fills.strata "q qO rO Os s", "L qM qO Os s z"),
  stone = ground(STONE, STONE_EDGE),
  jungle_stone = ground(
    fills.patched(fills.rock "gT gU U UV V", "hU iU"),
    "E gT gU V6 V X",
    { cap = "j i hi h gT gU" }
  ),
  ice_stone = ground(fills.patched(fills.rock "cd dT dU Ue eV", "e ef"), "b cd dU e f 4"),
  bedrock = ground(fills.rock "K KP aP P PT", "K K KP P T U", { rough = 2 }),
  ice = ground(fills.ice "e 15 53 34 4W", "e1 15 5 3 4 W", { radius = 3, rough = 0 }),
  coal = ground(fills.ore(STONE, "K K KP P V"), STONE_EDGE),
  copper = ground(fills.ore(STONE, "n M NF OD z"), STONE_EDGE),
  iron = ground(fills.ore(STONE, "P qV Yr YS W"), STONE_EDGE),
  gold = ground(fills.ore(STONE, "o F G H W"), STONE_EDGE),
  diamond = ground(fills.ore(STONE, "c 1 2 4 W", true), STONE_EDGE),
  log = ground(fills.bark "n op pq q r", "m o op q r rs", { radius = 3, rough = 0 }),
  branch = ground(fills.bough "n op pq q r", "m o op q qr r", { radius = 4, inset = 3 }),
  leaves = ground(fills.leaves "h hi i ij j", "g h hi ij j k", LEAFY),
  jungle_leaves = ground(fills.leaves "EJ J Jl l Z", "E EJ J l lZ Z", LEAFY),
  needles = ground(fills.needles "Eg g gh h6 7", "E Eg g h6 6 7", LEAFY),
  planks = ground(fills.planks "p qr r rs s", "n p q rs rs s", BUILT),
  stone_block = ground(fills.blocks "T UV V VX X", "KP T U VX X Y", BUILT),
  brick = ground(fills.bricks "no LM M MN O", "m L LM MN N O", BUILT),
}
