-- Large plants and rocks, each standing on the middle cell of its bottom row.

local Canvas = require "art.canvas"
local Random = require "art.random"
local ramp = require "art.survival.ramp"
local shapes = require "art.shapes"
local twigs = require "art.survival.twigs"

local SPRIGS = Canvas.grids [[
  .++..  ..++.  .+++  ++..
  ++++.  +++++  +++-  +++.
  -++-.  -+-+-  ---.  -++-
  .--..  .-.-.  ....  .--.
]]

local BERRY = Canvas.grid ".aaa.\naW31a\na321a\na11da\n.aaa."

---Four frames of one turning over as it falls, to be tinted.
local LOOSE_LEAF = Canvas.grid [[
  ...WW.......WW......W...
  ..WWS..WWW..WWWS...WWS..
  .WWSR.WWSSR..WSSR..WSS..
  .WSR...RRR....RR...WSR..
  .R..................R...
]]

---Scatters sprigs a tone lighter than where they lie, which breaks up a large mass's bands.
---@param leaves Canvas
---@param random Random
---@param mass table
local function ruffle(leaves, random, mass)
  local cx, cy, radius, tones = table.unpack(mass)
  for y = -radius, radius, 4 do
    for x = -radius + y % 3, radius, 5 do
      local px, py = x + random:range(-1.5, 1.5), y + random:range(-1, 1)
      local nx, ny = px / (radius - 1), py / (radius * 0.85 - 1)
      if nx * nx + ny * ny < 1 then
        local level = shapes.light(nx, ny) ^ 1.6
        local swaps =
          { ["+"] = shapes.tone(tones, level + 0.14), ["-"] = shapes.tone(tones, level - 0.2) }
        leaves:stamp(random:pick(SPRIGS):recoloured(swaps), cx + px - 2, cy + py - 1.5)
      end
    end
  end
end

---@param canvas Canvas
---@param seed integer
---@param masses table[] Centre x and y, radius and ramp, from back to front.
---@param rim Colour Lines the underside of each mass, which parts it from those behind.
---@return Canvas
local function crown(canvas, seed, masses, rim)
  local random = Random.new(seed)
  for _, mass in ipairs(masses) do
    local leaves = Canvas.new(canvas.width, canvas.height)
    shapes.foliage(leaves, random, table.unpack(mass))
    ruffle(leaves, random, mass)
    canvas:stamp(leaves, 0, 1, rim):stamp(leaves, 0, 0)
  end
  return canvas
end

---Draws an arching rib with leaflets that hang from it.
---@param canvas Canvas
---@param x number
---@param y number
---@param angle number Radians clockwise from straight up.
---@param length number
---@param tones string Three colours from dark to light.
local function frond(canvas, x, y, angle, length, tones)
  local turn = (angle < 0 and -1 or 1) * 1.5 / length
  local blade = Canvas.new(canvas.width, canvas.height)
  for step = 0, length do
    local dx, dy = math.sin(angle), -math.cos(angle)
    local width = math.sin((step / length) ^ 0.8 * math.pi) * (1.8 + length / 11)
    width = width * (step % 3 == 0 and 1 or 0.45)
    for side = -1, 1, 2 do
      local ox, oy = (dx * 0.6 - dy * side) * width, (dy * 0.6 + dx * side) * width
      local tone = side * dx > 0 and 1 or 2
      blade:stroke({ x, y, x + ox, y + oy + width * 0.3 }, 0.72, tones:sub(tone, tone))
    end
    blade:set(x - dx, y - dy, tones:sub(3, 3))
    x, y, angle = x + dx, y + dy, angle + turn
  end
  canvas:stamp(blade, 0, 0)
end

---@return Canvas
local function fern()
  local canvas = Canvas.new(48, 32)
  for _, leaf in ipairs {
    { 0.01, 31, "EJl" },
    { -0.01, 32, "JlZ" },
    { 0.45, 24, "JlZ" },
    { -0.5, 25, "lZk" },
    { 0.9, 19, "JZk" },
    { -0.95, 18, "JZk" },
  } do
    frond(canvas, 24, 31, leaf[1], leaf[2], leaf[3])
  end
  return canvas
end

---@return Canvas
local function cactus()
  local mask = Canvas.new(48, 48):stroke({ 24, 8, 24, 48 }, 5, "h")
  mask
    :stroke({ 12, 18, 12, 28, 14, 31, 20, 32 }, 3, "h")
    :stroke({ 36, 12, 36, 21, 34, 24, 28, 25 }, 3, "h")
  local canvas = mask:shaded(function(x, y)
    if not (mask:get(x + 1, y) and (y == 47 or mask:get(x, y + 1))) then
      return "g"
    end
    if not (mask:get(x - 1, y) and mask:get(x, y - 1)) then
      return "6"
    end
    if not (mask:get(x - 2, y) and mask:get(x, y - 2)) then
      return "8j"
    end
    if x % 3 == 1 and (y + x * 2) % 5 == 0 then
      return "9I"
    end
    if x % 3 == 0 or not mask:get(x + 2, y) then
      return "h"
    end
    return mask:get(x + 4, y) and "7i" or "6i"
  end)
  return canvas:stamp(Canvas.grid ".y.x.\nxzHxw\n.xxw.", 21, 1):stamp(Canvas.grid "yHx\n.w.", 35, 8)
end

---@return Canvas
local function shrub()
  return crown(Canvas.new(48, 32), 3, {
    { 30, 19, 10, "ghij" },
    { 20, 18, 11, "hijk" },
    { 37, 26, 8, "ghij" },
    { 10, 26, 8, "hijk" },
    { 24, 27, 9, "ghij" },
  }, "g")
end

---@return Canvas
local function bare_shrub()
  local canvas = Canvas.new(48, 32)
  for _, stem in ipairs { { 17, 14 }, { 31, 15 }, { 24, 21 } } do
    twigs(canvas, Random.new(stem[1]), stem[1], 32, stem[2], { "n", "o", "q" })
  end
  return canvas
end

---The living kind, which its darker leaves tell from a shrub even when it is bare.
---@param berries integer[][] The x and y of each.
---@return Canvas
local function bush(berries)
  local canvas = crown(Canvas.new(32, 24), 5, {
    { 16, 11, 9, "EJlZ" },
    { 23, 17, 7, "EgJl" },
    { 9, 17, 7, "EJlZ" },
    { 16, 20, 6, "EgJl" },
  }, "g")
  for _, place in ipairs(berries) do
    canvas:stamp(BERRY, place[1], place[2])
  end
  return canvas:outlined("E")
end

---Lights each facet as the point of a sphere nearest to it, which makes a rock look hewn.
---@return Canvas
local function boulder()
  local canvas, random, tones = Canvas.new(48, 32), Random.new(6), ramp "T TU U V X XY"
  for _, rock in ipairs { { 23, 23, 17, 16 }, { 38, 29, 8, 7 }, { 8, 30, 5, 4 } } do
    local cx, cy, rx, ry = table.unpack(rock)
    local facets = { { -0.1, -0.2 }, { 0.3, 0.3 } }
    for index = 1, 8 do
      local angle = index * math.pi / 4 + random:range(-0.25, 0.25)
      facets[#facets + 1] = { math.cos(angle) * 0.8, math.sin(angle) * 0.8 }
    end
    local stone = Canvas.new(48, 32):fill(function(x, y)
      local nx, ny, best, level = (x - cx) / rx, (y - cy) / ry, math.huge, 0
      for _, facet in ipairs(facets) do
        if nx * facet[1] + ny * facet[2] > 0.72 then
          return nil
        end
        local away = (nx - facet[1]) ^ 2 + (ny - facet[2]) ^ 2
        if away < best then
          best, level = away, shapes.light(facet[1], facet[2])
        end
      end
      if (x * 7 + y * y * 3) % 37 == 0 then
        level = level - 0.12
      end
      return shapes.tone(tones, level ^ 1.4)
    end)
    canvas:stamp(stone:outlined("P"), 0, 0)
  end
  return canvas:stroke({ 27, 17, 25, 21, 27, 24, 26, 28 }, 0.6, "T")
end

return {
  cactus = cactus(),
  shrub = shrub(),
  shrub_autumn = shrub():recoloured { g = "n", h = "L", i = "M", j = "F", k = "G" },
  shrub_winter = bare_shrub(),
  bare_bush = bush {},
  berry_bush = bush { { 11, 5 }, { 18, 8 }, { 5, 14 }, { 12, 12 }, { 22, 14 }, { 16, 17 } },
  loose_leaf = LOOSE_LEAF,
  fern = fern(),
  boulder = boulder(),
}
