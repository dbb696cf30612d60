-- The landforms and distant trees that the backdrops are composed of.

local Random = require "art.random"
local ramp = require "art.survival.ramp"
local scenery = require "art.backdrop.scenery"
local shapes = require "art.shapes"
local twigs = require "art.survival.twigs"

---@alias SurvivalSkyline fun(x: number): number
---@alias SurvivalTree fun(canvas: Canvas, random: Random, x: number, top: number, tones: Colour[])

local land = {}

---@param seed integer
---@param base number
---@param swell number
---@param humps integer
---@return SurvivalSkyline
function land.roll(seed, base, swell, humps)
  local wave = scenery.wave(seed, humps * 2 + 1, swell * 0.6)
  return function(x)
    return base + wave(x) + swell * math.sin(x * math.pi * humps / 240 + seed)
  end
end

---Rounded hills, lit on the slopes that face left.
---@param canvas Canvas
---@param skyline SurvivalSkyline
---@param tones string Body, then light.
function land.hills(canvas, skyline, tones)
  local colours = ramp(tones)
  scenery.land(canvas, skyline, function(x, y)
    local down = y - skyline(x)
    local lit = 2 + (skyline(x - 10 - down) - skyline(x + 10 - down)) * 1.6
    return colours[(down < 1 or not scenery.dither(x, y, (down - lit) * 2)) and 2 or 1]
  end)
end

---Dunes, each with a sharp crest that winds down between its lit and shaded faces.
---@param canvas Canvas
---@param random Random
---@param top number
---@param count integer
---@param tones string Shade, light, then ripples.
function land.dunes(canvas, random, top, count, tones)
  local colours = ramp(tones)
  for index = 1, count do
    local cx = (index * 2 % count + random:range(0, 0.5)) * 480 // count
    local peak = top + random:range(0, 12)
    for away = -170, 170 do
      local fall = away < 0 and math.sqrt(away * away + 200) * 0.3 - 4.2 or away ^ 0.86 * 0.75
      fall = fall + math.max(0, math.abs(away) - 110) ^ 2 / 20
      canvas:rect(cx + away, peak + fall, 1, canvas.height, function(_, y)
        local down = y - peak
        local crest = math.sin(down / 7) * 7 + down * 0.35
        if away > crest then
          return colours[1]
        end
        local ripple = (y + math.sin(away / 9 + y // 6) * 1.4) % 6 < 1
        return colours[ripple and math.sin(away / 13 + y // 6 * 2) > 0.3 and 3 or 2]
      end)
    end
  end
end

---Cliffs with a flat or domed top, fluted sides and a skirt of scree.
---@param canvas Canvas
---@param rocks integer[][] Centre, top and half width.
---@param tones string Shade, light, then the top.
---@param dome number How many pixels the top takes to reach its full width.
function land.cliffs(canvas, rocks, tones, dome)
  local colours = ramp(tones)
  for _, rock in ipairs(rocks) do
    local cx, top, half = table.unpack(rock)
    local left, right = scenery.wave(cx, 70, 2), scenery.wave(cx + 1, 70, 2)
    local flute = scenery.wave(cx + 2, 130, 1)
    for y = top, canvas.height - 1 do
      local down = y - top
      local round = math.sqrt(1 - (1 - math.min(1, (down + 1) / dome)) ^ 2)
      local scree = math.max(0, down - 22 - dome)
      local reach = half * round + down // 9 + scree * 1.2
      local from = math.floor(cx - reach + left(y))
      canvas:rect(from, y, cx + reach + right(y) - from, 1, function(x)
        if down < dome * (0.55 + flute(x + 40) * 0.3) then
          return colours[3]
        end
        local lit = (x - from) / reach / 2 < 0.4 + flute(x + down // 9 * 2) * 0.3
        return colours[lit and down % 9 ~= 8 and 2 or 1]
      end)
    end
  end
end

---@param canvas Canvas
---@param peaks integer[][] Centre and top.
---@param tones string As for `scenery.mountain`.
---@param snowline integer
function land.peaks(canvas, peaks, tones, snowline)
  for _, peak in ipairs(peaks) do
    scenery.mountain(canvas, peak[1], peak[2], ramp(tones), snowline)
  end
end

---@param radius number
---@return SurvivalTree
function land.broadleaf(radius)
  return function(canvas, random, x, top, tones)
    local size = radius * random:range(0.85, 1.15)
    canvas:rect(x - size // 8, top + size, 1 + size // 4, size * 2.4, tones[1])
    shapes.foliage(canvas, random, x, top + size * 0.85 + 1, size, tones)
    for side = 1, -1, -2 do
      shapes.foliage(canvas, random, x + side * size * 0.7, top + size * 1.4, size * 0.75, tones)
    end
  end
end

---A broadleaf in winter.
---@param radius number
---@return SurvivalTree
function land.bare(radius)
  return function(canvas, random, x, top, tones)
    local size = radius * random:range(1.3, 1.7)
    canvas:rect(x - size // 12, top + size, 1 + size // 8, size * 1.5, tones[1])
    twigs(canvas, random, x + 0.5, top + size, size, tones)
  end
end

---@param height integer
---@return SurvivalTree
function land.conifer(height)
  return function(canvas, random, x, top, tones)
    local tier = height // 8 + random:int(2, 3)
    canvas:rect(x, top + 2, 1, height + 6, tones[1])
    for down = 0, height do
      local within = down % tier / tier
      local reach = math.floor(down * 0.2 + within * (1.5 + down * 0.1))
      for across = -reach, reach do
        local lit = across < reach * 0.3 and within + (across % 3) * 0.1 < 0.85
        local bright = lit and across < -reach * 0.3 + 1 and within < 0.7
        canvas:set(x + across, top + down, tones[bright and 3 or lit and 2 or 1])
      end
    end
  end
end

---A tall bare trunk under a flat crown, hung with vines.
---@param radius number
---@return SurvivalTree
function land.emergent(radius)
  return function(canvas, random, x, top, tones)
    local fork = top + radius * 3
    canvas:stroke({ x + 2, top + radius * 8, x, fork, x, top + radius }, radius / 5, tones[1])
    for _, along in ipairs { 2, -2, 1, -1, 0 } do
      local cx, cy = x + along * radius * 0.95, top + radius + math.abs(along) * radius * 0.25
      canvas:stroke({ x, fork, cx, cy + 2 }, 0.8, tones[1])
      canvas:rect(cx + random:int(-3, 3), cy, 1, radius * random:range(1.2, 3.5), tones[1])
      shapes.foliage(canvas, random, cx, cy, radius, tones)
    end
  end
end

---@param height number
---@return SurvivalTree
function land.palm(height)
  return function(canvas, random, x, top, tones)
    local lean, cy = random:range(-6, 6), top + height * 0.22
    canvas:stroke(
      { x, cy, x + lean * 0.7, cy + height / 2, x + lean, cy + height * 1.4 },
      1,
      tones[1]
    )
    for frond = -3, 3 do
      for t = 0, 1, 0.05 do
        local px = x + math.sin(frond * 0.55 + 0.1) * t * height * 0.45
        local py = cy + (t * t * 0.55 - math.cos(frond * 0.55) * t) * height * 0.42
        canvas:rect(px, py, 1, 1 + math.sin(t * math.pi) * 2.6, tones[2]):set(px, py, tones[#tones])
      end
    end
  end
end

---@type SurvivalTree
function land.saguaro(canvas, random, x, top, tones)
  local left, right = top + random:int(4, 8), top + random:int(3, 7)
  for shift = 0, 1 do
    local at, radius, colour = x - shift * 0.8, 1.5 - shift * 0.8, tones[shift + 1]
    canvas:stroke({ at, top + 2, at, top + 24 }, radius + 0.2, colour)
    canvas:stroke({ at - 5, left, at - 5, left + 5, at - 1, left + 7 }, radius * 0.9, colour)
    canvas:stroke({ at + 5, right, at + 5, right + 4, at + 2, right + 6 }, radius * 0.9, colour)
  end
end

---Plants trees whose tops follow a skyline.
---@param canvas Canvas
---@param tree SurvivalTree
---@param count integer
---@param skyline SurvivalSkyline
---@param lift number How far above the skyline their tops are, at most.
---@param tones string From dark to light.
function land.plant(canvas, tree, count, skyline, lift, tones)
  local random = Random.new(count * 31 + math.floor(skyline(0)))
  -- Every other tree goes first, so that they do not all overlap the same way.
  for first = 1, 2 do
    for index = first, count, 2 do
      local x = math.floor((index + random:range(-0.45, 0.45)) * 480 / count)
      local top = math.max(0, math.floor(skyline(x) - lift * random:range(0.55, 1)))
      tree(canvas, random, x, top, ramp(tones))
    end
  end
end

---A solid bank of trees.
---@param canvas Canvas
---@param tree SurvivalTree
---@param count integer
---@param skyline SurvivalSkyline
---@param lift number
---@param tones string The first is also the ground beneath them.
function land.wood(canvas, tree, count, skyline, lift, tones)
  scenery.land(canvas, skyline, ramp(tones)[1])
  land.plant(canvas, tree, count, skyline, lift, tones)
end

return land
