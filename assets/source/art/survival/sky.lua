-- What crosses the sky: clouds, the sun and the moon.

local Canvas = require "art.canvas"
local Random = require "art.random"
local scenery = require "art.backdrop.scenery"

---@param seed integer
---@param places integer[][] Centre, base and half width.
---@param shade Colour
---@return Canvas
local function clouds(seed, places, shade)
  local canvas, random = scenery.layer(110), Random.new(seed)
  for _, place in ipairs(places) do
    local cx, base, size = table.unpack(place)
    local cloud = scenery.layer(base)
    for _, tier in ipairs { { 0.36, 0.27, 3, 1.3 }, { 0.85, 0.19, 7, 0.45 } } do
      local spread, bulk, count, lift = table.unpack(tier)
      for puff = count, 1, -1 do
        local along = ((puff - 1) / (count - 1) * 2 - 1) * spread
        local radius = size * bulk * (1.2 - math.abs(along) * 0.7) * random:range(0.75, 1.2)
        local x, y = cx + along * size, base - radius * lift
        cloud:ellipse(x, y, radius * 1.3, radius, "4W")
        cloud:ellipse(x - radius * 0.16, y - radius * 0.2, radius * 1.1, radius * 0.8, "W")
      end
    end
    local belly = scenery.wave(cx, 60, size / 22)
    canvas:stamp(
      cloud:shaded(function(x, y)
        if y > base - size / 14 + belly(x) then
          return shade
        end
        if y > base - size / 7 + belly(x + 3) then
          return "4W"
        end
      end),
      0,
      0
    )
    canvas:ellipse(cx + 3, base, size * 1.05, 1.4, shade)
  end
  return canvas
end

local sun = Canvas.new(48, 48):ellipse(24, 24, 24, 24, "I")
sun:ellipse(24, 24, 12, 12, "HI"):ellipse(24, 24, 11, 11, "I"):ellipse(23.5, 23.5, 9, 9, "W")

local moon = Canvas.new(32, 32):ellipse(16, 16, 12, 12, "RS")
moon:ellipse(15, 15, 10.6, 10.6, "S"):ellipse(13.5, 13.5, 8.4, 8.4, "SW")
for _, crater in ipairs { { 12, 11, 2.6 }, { 20, 17, 3.2 }, { 12, 21, 2 }, { 19, 9, 1.4 } } do
  local x, y, radius = table.unpack(crater)
  moon:ellipse(x + 0.7, y + 0.7, radius, radius, "W"):ellipse(x, y, radius, radius, "RS")
end

return {
  clouds_far = clouds(3, {
    { 30, 50, 20 },
    { 110, 92, 26 },
    { 180, 30, 15 },
    { 262, 72, 22 },
    { 350, 100, 17 },
    { 420, 40, 24 },
  }, "4"),
  clouds_near = clouds(8, { { 80, 48, 50 }, { 236, 96, 34 }, { 372, 66, 44 } }, "3S"),
  sun = sun,
  moon = moon,
}
