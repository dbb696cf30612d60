-- What the structures are built of: masonry, roofs, pillars and timbers.

local Canvas = require "art.canvas"
local Random = require "art.random"
local fills = require "art.survival.fills"
local ground = require "art.survival.ground"
local relief = require "art.survival.relief"

local WORN, SQUARE = { radius = 3, rough = 1 }, { radius = 2, rough = 0 }

---@param draw SurvivalFill
---@param tones string
---@return SurvivalFill
local function toned(draw, tones)
  return function(random, index)
    return relief.toned(draw(random, index), tones)
  end
end

---Courses of uneven stones. A stone that crosses the tile's border keeps the ground tone.
---@type SurvivalFill
local function ashlar(random)
  local tile = Canvas.new(16, 16):fill("3")
  for course, top in ipairs { 0, 5, 11 } do
    local height, first = course == 2 and 6 or 5, random:int(1, 3) + course % 2 * 3
    local second = first + random:int(6, 8)
    tile:rect(first, top, second - first, height, random:pick { "2", "3", "4" })
    tile:rect(0, top, 16, 1, "4"):rect(0, top + height - 1, 16, 1, "1")
    for _, joint in ipairs { first, second } do
      tile:rect(joint, top, 1, height, "1"):rect(joint + 1, top, random:int(1, 3), 1, "5")
      tile:set(joint - 1, top + height - 2, "1"):set(joint + 1, top + 1, "4")
    end
    tile:rect(random:int(0, 13), top + 2, 2, 1, function(_, _, old)
      return old == "3" and "2" or nil
    end)
  end
  return tile
end

---@type SurvivalFill
local function cracked(random, index)
  local tile = ashlar(random, index)
  for _, x in ipairs { 4, 11 } do
    for y = 0, 15 do
      x = x + random:int(-1, 1)
      tile:set(x, y, "6"):set(x + 1, y, y % 3 == 0 and "5" or nil)
    end
  end
  return tile
end

local GLYPHS = Canvas.grids [[
  ..111..  .11....  1.1.1.1  ..111..  ...1...  1.....1  .11111.  ..1.1..  11111..
  .1...1.  111....  .1.1.1.  .1...1.  .1.1.1.  11...11  1..1..1  ...1...  1...1..
  1..1..1  .11111.  .......  ..111..  ..111..  .11111.  .11111.  .11111.  1.1.1.1
  .1...1.  ..11111  1.1.1.1  1111111  1111111  ..1.1..  ...1...  1.111.1  1.111.1
  ..111..  ..111..  .1.1.1.  ...1...  ..111..  ..111..  ..1.1..  ..111..  1.....1
  ...1...  ..1.1..  .......  ...1...  .1.1.1.  ...1...  .1...1.  .1...1.  1111111
  ..1.11.  .11.11.  1111111  ...1...  ...1...  .......  1.....1  .......  .......
]]

---A frieze, with a sign cut in each tile.
---@type SurvivalFill
local function frieze(_, index)
  local tile = Canvas.new(16, 16):fill("3"):rect(0, 0, 16, 1, "5"):rect(0, 15, 16, 1, "1")
  tile:rect(0, 1, 16, 1, "6"):rect(0, 2, 16, 1, "2"):rect(0, 13, 16, 1, "4"):rect(0, 14, 16, 1, "6")
  return tile:rect(15, 4, 1, 8, "2"):stamp(GLYPHS[index], 5, 5, "5"):stamp(GLYPHS[index], 4, 4)
end

local SKULL = Canvas.grid [[
  .7776.
  777766
  717616
  776166
  .7666.
  .6.6..
]]

---Arched niches, most with a skull or two.
---@type SurvivalFill
local function niches(random, index)
  local tile = ashlar(random, index):ellipse(8, 8, 7, 6, "1"):rect(1, 8, 14, 6, "1")
  tile:rect(1, 14, 14, 1, "5")
  for _, x in ipairs(({ { 5 }, { 2, 8 }, { 3 }, {} })[index % 4 + 1]) do
    tile:stamp(SKULL, x, 8)
  end
  return tile
end

---@type SurvivalFill
local function thatch(random)
  local tile = Canvas.new(16, 16):fill("3")
  for top = 0, 8, 8 do
    for x = 0, 15 do
      tile:rect(x, top, 1, random:int(1, 2), "2"):set(x, top, x % 3 == 0 and "1" or nil)
      tile:rect(x, top + random:int(3, 5), 1, 3, random:pick { "4", "4", "3", "5" })
    end
  end
  return tile
end

---Rows of rounded shingles, or of scales.
---@type SurvivalFill
local function shingles(random)
  local tile = Canvas.new(16, 16, true):fill("3")
  for row = 0, 3 do
    for left = row % 2 * 4, 15, 8 do
      local shingle = Canvas.grid "12222222\n14555431\n21444312\n32111123"
      local plain = left > 8 or random:int(1, 3) > 1
      tile:stamp(
        plain and shingle:recoloured { ["4"] = "3", ["5"] = "4" } or shingle,
        left,
        row * 4
      )
    end
  end
  return tile
end

---@type SurvivalFill
local function plaster(random, index)
  local tile = Canvas.new(16, 16):fill("3")
  for _ = 1, 3 do
    tile:rect(random:int(0, 11), random:int(0, 15), random:int(2, 5), 1, random:pick { "2", "4" })
  end
  local bare = Canvas.grid ".1111..\n1221221\n4111114\n.41224.\n..444.."
  return index % 4 == 2 and tile:stamp(bare, random:int(1, 8), random:int(1, 10)) or tile
end

---Embers glow in some of the joints.
---@type SurvivalFill
local function smouldering(random, index)
  local cx, cy = random:int(4, 11), random:int(4, 11)
  return ashlar(random, index):shaded(function(x, y, colour)
    local far = math.abs(x - cx) + math.abs(y - cy)
    return colour == "1" and index % 3 ~= 1 and (far < 4 and "7" or far < 7 and "6") or nil
  end)
end

---@type SurvivalFill
local function facets(random)
  local tile = Canvas.new(16, 16):fill("2")
  local gem = Canvas.grid "...5...\n..554..\n.55443.\n5544433\n.44332.\n..431..\n...1..."
  for _, at in ipairs { { 0, 0 }, { 8, 1 }, { 4, 5 }, { 0, 9 }, { 9, 9 } } do
    local dim = random:int(1, 3) == 1
    local swaps = dim and { ["5"] = "4", ["4"] = "3" } or {}
    tile:stamp(gem:recoloured(swaps), at[1], at[2])
  end
  return tile
end

local OLD, OLD_EDGE = toned(ashlar, "aP TQ UQ VQ XR"), "K P TQ VQ XR YS"
local SAND_EDGE = "L qM qO Os s z"
local THATCH, SHINGLES = toned(thatch, "p q rF rG sH"), toned(shingles, "m AL LM M NO")

local images = {
  ancient_brick = ground(OLD, OLD_EDGE, WORN),
  mossy_brick = ground(
    fills.patched(toned(ashlar, "aE gT UQ V6 X7"), "h i"),
    "K gP gT V6 X7 Y9",
    { radius = 3, cap = "j i hi h gT gU" }
  ),
  cracked_brick = ground(toned(cracked, "aP TQ UQ VQ XR K"), OLD_EDGE, WORN),
  skull_niches = ground(toned(niches, "aK TQ UQ VQ XR Xs Yz"), OLD_EDGE, WORN),
  tomb_brick = ground(fills.blocks "Lq rO rs s z", SAND_EDGE, SQUARE),
  tomb_frieze = ground(toned(frieze, "L q rs s z 6"), SAND_EDGE, SQUARE),
  shrine_brick = ground(
    fills.patched(toned(ashlar, "E gU 6U 6V 7X"), "J l"),
    "E g gU 6V 7X 9",
    WORN
  ),
  shrine_frieze = ground(toned(frieze, "E gU 6U 6V 7X FG"), "E g gU 6V 7X 9", SQUARE),
  tide_brick = ground(
    fills.patched(toned(ashlar, "bg c6 d6 e7 f8"), "v w"),
    "a bg c6 e7 f8 4",
    WORN
  ),
  tide_frieze = ground(toned(shingles, "bg c6 6 7 9"), "a bg c6 e7 f8 4", SQUARE),
  ember_brick = ground(toned(smouldering, "K mP nP tT uU A F"), "K Km mP tT uU wV", SQUARE),
  old_planks = ground(fills.planks "n pU pV qV rX", "m n pU qV rX sX", WORN),
  hull_planks = ground(fills.patched(fills.planks "m no o op q", "g h"), "K m n op p q", WORN),
  straw_roof = ground(THATCH, "o p q rG sH I", { radius = 2, rough = 0, top = "q rG" }),
  shingle_roof = ground(SHINGLES, "m A L M N O", { radius = 2, rough = 0, top = "L M" }),
  white_plaster = ground(toned(plaster, "V YS SW W W"), "Q R YS W W W", SQUARE),
  red_plaster = ground(toned(plaster, "A B BC C D"), "A AB B C D y", SQUARE),
  amethyst = ground(toned(facets, "t tu uv wR xS"), "K t u vR xS W", { radius = 5, rough = 2 }),
}

---Cuts a fill along its diagonal, for the ends of a roof or a hull.
---@param name string
---@param fill SurvivalFill
---@param line string
---@param lit string
---@param under? boolean The upper half is kept, and not the lower.
local function mitre(name, fill, line, lit, under)
  local left = fill(Random.new(10), 1):shaded(function(x, y)
    local depth = under and x - y or x + y - 15
    return depth < 0 and "_" or depth == 0 and line or depth < 3 and lit or nil
  end)
  images[name .. "_left"], images[name .. "_right"] = left, relief.flipped(left)
end

mitre("straw_eave", THATCH, "o", "sH")
mitre("shingle_eave", SHINGLES, "m", "NO")
mitre("tomb_slope", fills.blocks "Lq rO rs s z", "L", "z")
mitre("hull_curve", fills.planks "m no o op q", "K", "n", true)

-- The left halves of the top, the middle and the foot of an upright.
local PILLAR = Canvas.grids [[
  15555555  ..154534  ..154534
  14444444  ..154534  ..154534
  11222222  ..154534  ..154534
  .1545545  ..154534  ..154534
  .1414414  ..154534  ..154534
  .1344344  ..154534  ..154534
  ..122222  ..154534  ..154534
  ..155555  ..154534  ..154534
  ..122222  ..154534  ..154534
  ..154534  ..154534  ..122222
  ..154534  ..154534  .1555555
  ..154534  ..154534  .1443444
  ..154534  ..154534  .1222222
  ..154534  ..154534  15555555
  ..154534  ..122323  14444434
  ..154534  ..155555  13333333
]]

local POST = Canvas.grids [[
  44444444  ....1544  ....1544
  33333333  ....1544  ....1544
  14311222  ....1534  ....1534
  .1431544  ....1534  ....1534
  ..143544  ....1543  ....1544
  ...14544  ....1543  ....1544
  ....1544  ....1544  ....1543
  ....1534  ....1544  ....1543
  ....1534  ....1444  ....1544
  ....1544  ....1544  ....1544
  ....1RQQ  ....1544  ....1544
  ....1QPP  ....1534  ....1RQQ
  ....1544  ....1534  ....1QPP
  ....1543  ....1544  ...15444
  ....1543  ....1544  ...14434
  ....1544  ....1544  ...13333
]]

---An edge sheet for an upright one tile wide, which gets its top and its foot by autotiling.
---@param halves Canvas[]
---@param tones string
---@return Canvas
local function upright(halves, tones)
  local sheet = Canvas.new(64, 48)
  for row, half in ipairs(halves) do
    for column = 0, 3 do
      sheet:stamp(relief.whole(column == 3 and halves[2] or half), column * 16, row * 16 - 16)
    end
  end
  return relief.toned(sheet, tones)
end

images.stone_pillar = upright(PILLAR, relief.STONE)
images.tomb_pillar = upright(PILLAR, relief.SAND)
images.shrine_pillar = upright(PILLAR, relief.JADE)
images.tide_pillar = upright(PILLAR, relief.SEA)
images.ember_pillar = upright(PILLAR, relief.EMBER)
images.timber_post = upright(POST, relief.WOOD)

return images
