-- The backdrop of seas and beaches: open water to the horizon, with islands and sea stacks.

local Random = require "art.random"
local land = require "art.survival.land"
local ramp = require "art.survival.ramp"
local scenery = require "art.backdrop.scenery"

---Water from a row downward, in bands that deepen, with crests that grow as they come nearer.
---@param canvas Canvas
---@param top integer
---@param tones string From far to near.
---@param crest Colour
---@param swell number How far the top edge rises and falls.
local function water(canvas, top, tones, crest, swell)
  local bands, random = ramp(tones), Random.new(top)
  local edge = scenery.wave(top, 40, swell)
  scenery.land(canvas, function(x)
    return top + edge(x)
  end, function(x, y)
    local ripple = math.sin(x * math.pi / 24 + y * 2.1) * 2
    return bands[math.max(1, math.min(#bands, math.floor((y - top + ripple) / 7) + 1))]
  end)
  for _ = 1, 100 do
    local down = random:range(0, 1) ^ 1.6 * 50 + swell + 1
    local x, length = random:int(0, canvas.width), 2 + random:range(0, 2 + down / 6 + swell * 4)
    canvas:rect(x, top + down, length, 1, crest)
    canvas:rect(x + 2, top + down - 1, swell > 0 and length - 4 or 0, 1, crest)
  end
end

---@param canvas Canvas
---@param middle integer
---@param half integer
---@param height number
---@param foot integer
---@param tones string Shade, light, then sand.
local function island(canvas, middle, half, height, foot, tones)
  local colours, rough = ramp(tones), scenery.wave(middle, 60, height / 6)
  for away = -half, half do
    local rise = (height + rough(middle + away)) * math.cos(away / half * math.pi / 2) ^ 1.5
    canvas:rect(middle + away, foot - rise // 1, 1, rise // 1 + 1, function(x, y)
      local lit = away + rough(x + y * 3) * 3 < (y - foot + height) * 0.3
      return colours[y >= foot - 1 and 3 or lit and 2 or 1]
    end)
  end
end

local far, mid, near = scenery.layer(200), scenery.layer(160), scenery.layer(120)

island(far, 90, 58, 24, 70, "5f 53 34")
island(far, 150, 30, 11, 70, "5f 53 34")
island(far, 370, 40, 14, 70, "53 3 34")
water(far, 70, "23 2 12 12 1", "34", 0)

land.plant(mid, land.palm(17), 40, function(x)
  return math.abs(x - 260) < 26 and 28 or 200
end, 16, "67 67 8")
island(mid, 260, 44, 9, 40, "67 78 zS")
land.cliffs(mid, { { 40, 14, 7 }, { 62, 27, 4 } }, "ef fS 78", 5)
mid:rect(0, 41, mid.width, mid.height, "_")
mid:rect(0, 41, mid.width, 1, function(x)
  return (mid:get(x - 2, 40) or mid:get(x + 2, 40)) and x % 7 < 5 and "4W" or nil
end)

water(near, 14, "12 12 1", "23", 1.5)

-- Under the surface: water that darkens, and distant reefs. They are strong in tone, since the
-- water in front hides most of them.
local deep, DEEPENING = scenery.layer(480), ramp "1 12 2 27 7 17 16"
deep:fill(function(x, y)
  local band = y // 64 + (scenery.dither(x, y, y % 64 - 55) and 2 or 1)
  return DEEPENING[math.min(band, #DEEPENING)]
end)

---A ridge of rock, with weed on it.
---@param top integer
---@param colour Colour
local function reef(top, colour)
  local ridge, random = land.roll(top, top, 26, 3), Random.new(top)
  local crags = scenery.wave(top, 44, 7)
  local function skyline(x)
    return ridge(x) + crags(x)
  end
  scenery.land(deep, skyline, colour)
  for _ = 1, 46 do
    local x = random:int(0, deep.width - 1)
    for up = 0, random:range(0.3, 1) ^ 3 * 70 // 1 do
      local leaf = up % 8 < 3 and up // 8 % 2 * 4 - 2 or 0
      local across = x + math.sin(up / 7 + x) * 2
      local y = skyline(x) - up
      deep:rect(across, y, 2, 2, colour):rect(across + leaf, y, 2, 1, colour)
    end
  end
end

reef(260, "d6")
reef(350, "c")
reef(440, "a")

return { sea_far = far, sea_mid = mid, sea_near = near, sea_deep = deep }
