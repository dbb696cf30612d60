-- A sunny day: snowy peaks, farmland with a windmill, and the edge of a wood.

local Canvas = require "art.canvas"
local Random = require "art.random"
local scenery = require "art.backdrop.scenery"
local shapes = require "art.shapes"

---@param canvas Canvas
---@param random Random
---@param cx integer
---@param base integer
---@param size number Half its width.
local function cumulus(canvas, random, cx, base, size)
  local cloud = scenery.layer(canvas.height)
  for _, tier in ipairs { { 0.42, 0.27, 3 }, { 0.85, 0.2, 6 } } do
    local spread, bulk, count = table.unpack(tier)
    for puff = count, 1, -1 do
      local along = ((puff - 1) / (count - 1) * 2 - 1) * spread
      local radius = size * bulk * (1.2 - math.abs(along) * 0.65) * random:range(0.85, 1.15)
      local x, y = cx + along * size, base - radius * (count == 3 and 1.25 or 0.5)
      cloud:ellipse(x, y, radius * 1.25, radius, "4")
      cloud:ellipse(x - radius * 0.16, y - radius * 0.2, radius * 1.08, radius * 0.82, "W")
    end
  end
  cloud:rect(0, base, cloud.width, cloud.height, "_")
  canvas:stamp(cloud:ellipse(cx + 2, base - 0.5, size * 1.1, 1.6, "4"), 0, 0)
end

---@return Canvas
local function clouds()
  local canvas, random = scenery.layer(110), Random.new(4)
  for _, at in ipairs {
    { 70, 62, 50 }, { 178, 28, 22 }, { 250, 98, 30 }, { 352, 54, 42 }, { 452, 92, 20 },
    { 474, 22, 15 },
  } do
    cumulus(canvas, random, table.unpack(at))
  end
  return canvas
end

---@return Canvas
local function far()
  local canvas = scenery.layer(170)
  for _, peak in ipairs { { 20, 44 }, { 205, 40 }, { 290, 52 }, { 440, 38 } } do
    scenery.mountain(canvas, peak[1], peak[2], { "53", "53", "4", "4W" }, 54)
  end
  for _, peak in ipairs { { 118, 6 }, { 372, 20 }, { 180, 52 }, { 60, 56 }, { 478, 62 } } do
    scenery.mountain(canvas, peak[1], peak[2], { "1f", "5", "4", "W" }, 42)
  end
  scenery.mist(canvas, 112, "53")
  return canvas
end

local WINDMILL = Canvas.grid [[
  ...e...........e...
  ..WWe.........eWW..
  .WWWWe.......eWWWW.
  ..WWWWe..x..eWWWW..
  ...WWWWexxweWWWW...
  .....WWxexewWW.....
  ......xxxewww......
  ......WWeWeSf......
  .....WWeWWSeWW.....
  ...WWWeWWWSfeWWW...
  ..WWWeWWWWSffeWWW..
  ...WeWWWWWSfffeW...
  ...e.WWWWWSfff.e...
  .....WWWWWSfff.....
  .....WWWeeSfff.....
  .....WWWeeSfff.....
  .....WWWeeSfff.....
  .....WWWeeSfff.....
]]

---@return Canvas
local function mid()
  local canvas, random = scenery.layer(130), Random.new(8)
  for index, hill in ipairs { { 36, "9", "9I", "8" }, { 58, "8", "89", "7" } } do
    local base, body, rim, trees = hill[1], hill[2], hill[3], hill[4]
    local roll = scenery.wave(index + 20, 7, 7)
    ---@param x number
    ---@return number
    local function skyline(x)
      return base + roll(x) + 9 * math.sin(x * math.pi * 3 / 256 + index * 2.4)
    end
    scenery.land(canvas, skyline, function(x, y)
      return y < skyline(x) + 1 + (skyline(x - 8) - skyline(x + 8)) and rim or body
    end)
    for _ = 1, 10 do
      local x, down = random:int(0, 511), random:pick { 0, 0, 0, 12 }
      for _ = 1, random:int(1, 4) do
        local radius = random:range(1.2, 2.2) + index
        local y = skyline(x) + down - radius + 1
        canvas:ellipse(x, y, radius, radius + 0.6, trees)
        canvas:ellipse(x - 1, y - 1, radius * 0.6, radius * 0.6, trees .. body)
        x = x + random:int(4, 7)
      end
    end
    if index == 1 then canvas:stamp(WINDMILL, 56, skyline(65) - WINDMILL.height + 2) end
  end
  return canvas
end

---@return Canvas
local function near()
  local canvas, random = scenery.layer(90), Random.new(2)
  local roll = scenery.wave(6, 8, 14)
  for row, ramp in ipairs { { "67", "7", "7", "78" }, { "6", "6", "67", "67", "7" } } do
    local base = row * 24
    ---@param x number
    ---@return number
    local function skyline(x) return base + 12 + roll(x + row * 90) * (1.3 - row * 0.3) end
    scenery.land(canvas, skyline, ramp[1])
    for x = 0, 511, 27 do
      local at, radius = x + random:int(-5, 5), random:int(13, 17)
      local y = skyline(at) + random:range(-5, 2)
      shapes.foliage(canvas, random, at, y, radius, ramp)
      shapes.foliage(canvas, random, at - 9, y + 7, radius - 5, ramp)
    end
  end
  return canvas:rect(0, 88, 512, 2, "6")
end

return {
  meadow_sky = scenery.sky({ "1", "12", "2", "23", "3", "34", "4" }, 22),
  meadow_clouds = clouds(),
  meadow_far = far(),
  meadow_mid = mid(),
  meadow_near = near(),
}
