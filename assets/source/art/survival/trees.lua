-- Large plants and rocks, each standing on the middle cell of its bottom row.

local Canvas = require "art.canvas"
local Random = require "art.random"
local ramp = require "art.survival.ramp"
local shapes = require "art.shapes"

---Draws limbs that taper, and shades them as round.
---@param width integer
---@param height integer
---@param limbs number[][] The radius at each end, then a path.
---@param tones string Four colours from dark to light.
---@param shadow integer The row above which the crown shades the wood.
---@return Canvas
local function timber(width, height, limbs, tones, shadow)
  local mask, colours = Canvas.new(width, height), ramp(tones)
  for _, limb in ipairs(limbs) do
    for at = 3, #limb - 3, 2 do
      for step = 0, 7 do
        local x, y, dx, dy =
          limb[at], limb[at + 1], limb[at + 2] - limb[at], limb[at + 3] - limb[at + 1]
        local from, to = step / 8, (step + 1) / 8
        local radius = limb[1] + (limb[2] - limb[1]) * (at - 3 + from * 2) / (#limb - 4)
        mask:stroke({ x + dx * from, y + dy * from, x + dx * to, y + dy * to }, radius, "K")
      end
    end
  end
  return mask:shaded(function(x, y)
    local tone = 3
    if not mask:get(x + 1, y) then
      tone = 1
    elseif not mask:get(x - 1, y) then
      tone = 4
    elseif not mask:get(x + 3, y) or (x % 3 == 0 and (y + x * 5) % 13 < 7) then
      tone = 2
    end
    return colours[math.max(1, y < shadow + x % 3 and tone - 1 or tone)]
  end)
end

local SPRIGS = Canvas.grids [[
  .++..  ..++.  .+++  ++..
  ++++.  +++++  +++-  +++.
  -++-.  -+-+-  ---.  -++-
  .--..  .-.-.  ....  .--.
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

---@return Canvas
local function oak()
  local canvas = timber(80, 96, {
    { 6, 3.5, 40, 96, 39, 80, 41, 64, 40, 40 },
    { 3, 1.5, 38, 86, 34, 93, 28, 96 },
    { 3, 1.5, 42, 86, 46, 93, 52, 96 },
    { 3, 1.5, 39, 72, 28, 63, 20, 48 },
    { 3, 1.5, 42, 68, 53, 61, 60, 46 },
  }, "n op pq r", 66)
  canvas:ellipse(40, 78, 2, 3, "q"):ellipse(40, 77.5, 1.3, 2.3, "m")
  return crown(canvas, 5, {
    { 40, 44, 17, "ggh" },
    { 63, 47, 12, "ghhi" },
    { 16, 48, 13, "ghij" },
    { 62, 32, 14, "ghij" },
    { 53, 19, 14, "hhij" },
    { 35, 15, 15, "hijk" },
    { 18, 31, 15, "hijk" },
    { 49, 40, 13, "hhij" },
    { 31, 45, 11, "hhij" },
    { 37, 30, 12, "hijk" },
  }, "g")
end

---@return Canvas
local function birch()
  local canvas = timber(48, 96, {
    { 3.2, 1.5, 24, 96, 23, 76, 25, 54, 24, 24 },
    { 1.3, 1, 24, 68, 16, 60, 12, 48 },
    { 1.3, 1, 25, 62, 33, 55, 36, 44 },
  }, "V Y YW W", 56)
  for index, y in ipairs { 58, 65, 71, 76, 82, 87, 92, 94 } do
    canvas:rect(index % 2 == 0 and 20 or 24, y, 3, 1, function(_, _, old)
      return old and "P"
    end)
  end
  return crown(canvas, 2, {
    { 25, 38, 13, "hhi" },
    { 37, 47, 8, "hijk" },
    { 10, 50, 8, "hijk" },
    { 35, 32, 10, "hijj" },
    { 31, 19, 9, "hijk" },
    { 22, 11, 10, "ijkk" },
    { 15, 24, 10, "ijkk" },
    { 12, 38, 9, "hijk" },
    { 25, 33, 9, "ijjk" },
  }, "h")
end

---@param snowy boolean
---@return Canvas
local function pine(snowy)
  local canvas = timber(48, 112, {
    { 3.6, 2, 24, 112, 24, 60 },
    { 2, 1, 23, 107, 18, 112 },
    { 2, 1, 25, 107, 30, 112 },
  }, "m n op q", 98)
  local random, needles = Random.new(snowy and 4 or 7), ramp "E g gh h 6i 7j"
  for tier = 8, 1, -1 do
    local reach, hem, height = 3.5 + tier * 2.45, 5 + tier * 11, 12 + tier * 1.5
    local bough = Canvas.new(48, 112)
    for x = math.ceil(23.5 - reach), math.floor(23.5 + reach) do
      local across = (x - 23.5) / reach
      local top = math.floor(hem - 2 - height * (1 - math.abs(across)) ^ 1.25)
      local tooth = math.abs((x + tier * 2) % 5 - 2)
      local bottom =
        math.floor(hem + 2 - tooth * 1.2 - across * across * 1.5 + random:range(0, 1.4))
      local drift = hem - 3.5 + math.sin(x * 0.7 + tier * 2) * 1.6 - across * 1.5
      bough:rect(x, top, 1, math.max(1, bottom - top), function(_, y)
        if snowy and (y < drift or y == top) then
          return across > 0.4 and "f3" or (across > 0 or y > drift - 1) and "4" or "W"
        end
        local streak = (x - 23.5) / (y - hem + height + 6) * 7 % 2 < 1 and 0.13 or 0
        return shapes.tone(needles, 0.56 - across * 0.3 + streak - (y > bottom - 3 and 0.2 or 0))
      end)
    end
    canvas:stamp(bough, 1, 3, function(_, _, old)
      return old and (snowy and "ef" or "Eg")
    end)
    canvas:stamp(bough, 0, 1, "E"):stamp(bough, 0, 0)
  end
  return canvas
end

---@return Canvas
local function kapok()
  local canvas = timber(112, 144, {
    { 7.5, 4, 56, 144, 55, 110, 57, 76, 56, 36 },
    { 4, 2, 53, 116, 47, 135, 36, 144 },
    { 4, 2, 58, 116, 65, 135, 77, 144 },
    { 3, 2, 54, 126, 49, 144 },
    { 3, 2, 59, 126, 64, 144 },
    { 3.5, 1.5, 56, 66, 38, 54, 22, 38 },
    { 3.5, 1.5, 57, 60, 76, 51, 90, 36 },
    { 2, 1.5, 44, 57, 42, 30 },
    { 2, 1.5, 70, 53, 70, 30 },
    { 2.4, 1.2, 58, 90, 72, 83, 80, 74 },
  }, "n pT qV rX", 56)
  for y = 66, 128 do
    local x = 56 + math.sin(y / 6) * 6
    if math.cos(y / 6) > -0.2 then
      canvas:rect(x, y, 2, 1, "J")
    end
    if math.cos(y / 6) > -0.2 and y % 4 == 0 then
      canvas:rect(x - 1, y, 3, 2, "l"):set(x - 1, y, "Z")
    end
  end
  local places = { { 9, 72 }, { 19, 98 }, { 33, 80 }, { 84, 108 }, { 95, 70 }, { 103, 88 } }
  for _, vine in ipairs(places) do
    for y = 40, vine[2] do
      local x = vine[1] + math.sin(y / 7 + vine[1]) * 1.2
      canvas:set(x, y, "J")
      if y % 4 == 0 then
        canvas:rect(x + (y % 8 == 0 and 1 or -2), y, 2, 2, y % 8 == 0 and "l" or "Z")
      end
    end
  end
  return crown(canvas, 3, {
    { 42, 32, 14, "EEJ" },
    { 70, 32, 14, "EEJ" },
    { 96, 37, 11, "EJlZ" },
    { 14, 38, 11, "JJlZ" },
    { 87, 25, 14, "EJlZ" },
    { 70, 17, 15, "JJlZ" },
    { 48, 15, 15, "JllZk" },
    { 27, 25, 15, "JllZk" },
    { 79, 37, 10, "EJlZ" },
    { 31, 39, 9, "JJlZ" },
    { 57, 30, 12, "JJlZ" },
    { 87, 74, 7, "EJlZ" },
    { 77, 71, 8, "JJlZ" },
  }, "E")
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
local function palm()
  local canvas = timber(80, 96, { { 4, 2.4, 40, 96, 43, 76, 43, 52, 39, 28 } }, "o q r s", 38)
  canvas = canvas:shaded(function(x, y, colour)
    return (y + x // 4) % 5 == 0 and (colour == "o" and "n" or "p") or nil
  end)
  for _, leaf in ipairs {
    { 1.7, 28, "ghi" },
    { -1.7, 28, "ghi" },
    { 0.1, 27, "hij" },
    { -0.15, 25, "hij" },
    { 1.05, 36, "hij" },
    { -1.05, 36, "hjk" },
    { 0.55, 35, "hjk" },
    { -0.6, 34, "ijk" },
  } do
    frond(canvas, 39, 27, leaf[1], leaf[2], leaf[3])
  end
  for _, nut in ipairs { { 36, 31 }, { 42, 31 }, { 39, 33 } } do
    canvas:ellipse(nut[1], nut[2], 2.5, 2.5, "n"):ellipse(nut[1] - 0.5, nut[2] - 0.5, 1.6, 1.6, "q")
  end
  return canvas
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
  local canvas = crown(Canvas.new(48, 32), 3, {
    { 30, 19, 10, "ghij" },
    { 20, 18, 11, "hijk" },
    { 37, 26, 8, "ghij" },
    { 10, 26, 8, "hijk" },
    { 24, 27, 9, "ghij" },
  }, "g")
  local places = { { 15, 17 }, { 24, 14 }, { 32, 20 }, { 9, 26 }, { 22, 25 }, { 37, 27 } }
  for _, berry in ipairs(places) do
    canvas:stamp(Canvas.grid "DC\nCB", berry[1], berry[2])
  end
  return canvas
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
  oak = oak(),
  birch = birch(),
  pine = pine(false),
  snowy_pine = pine(true),
  kapok = kapok(),
  palm = palm(),
  cactus = cactus(),
  shrub = shrub(),
  fern = fern(),
  boulder = boulder(),
}
