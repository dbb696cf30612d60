-- The large things in the structures: statues, standing stones, tombs, sails and the like.

local Canvas = require "art.canvas"
local Random = require "art.random"
local props = require "art.survival.ruin_props"
local relief = require "art.survival.relief"

local images = {}

-- Left halves: a hooded warden with a lamp, and a horned beast that sits on guard.
local WARDEN, BEAST = table.unpack(Canvas.grids [[
  ..........55  .5..........
  ........5554  .54.........
  .......55444  .54.........
  ......554444  .554........
  ......544333  .4554.......
  .....5443211  ..4554......
  .....5432111  ...4454.5555
  .....5421111  ....44455444
  .....5421671  .5554354444.
  .....5421111  ..4324544445
  .....4432111  ...333411445
  .....3443211  .....3467145
  ....42344321  .....4441145
  ..5554234433  .....3444454
  .55444423322  ......344454
  .54444444334  .....5234454
  554443444444  ....54423411
  544434544344  ....54442341
  544434544325  ...544443222
  544345443256  ...545444333
  544345432567  ...544544544
  444344432567  ...434454454
  444334444256  ...543445445
  344433455425  ...544344544
  244443344553  ..2544234454
  .24444433332  .55254423444
  .42344432444  554254442344
  .54222224544  544254442233
  .54434524544  544254442122
  .54434524543  444244432122
  .54434534543  344244432122
  .54434534543  .33254442122
  554345434543  554554444212
  544345434443  543525252212
  544345434443  555555555555
  443344333433  544444444444
  555555555555  .22222222222
  544444444444  .54444444444
  .22222222222  .54324324324
  .54444444444  .54444444444
  .54324324324  .43333333333
  .44333333333  555555555555
  555555555555  444444444444
  433333333333  333333333333
]])
WARDEN, BEAST = relief.whole(WARDEN), relief.whole(BEAST:set(11, 8, "4"))

---@param picture Canvas
---@param tones string
---@param moss? string
---@return Canvas
local function statue(picture, tones, moss)
  picture = relief.toned(picture, tones)
  return relief.standing(moss and relief.mossy(picture, Random.new(5), moss) or picture)
end

images.warden_statue = statue(WARDEN, relief.STONE, "j i h")
images.tide_statue = statue(WARDEN, relief.SEA, "x w v")
images.ember_statue = statue(WARDEN, relief.EMBER)
images.tomb_statue = statue(BEAST, relief.SAND)
images.shrine_statue = statue(BEAST, relief.JADE, "Z l J")

local RUNES = Canvas.grids [[
  ...6...  .66666.  6..6..6
  ..676..  6.....6  6..7..6
  .6.6.6.  6.676.6  .6.6.6.
  6..6..6  6.6...6  ..676..
  ...6...  6.6666.  ...6...
  ..6.6..  6......  ..6.6..
  .6...6.  .666666  ...6...
]]

---A rough upright stone, with cracks, and a rune for each 16 pixels of its height.
---@param seed integer
---@param width number
---@param height integer
---@return Canvas
local function menhir(seed, width, height)
  local random, mask, left, right = Random.new(seed), Canvas.new(40, height), 0, 0
  for y = 0, height - 1 do
    if y % 6 == 0 then
      left, right = random:range(-1, 1), random:range(-1, 1)
    end
    local half = width / 2 * math.min(1, 0.35 + y / 12) * (0.75 + 0.25 * y / height)
    mask:rect(20 - half + left, y, 2 * half - left + right, 1, "3")
  end
  local stone = relief.rounded(mask)
  for _ = 1, height // 5 do
    local x, y = random:int(8, 30), random:int(4, height)
    stone:stamp(Canvas.grid "22...\n4.22.\n..4.2", x, y, function(_, _, old)
      return old and tostring(math.max(tonumber(old) - 1, 1))
    end)
  end
  for y = 12, height - 16, 13 do
    local rune = RUNES[(y + seed) % 3 + 1]
    stone:stamp(rune, 16, y + 1, "2"):stamp(rune, 16, y)
  end
  return stone
end

images.tall_menhir = statue(menhir(1, 26, 74), relief.STONE, "j i h")
images.short_menhir = statue(menhir(2, 22, 40), relief.STONE, "j i h")

local trilithon =
  Canvas.new(110, 108):stamp(menhir(3, 27, 100), 0, 8):stamp(menhir(7, 27, 100), 70, 8)
local lintel = Canvas.new(110, 20):stroke({ 12, 10, 55, 9, 98, 11 }, 8.5, "3")
trilithon:stamp(lintel, 0, 3, function(_, _, old)
  return old and "1"
end)
lintel = lintel:shaded(function(x, y)
  local wave = math.floor(1.5 * math.sin(x / 5) + math.sin(x / 2.3))
  return not lintel:get(x, y - 2) and "5" or y + wave < 8 and "4" or y + wave > 14 and "2" or nil
end)
for i, rune in ipairs(RUNES) do
  lintel:stamp(rune, 20 + i * 16, 8, "2"):stamp(rune, 20 + i * 16, 7)
end
images.trilithon = statue(trilithon:stamp(lintel, 0, 0), relief.STONE, "j i i h")

---A great ring with rays and three runes, for the wall behind an altar.
---@return Canvas
local function sun_wheel()
  local wheel = Canvas.new(78, 78):fill(function(x, y)
    local dx, dy = x - 38.5, y - 38.5
    local far, angle = math.sqrt(dx * dx + dy * dy), math.atan(dy, dx)
    local ray, lit = (angle / math.pi * 8) % 1, dx + dy < 0
    if far > 30 then
      return far < 39 - 18 * math.abs(ray - 0.5) and (ray < 0.5 and "4" or "3") or nil
    elseif far > 28 or far > 20 and far < 22 then
      return lit == (far > 28) and "5" or "2"
    elseif far >= 22 then
      return far > 23.5 and far < 26.5 and ray > 0.3 and ray < 0.7 and "6" or lit and "4" or "3"
    end
    return far < 4 and "7"
      or far < 6 and "6"
      or far > 7 and far < 8.5 and "3"
      or far > 18 and "1"
      or "2"
  end)
  for i, at in ipairs { { 35, 22 }, { 24, 42 }, { 47, 42 } } do
    wheel:stamp(RUNES[i], at[1], at[2])
  end
  return wheel
end

images.jade_wheel = statue(sun_wheel(), relief.JADE)
images.tide_wheel = statue(sun_wheel(), relief.SEA)
images.ember_wheel = statue(sun_wheel(), relief.EMBER)
images.gold_wheel = statue(sun_wheel(), "n L F G H 6 9")

local COFFIN = relief.whole(Canvas.grid [[
  ......55555555555555
  ....5544444444444466
  ..554444444444444467
  55555555555555555555
  44444444444444444444
  .1111111111111111111
  .5443222222223544444
  .5442333333334544664
  .5442363636364546447
  .5442333333334544664
  .5443444444444544444
  .4333333333333333333
  55555555555555555555
  43333333333333333333
]])
images.stone_coffin = statue(COFFIN, relief.STONE)
images.gilded_coffin = statue(COFFIN, "n L F G H 1 4")

local cart = relief.whole(Canvas.grid [[
  555555555555
  433333333333
  .11111111111
  .5M544444544
  .544544M4544
  ..5454444544
  ..4M44444444
  ...333333333
  ....1551....
  ...154451111
  ...141141...
  ...133331...
  ....1221....
]])
local load = Canvas.new(24, 20):ellipse(9, 6, 6, 4, "T"):ellipse(16, 6, 5, 3, "U")
for i, at in ipairs { { 6, 3 }, { 10, 2 }, { 14, 4 }, { 18, 4 } } do
  load:stamp(Canvas.grid(i % 2 == 0 and "HG\nGF" or "XV\nVU"), at[1], at[2])
end
images.mine_cart = statue(load:stamp(cart, 0, 5):rect(0, 18, 24, 2, "_"), relief.IRON):stamp(
  props.mine_rails:cropped(0, 0, 16, 16),
  16,
  16
)

local pot =
  relief.toned(relief.rounded(Canvas.new(20, 16):ellipse(10, 7, 9.5, 7, "3")), "K a P Q R")
pot:rect(0, 0, 20, 2, "_"):rect(1, 2, 18, 2, "R"):rect(3, 1, 14, 2, "8"):rect(6, 0, 3, 1, "9")
images.cauldron = relief.standing(pot:rect(3, 12, 2, 4, "P"):rect(15, 12, 2, 4, "P"))

local anchor = Canvas.new(28, 30):ellipse(14, 4, 4, 4, "3"):ellipse(14, 4, 2, 2, "_")
anchor:rect(12, 7, 4, 22, "3"):rect(6, 10, 16, 3, "3")
anchor:stroke({ 2, 19, 4, 24, 9, 27, 14, 28, 19, 27, 24, 24, 26, 19 }, 2, "3")
images.ship_anchor = statue(relief.rounded(anchor), "K nP pQ MQ OR", "7 6 g")

local wheel = Canvas.new(24, 28):rect(10, 12, 4, 16, "2"):ellipse(12, 11, 9, 9, "4")
wheel:ellipse(12, 11, 6.5, 6.5, "_"):rect(10, 12, 4, 6, "2")
for spoke = 0, 3 do
  local dx, dy = 11 * math.cos(spoke * math.pi / 4), 11 * math.sin(spoke * math.pi / 4)
  wheel:stroke({ 12 - dx, 11 - dy, 12 + dx, 11 + dy }, 0.8, "5")
end
images.ship_wheel = statue(wheel:ellipse(12, 11, 2, 2, "6"), relief.WOOD)

---@param count integer
---@param draw fun(phase: number): Canvas
---@return Canvas
local function frames(count, draw)
  local drawn = {}
  for frame = 1, count do
    drawn[frame] = draw(2 * math.pi * frame / count)
  end
  return Canvas.strip(drawn)
end

images.torn_sail = frames(4, function(phase)
  local sail = Canvas.new(112, 80):fill(function(x, y)
    local across = x - 56 - y / 40 * math.sin(phase + y / 14) - 5 * math.sin(y / 24)
    local hem = 58 + 9 * math.sin(across / 9) + 7 * math.abs(across / 4 % 2 - 1) - across / 5
    local rip = (across - 30 + y / 4) ^ 2 / 9 + (y - 36) ^ 2 / 150
    local hole = math.min(((across + 19) / 5) ^ 2 + ((y - 30) / 9) ^ 2, rip)
    if y < 5 or y > hem or math.abs(across) > 44 or hole < 1 then
      return nil
    end
    local fold = math.sin(across / 3.5 + y / 30) + (hole < 1.6 and -2 or 0) + (y < 9 and -1 or 0)
    local tones = (across + 44) // 12.6 % 2 == 1 and { "A", "LB", "MB" } or { "rV", "sY", "zY" }
    return tones[fold > 0.3 and 3 or fold > -0.75 and 2 or 1]
  end)
  sail = sail:rect(6, 2, 100, 1, "r"):rect(6, 3, 100, 2, "p"):outlined("m")
  return Canvas.new(112, 80):stamp(props.ship_mast, 48, 64):stamp(sail, 0, 0)
end)

---@param tones string
---@return Canvas
local function banner(tones)
  return frames(4, function(phase)
    local cloth = Canvas.new(16, 32)
    for y = 3, 29 do
      local sway = math.floor(y / 24 * math.sin(phase + y / 6) + 0.5)
      for x = 3, 12 do
        local emblem = RUNES[1]:get(x - 4, y - 9) and "6"
        local tone = emblem
          or (y == 5 or y == 20) and "6"
          or x == 3 and "4"
          or x > 10 and "2"
          or "3"
        cloth:set(x + sway, y, y < 24 + math.abs(x - 7.5) * 1.3 and tone or nil)
      end
    end
    return relief.toned(cloth, tones):rect(1, 1, 14, 1, "r"):rect(1, 2, 14, 1, "o"):outlined("K")
  end)
end

images.red_banner, images.blue_banner = banner "m A B C D G", banner "a b c d e s"

images.beacon_lens = frames(6, function(phase)
  local lens = Canvas.new(26, 42):ellipse(13, 19, 11, 15, function(x, y)
    local glare = math.abs(x - 12.5 - 7 * math.sin(phase)) + math.abs(y - 19) / 2.5
    return y % 4 == 0 and (glare < 6 and "H" or "F")
      or glare < 4 and "W"
      or glare < 8 and "I"
      or "H"
  end)
  local brass = relief.whole(Canvas.grid [[
    ..5555555
    544444444
    .22222222
    .....5443
    .....5443
    .....5443
    ..5555555
    544444444
    433333333
  ]])
  brass = relief.toned(brass, "m L F G H")
  return relief.standing(lens:stamp(brass, 4, 33):stamp(brass:cropped(0, 0, 18, 3), 4, 3))
end)

images.great_hearth = frames(4, function(phase)
  local mask = Canvas.new(62, 78)
  for y = 0, 77 do
    local half = y < 20 and 11 or math.min(11 + (y - 20) * 0.9, 30)
    mask:rect(31 - half, y, 2 * half, 1, "3")
  end
  local hearth = relief.rounded(mask):shaded(function(x, y)
    return (y % 6 == 5 or (x + y // 6 * 5) % 10 == 0) and "1" or nil
  end)
  hearth = relief.toned(hearth, "m n L M N"):rect(1, 42, 60, 2, "R"):rect(1, 44, 60, 2, "P")
  hearth:ellipse(31, 70, 22, 21, "V"):ellipse(31, 70, 19, 18, function(x, y)
    local heat = y
      - 60
      + 4 * math.sin(x / 2.2 + phase)
      + 3 * math.sin(x / 3.7 - phase)
      - math.abs(x - 31) / 3
    return heat > 10 and "I" or heat > 6 and "H" or heat > 2 and "G" or heat > -2 and "C" or "m"
  end)
  return relief.standing(hearth:rect(7, 74, 48, 1, "X"):rect(7, 75, 48, 3, "T"))
end)

return images
