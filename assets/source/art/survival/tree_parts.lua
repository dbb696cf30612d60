-- The wood and the leaves that trees are put together from, in the colours of their blocks.

local Canvas = require "art.canvas"
local Random = require "art.random"
local fill = require("art.survival.part_sheets").fill
local layout = require "tree_layout"
local ramp = require "art.survival.ramp"
local shapes = require "art.shapes"
local twigs = require "art.survival.twigs"

local BARKS = { ramp "m n op pq q r", ramp "m n pT qV qX rX", ramp "K m n o p q" }

-- By leaf type and hue, from dark to light.
local LEAVES = {
  {
    "E g g6 h6 7 8",
    "E g h hi i7 j8",
    "E g h i ij jk",
    "g gh hi i j k",
    "g h i j jk kI",
    "g gh hi iG jH HI",
    "n p qF FG G H",
    "m nL LM MN NO OG",
  },
  {
    "aE E gd J6 6 7",
    "aE E EJ J6 l7 Z8",
    "aE E J Jl l lZ",
    "E EJ J l Z Zk",
    "E J Jl lZ Z k",
    "E J l Z Zk kI",
    "E Jg hi ij jH kH",
    "E gh hi iG jG kH",
  },
  {
    "a bg gd d6 e7 f8",
    "aE E g g6 6 7",
    "aE E g gh h6 7i",
    "E Eg g h hi 7j",
    "E Eg gh h i ij",
    "E g h hi ij jk",
    "E g hp iq ir jG",
    "m gp hF qG rG sH",
  },
}

local AUTUMN = { [layout.AUTUMN] = "o pF F FG G H", [layout.AUTUMN + 1] = "mA AL BL BM CF DG" }

local BLOSSOM = Canvas.grids [[
  ..W......  .....Wx..  .........
  .WHW..xW.  .xW.WHW..  ...Wx....
  ..x..WHW.  WHW..x...  ..WHW....
  ......x..  .x.......  ...x..W..
  ...W.....  .....W...  .....WHx.
  ..WHx....  ....xHW..  .Wx...x..
  ...x.....  .....x...  .........
]]

local SPRIGS = {
  Canvas.grids [[
    .++..  ..++.  .+++  ++..
    ++++.  +++++  +++-  +++.
    -++-.  -+-+-  ---.  -++-
    .--..  .-.-.  ....  .--.
  ]],
  Canvas.grids [[
    ...+++  +++...  .++.
    .++++-  -++++.  ++++
    +++--.  .--+++  -++-
    +--...  ...--+  .++.
    -.....  .....-  .--.
  ]],
}

local FRUIT = Canvas.grids [[
  ...m...  ...m...  ...m...
  .AAmAA.  ..LmL..  ..AmA..
  ADzCCBA  .LIHGL.  .AyxwA.
  ADCCCBA  .LHHGL.  AyxxwvA
  ACCCBBA  LHHGGFL  AxxwwvA
  .ABBBA.  LHGGFFL  .AwwvA.
  ..AAA..  .LFFFL.  ..AvA..
  .......  ..LLL..  ...A...
]]

local images = {}

---Round wood with furrows in it.
---@param bark Colour[]
---@param across number From 0 at its left to 1 at its right.
---@param x integer From its middle.
---@param y integer
---@param shadow integer How many tones darker.
---@return Colour
local function bark_at(bark, across, x, y, shadow)
  local tone = across < 0.16 and 6 or across < 0.4 and 5 or across < 0.68 and 4 or 3
  if across > 0.88 then
    tone = 2
  elseif tone < 6 and x % 3 == 0 and (y + x * 7) % 16 < 9 then
    tone = tone - 1
  end
  return bark[math.max(1, tone - shadow)]
end

fill(images, layout.trunks, function(cell, width, row)
  cell:rect(0, 0, width, cell.height, function(x, y)
    local across = width > 1 and x / (width - 1) or 0
    return bark_at(BARKS[(row - 1) % 3 + 1], across, x - width // 2, y, row > 3 and 2 or 0)
  end)
end)

fill(images, layout.roots, function(cell, width, bark)
  local height = math.min(11, 2 + width * 0.7)
  for y = math.ceil(11 - height), cell.height - 1 do
    local flare = math.floor(math.min(1, 1 - (10 - y) / height) ^ 2.5 * math.min(6, width * 0.45))
    local left, span = 18 - width // 2 - flare, width + 2 * flare
    cell:rect(left, y, span, 1, function(x)
      return bark_at(BARKS[bark], (x - left) / math.max(1, span - 1), x - 18, y + 37, 0)
    end)
  end
end)

for size, grid in ipairs(layout.branches) do
  fill(images, grid, function(cell, column, bark)
    local curve, thickness = (column - 1) // layout.THICKNESSES, (column - 1) % layout.THICKNESSES
    local length, bend = layout.LENGTHS[size], curve / (layout.CURVES - 1)
    local across, up = layout.tip(length, curve + 1)
    local knee_x, knee_y = across * (0.5 + 0.5 * bend), up * (0.6 - 0.65 * bend)
    local girth = 0.8 + (0.25 + thickness * 0.75) * math.min(1, 0.3 + length / 30)
    for step = 0, 60 do
      local t = step / 60
      local x = grid.x + 2 * t * (1 - t) * knee_x + t * t * across
      local y = grid.h - grid.y - 2 * t * (1 - t) * knee_y - t * t * up
      local radius = math.max(0.75, girth * (1 - 0.55 * t))
      cell:ellipse(x, y, radius, radius, "K")
      if step == 27 and length > 10 then
        cell:stroke({ x, y, x + length * 0.08, y - length * 0.3 }, 0.5 + girth / 4, "K")
      end
    end
    return cell:shaded(function(x, y)
      local under = not cell:get(x, y + 1) or not cell:get(x + 1, y)
      return BARKS[bark][under and 2 or cell:get(x, y - 1) and 3 or 5]
    end)
  end)
end

fill(images, layout.vines, function(cell, column)
  for y = 0, cell.height - 1 do
    local x = 3.5 + math.sin(y / 6 + column * 2) * 1.2
    cell:set(x, y, "J")
    if y % 4 == column then
      cell:rect(x + (y % 8 < 4 and 1 or -2), y, 2, 2, y % 8 < 4 and "l" or "lZ")
    end
  end
end)

fill(images, layout.fruit, function(_, column)
  return FRUIT[column]
end)

fill(images, layout.blossom, function(_, column)
  return BLOSSOM[column]
end)

for size, grid in ipairs(layout.twigs) do
  fill(images, grid, function(cell, column, bark)
    local tones = table.move(BARKS[bark], 2, 4, 1, {})
    twigs(cell, Random.new(size * 10 + column), grid.x, grid.h - grid.y, layout.CROWNS[size], tones)
  end)
end

---@param leaves Canvas
---@param depth number
---@return Canvas snow What would lie on them.
local function snow_on(leaves, depth)
  local snow = Canvas.new(leaves.width, leaves.height)
  for x = 0, leaves.width - 1 do
    local top, across = 0, 2 * x / leaves.width - 1
    while top < leaves.height and not leaves:get(x, top) do
      top = top + 1
    end
    local deep = math.max(1, depth * (1 - across * across) + math.sin(x * 0.9) * 1.2)
    snow:rect(x, top, 1, deep, function(_, y)
      local shaded = across > 0.3 or y >= top + deep - 2
      return leaves:get(x, y) and (across > 0.55 and "f3" or shaded and "4" or "W")
    end)
  end
  return snow
end

---A cushion of leaves, shaded a sprig at a time so that its bands have leafy borders.
---@param cell Canvas
---@param kind integer
---@param radius integer
---@param tones Colour[] The first is its rim.
---@param random Random
---@return Canvas
local function clump(cell, kind, radius, tones, random)
  local cx, cy = cell.width / 2, cell.height / 2
  local rx, ry = cx - 4, radius * (kind == layout.JUNGLE and 0.68 or 0.85) - 0.5
  local lit = { table.unpack(tones, 2) }
  local leaves = Canvas.new(cell.width, cell.height)
  leaves:ellipse(cx, cy, rx + 1, ry + 1, function(x, y)
    return shapes.tone(lit, shapes.light((x - cx) / (rx + 1), (y - cy) / (ry + 1)) ^ 1.7 - 0.2)
  end)
  for y = ry, -ry, -2.9 do
    for x = rx, -rx, kind == layout.JUNGLE and -4.4 or -3.7 do
      local px, py = x + random:range(-1, 1), y + random:range(-0.7, 0.7)
      local nx, ny = px / rx, py / ry
      if math.abs(nx) ^ 2.4 + math.abs(ny) ^ 2.4 <= 1 then
        local level = 0.14 + 0.82 * shapes.light(nx * 0.92, ny * 0.92) ^ 1.7
        level = level + random:range(-0.1, 0.12)
        local sprig = kind == layout.JUNGLE and SPRIGS[kind][nx < -0.2 and 1 or nx > 0.2 and 2 or 3]
          or random:pick(SPRIGS[kind])
        local swaps = { ["+"] = shapes.tone(lit, level), ["-"] = shapes.tone(lit, level - 0.24) }
        leaves:stamp(sprig:recoloured(swaps), cx + px - sprig.width / 2 + 0.5, cy + py - 1.5)
      end
    end
  end
  return cell:stamp(leaves, 0, 1, tones[1]):stamp(leaves, 0, 0)
end

local SHADES = { { 1, 2, 3, 3, 4 }, { 1, 2, 3, 4, 5 }, { 2, 3, 4, 5, 6 } }

for kind, grids in ipairs(layout.clumps) do
  for size, grid in ipairs(grids) do
    fill(images, grid, function(cell, column, hue)
      local all = ramp(LEAVES[kind][hue] or AUTUMN[hue] or LEAVES[kind][1])
      local tones, radius = {}, layout.RADII[size]
      for index, tone in ipairs(SHADES[(column + 1) // 2]) do
        tones[index] = all[tone]
      end
      clump(cell, kind, radius, tones, Random.new(size * 10 + column))
      return hue == layout.SNOW and snow_on(cell, radius * 0.7) or cell
    end)
  end
end

for size, grid in ipairs(layout.boughs) do
  fill(images, grid, function(cell, curve, hue)
    local tones = ramp(LEAVES[layout.NEEDLES][hue] or LEAVES[layout.NEEDLES][1])
    local reach, hem, random = layout.REACHES[size], grid.h - grid.y, Random.new(size)
    local bough, lift = Canvas.new(grid.w, grid.h), (curve - 2) * (0.6 + reach * 0.075)
    for x = 1, grid.w - 2 do
      local across = (x + 0.5 - grid.x) / reach
      local edge = hem - lift * across * across
      local top = math.floor(edge - 2 - (hem - 2) * (1 - math.abs(across)) ^ (1 + curve * 0.1))
      local bottom = math.floor(edge + 2 - math.abs((x + size * 2) % 5 - 2) + random:range(0, 1.4))
      bough:rect(x, top, 1, math.max(1, bottom - top), function(_, y)
        local streak = (x - grid.x) / (y + 6) * 7 % 2 < 1 and 0.13 or 0
        local height = (y - top) / (bottom - top)
        local shade = y > bottom - 3 and 0.18 or (1 - height) * (1 - math.abs(across)) * 0.3
        return shapes.tone(tones, 0.68 - across * 0.3 + streak - shade)
      end)
    end
    if hue == layout.SNOW then
      return snow_on(bough, hem * 0.72)
    end
    return cell:stamp(bough, 0, 2, tones[1]):stamp(bough, 0, 1, tones[1]):stamp(bough, 0, 0)
  end)
end

return images
