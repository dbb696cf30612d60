-- The icons of what is found in the depths and made from it, and the particles that drift there.

local Canvas = require "art.canvas"
local cave = require "art.survival.cave_shapes"
local colours = require "art.survival.deep_colours"
local fires = require "art.survival.fires"
local gear = require "art.survival.gear"
local icon = require "art.survival.icon"
local materials = require "art.survival.materials"

local LUMP, GLASS, HELM = table.unpack(Canvas.grids [[
  ......WI......  .......&......  .....zOON.....
  ....WWIIk.....  ......&%$.....  ...OzzOONNM...
  ...WWIIkkk....  .....&%$$t....  ..OzWOONNNMM..
  ...WIIkkkZ.Ik.  .....&$$ta....  ..OzHHHHHGMM..
  ..IIIkkkZZIkkZ  ....&%$$taa...  .OOH4W4332GML.
  ..kkkkkZZlkkZl  ....%$$ttaa...  HOOHW43322GMLG
  .IkZkkZZllZZll  ...&%$$taa%$..  GNOH433222FMLF
  IIkkZZZlllZll.  ...%$$ttaa$ta.  .NNG332221FML.
  kkkZlZllIkZl..  ..&$$ttaa%$ta.  .NNMG2211FMLL.
  kZZllllIkkZZl.  ..%$tttaa$taa.  ..MMMFFFFMLL..
  .Zll.llkkZZll.  ..$tttaaattaa.  ..HHGHGGFGFF..
  .......ZZlll..  ...ttaaa.aaa..  .OzOONNNMMMLL.
]])

local CRYSTAL_SWORD, EMBER_SWORD = table.unpack(Canvas.grids [[
  ...........WW*  ...........IHG
  .........*WW&%  ........C.IHGC
  ........*W*&%$  ........GIHGCB
  .......*W*&%$.  .....C..IHGCB.
  .......W*&%$..  .....G.IHGCB..
  .....*W*&%$$..  ......IHGCB...
  ..4..W*&%$....  ..Q..HHGCBGC..
  ..33W*&%$$....  ..QQHGGCB.....
  ...32&%$......  ...QPGCBGC....
  ....21$.......  ....PHB.......
  ...RQ11e......  ...BAPPm......
  ..RQP.ee......  ..BAm.Pm......
  4*QP..........  HGAm..........
  &%............  GC............
]])

local FLAME = Canvas.grid [[
  .....C......
  .....CC.....
  ....CGC...C.
  .C..CGGC..C.
  .CCCGHGC.CC.
  .CGCGHHGCGC.
  CGGGHHHGGGGC
  CGHHHIIHHHGC
  CGHHIIIIHHGC
  CGHIIWWIIHGC
  .CGHIWWIHGC.
  ..CCGHHGCC..
]]

local LANDMARK = Canvas.grid [[
  ...W...
  .WW443.
  W444332
  .4.3.2.
  .4.3.2.
  .4.3.2.
  W443322
]]

local EMBER_METAL = { W = "I", S = "G", R = "C", Q = "B", P = "A" }
local EMBER_PLATE = { W = "R", S = "Q", R = "P", Q = "m", P = "m", q = "C", p = "C", o = "B" }
local EMBER_ORE = { Y = "V", X = "U", V = "nU", U = "n", T = "m", M = "A", F = "C" }
local GLOW = { F = "!", G = "@", H = "#", I = "4", O = "S", N = "R", M = "Q", L = "P", o = "P" }

local shard = Canvas.new(16, 15)
cave.crystal(shard, { 7, -0.55, 9, 2 }, colours.violet)
cave.crystal(shard, { 6, 0.4, 15, 3.2 }, colours.violet)

---A ring that swells and thins, for smoke, steam and spores. It is tinted when it is drawn.
---@param canvas Canvas
---@param frame integer
local function puff(canvas, frame)
  local radius = ({ 2, 3.2, 4.2, 4.8, 5 })[frame]
  canvas:ellipse(6, 6, radius, radius * 0.9, function(x, y)
    return (frame < 5 or (x + y) % 2 == 0) and (x + y < 12 and "W" or "S") or nil
  end)
  if frame > 3 then
    canvas:ellipse(7, 7, frame - 1.5, frame - 1.5, "_")
  end
end

---A raft of crust, or a hot eddy, that forms in lava and melts again. It is tinted too.
---@param canvas Canvas
---@param frame integer
local function eddy(canvas, frame)
  local size = math.sin(frame / 11 * math.pi) ^ 0.7
  canvas:ellipse(5 + frame * 0.4, 3, 5 * size, 1.8 * size, "W")
  canvas:ellipse(10 - frame * 0.3, 5, 3.4 * size, 1.4 * size, "W")
end

---A length of white water, in streaks.
---@param canvas Canvas
---@param frame integer
local function sheet(canvas, frame)
  for x = 0, canvas.width - 1 do
    local edge, luck = math.abs(x - 5.5), (x * 0.618 + frame * 0.37) % 1
    local top, length = luck * 9 // 1, 17 - edge * 2 - x % 3 * 2
    canvas:rect(x, top, 1, length, x % 3 == 1 and "W" or x % 3 == 0 and "3" or "2")
    canvas:rect(x, top + length - 2, 1, 2, "W")
  end
end

return {
  white_water = cave.strip(4, 12, 24, sheet),
  lava_eddy = cave.strip(10, 14, 8, eddy),
  glowstone_lump = icon(LUMP),
  crystal_shard = Canvas.new(16, 16):stamp(shard, 0, 0):rect(3, 15, 7, 1, "a$"),
  obsidian_shard = icon(GLASS),
  emberite_ore = materials.gold_ore:recoloured(EMBER_ORE),
  ember_bar = materials.iron_bar:recoloured(EMBER_METAL),
  crystal_sword = icon(CRYSTAL_SWORD),
  ember_sword = icon(EMBER_SWORD),
  ember_pick = gear.iron_pick:recoloured(EMBER_METAL):recoloured { r = "Q", q = "P", p = "t" },
  ember_armour = gear.armour:recoloured(EMBER_PLATE),
  diving_helm = icon(HELM),
  glow_lantern = fires.lantern:recoloured(GLOW),
  glow_lantern_lit = fires.lantern_lit:recoloured(GLOW),
  glowcap_icon = Canvas.new(16, 16)
    :stamp(cave.mushroom(Canvas.new(16, 15), { 7, 14, 6.5, 1 }, colours.blue), 0, 0),
  burning = icon(FLAME),
  vapour = cave.strip(5, 12, 12, puff),
  spore = Canvas.strip(Canvas.grids [[
    ...  .S.  .W.  .W.  .S.  ...
    .S.  SWS  WWW  WWW  SWS  .S.
    ...  .S.  .W.  .W.  .S.  ...
  ]]),
  map_landmark = Canvas.new(9, 9):stamp(LANDMARK, 1, 1):outlined("K"),
  drip = Canvas.grid "S\nW\nW",
  air_bubble = Canvas.strip(Canvas.grids [[
    .....  .....  .WWS.  .WWS.
    ..W..  .WWS.  WW..S  WW..S
    .W.S.  .W.S.  W...S  W...S
    ..S..  .SSS.  S...S  S...S
    .....  .....  .SSS.  .SSS.
  ]]),
}
