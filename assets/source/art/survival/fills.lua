-- The middles of the materials. Each is drawn in tones 1 (dark) to 5 (light) on a ground of 3.

local Canvas = require "art.canvas"
local ramp = require "art.survival.ramp"

---@alias SurvivalFill fun(random: Random, index: integer): Canvas

local fills = {}

local CLODS = Canvas.grids [[
  .444..  .....  ..555..  44...  .22...  .4444..  .4.  ....
  444442  .44..  .54444.  22...  2..22.  444444.  442  .22.
  .44422  4442.  5444442  ...44  .....2  4444442  .2.  222.
  ..222.  .22..  4444422  ...22  ......  .444422  ...  .44.
  ......  .....  .22222.  .....  ......  ..2222.  ...  ....
]]

local PORES = Canvas.grids [[
  .22.  22.  .44.  .54.  44.  .222.  5.
  2112  114  4442  4442  422  21112  42
  4114  44.  .22.  .22.  ...  .444.  ..
  .44.  ...  ....  ....  ...  .....  ..
]]

local ROCKS = Canvas.grids [[
  ..5554...  .554..  .44444..  2.....  .4444...  .54.  ....22.
  .5444444.  544442  4444443.  42....  44444442  4442  ..2244.
  544444442  444432  44433332  .422..  .4443322  .22.  2244...
  444444332  .43321  23333322  ..4422  ..22222.  ....  44.....
  244333321  ..221.  .222221.  ...2..  ........  ....  .......
  .2222211.  ......  ........  ...2..  ........  ....  .......
]]

local RIPPLES = Canvas.grids [[
  ..444...  .44..  5.  .4444..  2..  ...44.
  44222444  42244  .2  422224.  ..4  444224
  22...222  2..22  ..  2....22  ...  222..2
]]

local GLINTS = Canvas.grids [[
  .....4.  ...5  ....44.4  2....  ..4..
  ....45.  ..5.  ...44.4.  .2...  ..5..
  ...45..  .4..  ..44.4..  .422.  45554
  ..44...  4...  .44.4...  ..4.2  ..5..
  .44....  ....  44......  ..2..  ..4..
]]

local SPRIGS = Canvas.grids [[
  .554.  .44..  .54..  ..44.  .444.
  54442  4444.  5444.  .4442  44432
  44421  24442  44442  44421  .4321
  .221.  .1221  .1421  .121.  ..21.
]]

local NEEDLES = Canvas.grids [[
  ...5...  ..4..  ...4...
  ..544..  .444.  .44442.
  .54442.  44242  4424242
  4424242  21.12  .1.1.1.
  21.1.12  .....  .......
]]

---@param draw SurvivalFill
---@return fun(tones: string): SurvivalFill
local function toned(draw)
  return function(tones)
    local swaps = {}
    for index, colour in ipairs(ramp(tones)) do
      swaps[tostring(index)] = colour
    end
    return function(random, index)
      return draw(random, index):recoloured(swaps)
    end
  end
end

---Marks stay within the tile and off each other, so any middle can lie against any other.
---@param marks Canvas[]
---@param count integer
---@return SurvivalFill
local function scattered(marks, count)
  return function(random)
    local tile, placed = Canvas.new(16, 16):fill("3"), 0
    for _ = 1, count * 12 do
      local mark, free = random:pick(marks), placed < count
      local left, top = random:int(0, 16 - mark.width), random:int(0, 16 - mark.height)
      tile:stamp(mark, left, top, function(_, _, old)
        free = free and old == "3"
      end)
      if free then
        tile:stamp(mark:recoloured { ["3"] = "ground" }, left, top)
        placed = placed + 1
      end
    end
    return tile:recoloured { ground = "3" }
  end
end

---A fill of marks that are drawn elsewhere.
---@param marks Canvas[]
---@param count integer How many a tile has.
---@param tones string
---@return SurvivalFill
function fills.marked(marks, count, tones)
  return toned(scattered(marks, count))(tones)
end

fills.soil = toned(scattered(CLODS, 3))
fills.crumbs = toned(scattered(PORES, 6))
fills.rock = toned(scattered(ROCKS, 3))
fills.drift = toned(scattered(RIPPLES, 3))
fills.ice = toned(scattered(GLINTS, 2))
fills.leaves = toned(scattered(SPRIGS, 10))
fills.needles = toned(scattered(NEEDLES, 9))

fills.strata = toned(function(random)
  local tile = Canvas.new(16, 16):fill("3")
  for _, bed in ipairs { 3, 11 } do
    local swell, gap = random:range(-1.9, 1.9), random:int(2, 22)
    for x = 0, 15 do
      local y = bed + 0.5 + swell * math.sin(x * math.pi / 8)
      if math.abs(x - gap) > 1 then
        tile:set(x, y, "2"):set(x, y + 1, "4")
      end
      if bed == 3 then
        tile:set(x, y - 1, "2")
      end
    end
  end
  return tile:rect(random:int(0, 12), 7, 3, 1, "4"):rect(random:int(0, 12), 15, 2, 1, "2")
end)

---@param random Random
---@param index integer
---@return Canvas
local function bark(random, index)
  local tile = Canvas.new(16, 16):fill("3")
  for _, furrow in ipairs { 1, 5, 9, 13 } do
    local bend, from, gap = random:pick { -1, 1 }, random:int(2, 8), random:int(1, 18)
    for y = 0, 15 do
      local x = furrow + (y >= from and y < from + 6 and bend or 0)
      if math.abs(y - gap) > 1 then
        tile:set(x, y, "2"):set(x + 1, y, "4")
      end
    end
  end
  if index == 6 then
    tile:stamp(Canvas.grid ".22.\n2114\n2125\n2125\n.45.", 6, 5)
  end
  return tile
end

fills.bark = toned(bark)
fills.bough = toned(function(random, index)
  return bark(random, index):turned()
end)

---Bevelled blocks in a running bond. One that crosses the tile's border keeps the ground tone.
---@param width integer
---@param height integer
---@param wear integer How many scratches a tile has.
---@return SurvivalFill
local function bond(width, height, wear)
  return function(random)
    local tile = Canvas.new(16, 16, true)
    for top = 0, 15, height do
      for left = top // height % 2 * width // 2, 15, width do
        local body = left + width <= 16 and random:pick { "3", "3", "4", "2" } or "3"
        if width == 16 then
          body = "3"
        end
        tile:rect(left, top, width, height, "1"):rect(left, top, width - 1, height - 1, body)
        tile:rect(left, top, width - 2, 1, "4"):rect(left, top, random:int(1, 3), 1, "5")
        if height > 4 then
          tile
            :rect(left, top + 1, 1, height - 3, "4")
            :rect(left + 1, top + height - 2, width - 2, 1, "2")
          tile:rect(left + width - 2, top + 1, 1, height - 2, "2")
        end
      end
    end
    for _ = 1, wear do
      tile:rect(random:int(0, 12), random:int(0, 15), random:int(2, 4), 1, function(_, _, old)
        return old == "3" and "2" or nil
      end)
    end
    return tile
  end
end

-- Boards run on for several tiles, since a joint in each would make them look like bricks.
fills.planks = toned(function(random, index)
  local tile = Canvas.new(16, 16):fill("3")
  for board = 0, 3 do
    local top = board * 4
    tile:rect(0, top, 16, 1, "4"):rect(0, top + 3, 16, 1, "1")
    tile:rect(random:int(0, 9), top + random:int(1, 2), random:int(3, 7), 1, "2")
    if board == index * 3 % 5 then
      local x = random:pick { 3, 4, 11, 12 }
      tile:rect(x, top, 1, 3, "1"):rect(x + 1, top, 1, 3, "5")
      tile:set(x - 2, top + 1, "1"):set(x + 3, top + 1, "1")
    end
  end
  return tile
end)
fills.blocks = toned(bond(16, 8, 4))
fills.bricks = toned(bond(8, 4, 0))

local NUGGETS = Canvas.grids [[
  .443..  .43..  ..44..  43.  .4432.
  454321  45321  .45432  321  453321
  433221  3221.  443321  .1.  .3221.
  .2221.  .11..  32221.  ...  ..11..
  ..11..  .....  .111..  ...  ......
]]

local GEMS = Canvas.grids [[
  ..4...  .4...  .4443.  .5.  ..43..
  .453..  453..  455332  432  .4532.
  45332.  3321.  133221  .21  .4321.
  .3221.  .21..  .1321.  ...  .321..
  ..21..  .....  ..11..  ...  ..1...
]]

-- Where nuggets lie, as x and y. Uneven, so that a seam of ore shows no rows.
local VEINS = {
  { 1, 2, 9, 5, 3, 10 },
  { 8, 1, 1, 6, 9, 10 },
  { 4, 1, 10, 6, 1, 8, 7, 11 },
  { 2, 3, 9, 2, 6, 9 },
}

---Sets nuggets in a rock.
---@param rock SurvivalFill
---@param tones string
---@param cut boolean? Whether they are gems.
---@return SurvivalFill
function fills.ore(rock, tones, cut)
  local nuggets = toned(function(random)
    local tile = Canvas.new(16, 16)
    local vein = random:pick(VEINS)
    for at = 1, #vein, 2 do
      tile:stamp(random:pick(cut and GEMS or NUGGETS), vein[at], vein[at + 1])
    end
    return tile
  end)(tones)
  return function(random, index)
    return rock(random, index):stamp(nuggets(random, index), 0, 0)
  end
end

---Lets patches of moss or frost grow on a fill.
---@param rock SurvivalFill
---@param tones string
---@return SurvivalFill
function fills.patched(rock, tones)
  local patch = toned(scattered(
    Canvas.grids [[
    .555...  .55.  ..55.5
    5444455  5444  554444
    44.4444  .4.4  4.44.4
    4...4.4  ....  ..4...
  ]],
    1
  ))("_ _ _ " .. tones)
  return function(random, index)
    local tile = rock(random, index)
    return index % 4 == 0 and tile or tile:stamp(patch(random, index), 0, 0)
  end
end

return fills
