-- The ground and the walls, seen from above. Every pattern repeats at 16 pixels, so that the
-- quarters of a sheet fit together in any order.

local Canvas = require "art.canvas"
local Random = require "art.random"
local parts = require "art.examples.lantern.parts"
local shapes = require "art.shapes"

local GRASS, DIRT, WATER = "ij", "rs", "1"
local DEEP = 99 -- the depth of a pixel that is near no edge

local TUFTS = Canvas.grids [[
  i...i  .j..  ..i..  j.j
  .i.i.  .j.j  i.i.i  .j.
  .....  j.j.  .i.i.  ...
]]
local FLOWERS = Canvas.grids [[
  .W.  .x.  .H.
  WHW  xIx  HFH
  .W.  .x.  .H.
  .hi  ih.  .hi
]]
local PEBBLES = Canvas.grids [[
  .z..  ss..  ....  r...
  zsr.  ....  rr..  ...s
  .rq.  ..rr  ....  ....
]]
local RIPPLES = Canvas.grids [[
  .333..  ......  .22...
  3...33  .2222.  2..22.
]]
local LILY = Canvas.grid ".jjkx.\njjjxWx\nijj.x.\n.iih.."

---How far a pixel of a sheet is from the edge of the terrain, and which way that edge faces.
---@param x integer
---@param y integer
---@return number depth
---@return number south From -1 on an edge that faces north to 1 on one that faces south.
local function depth_at(x, y)
  local column, row = x // 16, y // 16
  local right, lower = x % 16 // 8, y % 16 // 8
  local u, v = 8 - math.abs(x % 16 - 7.5), 8 - math.abs(y % 16 - 7.5)
  local south = lower * 2 - 1
  if column == 3 then
    local depth = math.sqrt(u * u + v * v)
    return (row == 0 and depth < 8) and depth or DEEP, south * v / depth
  end
  local beside, beyond = column == right * 2, row == lower * 2
  if beside and beyond then
    local inward = math.sqrt((8 - u) ^ 2 + (8 - v) ^ 2)
    return 8 - inward, south * (8 - v) / inward
  end
  return beside and u or beyond and v or DEEP, beyond and south or 0
end

---Three variants of an autotile sheet.
---@param paint fun(x: integer, y: integer, depth: number, south: number): Colour?
---@param decorate fun(sheet: Canvas, random: Random, x: integer, y: integer) Marks a middle piece.
---@return Canvas
local function autotile(paint, decorate)
  local sheet = Canvas.new(64, 144):fill(function(x, y)
    return paint(x, y % 48, depth_at(x, y % 48))
  end)
  local random = Random.new(7)
  for top = 0, 96, 48 do
    decorate(sheet, random, 16, top + 16)
    decorate(sheet, random, 48, top + 16)
    decorate(sheet, random, 48, top + 32)
  end
  return sheet
end

---@param x integer
---@param y integer
---@return number offset From -1 to 1, which makes an edge uneven.
local function wobble(x, y)
  local turn = math.pi / 8
  return 0.55 * math.sin((x + y) * turn) + 0.45 * math.sin((x * 3 - y * 3) * turn + 1)
end

---Stamps a mark within a quarter of a tile, where no edge can cut it.
---@param sheet Canvas
---@param random Random
---@param mark Canvas
---@param x integer
---@param y integer
local function scatter(sheet, random, mark, x, y)
  sheet:stamp(mark, x + random:int(0, 1) * 8 + random:int(0, 8 - mark.width),
    y + random:int(0, 1) * 8 + random:int(0, 8 - mark.height))
end

local grass = Canvas.new(16 * 16, 16):fill(GRASS)
local meadow = Random.new(2)
for variant = 3, 15 do
  for _ = 0, variant % 2 do scatter(grass, meadow, meadow:pick(TUFTS), variant * 16, 0) end
end
grass:stamp(FLOWERS[1], 2, 3):stamp(FLOWERS[1], 9, 9):stamp(FLOWERS[2], 16 + 6, 5)

local flowers = Canvas.new(16 * 4, 16):fill(GRASS)
for variant = 0, 3 do
  for i, at in ipairs { { 1, 2 }, { 9, 0 }, { 5, 8 }, { 11, 9 } } do
    flowers:stamp(FLOWERS[(variant + i // 3) % 3 + 1], variant * 16 + at[1] + meadow:int(0, 2),
      at[2] + meadow:int(0, 2))
  end
end

local path = autotile(function(x, y, depth, south)
  depth = depth + wobble(x, y)
  if depth < 1.3 then return GRASS end
  if depth < 2.3 then return south > 0.3 and "j" or "i" end
  return depth < (south < -0.3 and 4 or 3.2) and "r" or DIRT
end, function(sheet, random, x, y)
  for _ = 1, 2 do scatter(sheet, random, random:pick(PEBBLES), x, y) end
end)

local water = autotile(function(x, y, depth, south)
  depth = depth + wobble(x, y) * 0.7
  local bank = 2.9 + math.max(0, -south) * 2.2
  if depth < 0.9 then return GRASS end
  if depth < 1.9 then return south > 0.3 and "j" or "h" end
  if depth < bank then return depth < bank - 1.1 and x % 4 > 0 and "q" or "o" end
  if depth < bank + 1 then return south < -0.3 and "e" or "4" end
  return depth < bank + 1.9 and "2" or WATER
end, function(sheet, random, x, y)
  scatter(sheet, random, x == 48 and y == 32 and LILY or random:pick(RIPPLES), x, y)
end)

local LEAVES = Canvas.grid [[
  hhgghijjihhgghhh
  hgghijjiiihgggh6
  gghijiiihiihgggg
  ghiiihiiihhhhggg
  ghihiiihhihhgggg
  gghhihhihhhghggg
  iggghhhhghggghij
  jihgghghgggghijj
  iiihgggggggghiji
  ihiihggggghhiiii
  iihhhhggghiiihii
  hhihhgggghihiiih
  hhhghggggghhihhi
  ghggggghgggghhhh
  gggghiihhggghghg
  ggghijjiihgggggg
]]
local LIGHTER = { g = "h", h = "i", i = "j", j = "k", ["6"] = "i" }
local DARKER = { g = "g", h = "g", i = "h", j = "i", ["6"] = "g" }

local hedge = autotile(function(x, y, depth, south)
  local leaf = LEAVES:get(x % 16, y % 16) --[[@as Colour]]
  local scallop = math.abs(math.sin((x + 0.5) * math.pi / 8)) * math.abs(south)
    + math.abs(math.sin((y + 0.5) * math.pi / 8)) * (1 - math.abs(south))
  local inside = depth - 2.4 + scallop * 2.2 - math.max(0, south) * 2
  if inside < 0 then return south > 0.3 and depth > 0.3 and parts.SHADOW or nil end
  if inside < 1 then return "ag" end
  if south > 0.3 then return inside < 4 and DARKER[leaf] or leaf end
  return inside < 3.2 and LIGHTER[leaf] or leaf
end, function(sheet, random, x, y)
  if x == 48 and y % 48 == 32 then scatter(sheet, random, Canvas.grid "x..\n..x", x, y) end
end)

-- The slabs of each variant of the floor: left, top, width and height.
local PAVINGS = {
  { { 0, 0, 16, 16 } },
  { { 0, 0, 16, 8 }, { 0, 8, 9, 8 }, { 9, 8, 7, 8 } },
  { { 0, 0, 7, 8 }, { 7, 0, 9, 8 }, { 0, 8, 16, 8 } },
  { { 0, 0, 8, 16 }, { 8, 0, 8, 9 }, { 8, 9, 8, 7 } },
}
local FLAWS = Canvas.grids [[
  c....  .....  .6...
  .cc..  cc...  666.6
  ...c.  ...e.  .6...
  ..c.c  .....  ...6.
]]

local floor = Canvas.new(16 * 16, 16):fill("Pd")
local wear = Random.new(4)
for variant = 0, 15 do
  for _, slab in ipairs(PAVINGS[variant % 4 + 1]) do
    local left, top, width, height = variant * 16 + slab[1], slab[2], slab[3] - 1, slab[4] - 1
    local tone = wear:pick { "dQ", "dQ", "Pe" }
    floor:rect(left, top, width, height, tone):rect(left + 1, top, width - 3, 1, "eQ")
      :set(left, top, "Pd"):set(left + width - 1, top + height - 1, "Pd")
      :set(left, top + height - 1, "Pd"):set(left + width - 1, top, "Pd")
  end
  if variant > 11 then
    floor:stamp(FLAWS[variant % 3 + 1], variant * 16 + wear:int(2, 9), wear:int(2, 10))
  end
end

local STONE = { "a", "P", "PQ", "Q", "QR" }
local bricks = parts.masonry(STONE, function() return 0.5 end)

-- Its corners are square, and its southern side shows two courses of its face.
local wall = autotile(function(x, y)
  local column, row, u, v = x // 16, y // 16, x % 16, y % 16
  local inner = column == 3 and row == 0
  local across = (inner or column == 0 and u < 8 or column == 2 and u >= 8)
    and math.min(u, 15 - u) or DEEP
  local down = (inner or column < 3 and row == 0) and v < 8 and v
    or (inner or column < 3 and row == 2) and v >= 8 and 11 - v or DEEP
  if down < 0 and not inner then return across == 0 and "K" or bricks(x, y) end
  local depth = inner and math.max(across, down) or math.min(across, down)
  if depth > 3 then return "Ka" end
  if depth == 0 then return down == 0 and v > 8 and "R" or "K" end
  local joint = (depth == across and y or x) % 8 == 5
  return shapes.tone(STONE, depth == 3 and 0.3 or joint and 0.3 or depth == 1 and 0.9 or 0.7)
end, function(sheet, random, x, y)
  scatter(sheet, random, Canvas.grid "aa...\n...aa", x, y)
end)

local face = Canvas.new(16 * 6, 16):fill(parts.masonry(STONE, function(_, y)
  return y < 12 and 0.5 or 0.36
end)):rect(0, 15, 16 * 6, 1, "K")
face:stamp(Canvas.grid "6.76.6\n6.6..h\nh.6...\n..h...", 20, 4)
face:stamp(Canvas.grid "a...\n.a..\n.aa.\n...a\n..a.", 70, 3)

return {
  grass = grass,
  flowers = flowers,
  path = path,
  water = water,
  hedge = hedge,
  floor = floor,
  wall = wall,
  wall_face = face,
}
