-- Moonlight: stars, peaks, a ruined aqueduct and pines.

local Canvas = require "art.canvas"
local Random = require "art.random"
local scenery = require "art.backdrop.scenery"

local STARS = Canvas.grids [[
  ..d..  .....
  ..f..  ..e..
  dfWfd  .e4e.
  ..f..  ..e..
  ..d..  .....
]]

---@return Canvas
local function clouds()
  local canvas, random = scenery.layer(110), Random.new(6)
  for y = 0, 84, 21 do
    for x = 0, 511, 22 do
      local px, py = x + random:int(0, 17), y + random:int(0, 17)
      if random:int(1, 8) == 1 then
        canvas:stamp(random:pick(STARS), px, py)
      else
        canvas:set(px, py, random:pick { "d", "d", "e", "e", "f", "I" })
      end
    end
  end
  for _, at in ipairs { { 90, 60, 110 }, { 270, 76, 130 }, { 420, 44, 90 } } do
    scenery.wisp(canvas, random, at[1], at[2], at[3], "cd", "de")
  end
  return canvas
end

---@return Canvas
local function far()
  local canvas = scenery.layer(170)
  for _, peak in ipairs { { 70, 14 }, { 330, 24 }, { 200, 50 }, { 410, 44 }, { 490, 58 } } do
    scenery.mountain(canvas, peak[1], peak[2], { "c", "cd", "e", "ef" }, 46)
  end
  scenery.mist(canvas, 120, "c")
  return canvas
end

---@param canvas Canvas
---@param left integer
---@param top integer
---@param width integer
---@param roofed boolean
local function tower(canvas, left, top, width, roofed)
  canvas:rect(left, top, width, 130, "b"):rect(left, top + 5, 1, 40, "d")
  canvas:rect(left - 2, top, width + 4, 5, "b"):rect(left - 2, top, 1, 5, "d")
  if roofed then
    for row = 0, width + 3 do
      local from = left - 2 + row // 2
      canvas:rect(from, top - 1 - row, width + 4 - row // 2 * 2, 1, "b")
      canvas:set(from, top - 1 - row, "d")
    end
  else
    for x = left - 2, left + width, 5 do
      canvas:rect(x, top - 3, 3, 3, "b"):set(x, top - 3, "d")
    end
  end
  canvas:rect(left + width // 2 - 1, top + 10, 2, 4, roofed and "r" or "c")
  canvas:rect(left + width // 2 - 1, top + 24, 2, 4, "c")
end

---@return Canvas
local function mid()
  local canvas = scenery.layer(130)
  local decay, chips = scenery.wave(7, 60, 2.4), scenery.wave(8, 90, 5)
  for x = 40, 250 do
    local fallen = math.max(0, 56 - x, x - 228, 17 - math.abs(x - 170)) * 2.2
    local top = 36 + (decay(x // 3 * 3) + (fallen > 0 and fallen + chips(x) or 0)) // 2 * 2
    canvas:rect(x, top, 1, 130, "b"):set(x, top, "d")
  end
  for x = 66, 230, 26 do
    canvas:stroke({ x + 1, 56, x + 1, 100 }, 9, function(_, _, old) return old and "d" end)
    canvas:stroke({ x, 56, x, 100 }, 9, "_")
  end
  canvas:rect(366, 50, 70, 80, "b")
  for x = 366, 432, 6 do canvas:rect(x, 47, 3, 3, "b") end
  tower(canvas, 352, 36, 14, false)
  tower(canvas, 386, 19, 14, true)
  tower(canvas, 404, 36, 8, true)
  tower(canvas, 432, 42, 14, false)
  local roll = scenery.wave(5, 10, 7)
  scenery.land(canvas, function(x) return 78 + roll(x) end, "b")
  return canvas
end

---@param canvas Canvas
---@param x integer
---@param top integer
---@param height integer
local function pine(canvas, x, top, height)
  for down = 0, height do
    local reach = math.floor(down * 0.2 + down % 6 * math.min(0.75, 0.3 + down * 0.02))
    canvas:rect(x - reach, top + down, reach * 2 + 1, 1, "a")
    if down % 6 > 2 and down < 26 then canvas:rect(x - reach, top + down, 2, 1, "b") end
  end
end

---@return Canvas
local function near()
  local canvas, random = scenery.layer(90), Random.new(12)
  local roll = scenery.wave(9, 9, 15)
  for x = 0, 511, 13 do
    pine(canvas, x + random:int(-4, 4), math.floor(28 + roll(x)) + random:int(-10, 10), 60)
  end
  return canvas:rect(0, 64, 512, 26, "a")
end

---@return Canvas
local function moon()
  local canvas = Canvas.new(32, 32)
    :ellipse(16, 16, 16, 16, function(x, y) return (x + y) % 2 == 0 and "d" or nil end)
    :ellipse(16, 16, 14, 14, "d"):ellipse(16, 16, 13, 13, "4"):ellipse(14.8, 14.8, 11.2, 11.2, "W")
  for _, crater in ipairs { { 12, 11, 3 }, { 20, 18, 3.6 }, { 11, 20, 2 }, { 20, 9, 1.6 } } do
    local x, y, radius = table.unpack(crater)
    canvas:ellipse(x, y, radius, radius, "S")
    canvas:ellipse(x + 0.7, y + 0.7, radius - 0.7, radius - 0.7, "4")
  end
  return canvas
end

return {
  night_sky = scenery.sky({ "a", "ab", "b", "bc", "c", "cd", "d", "de" }, 19),
  night_clouds = clouds(),
  night_far = far(),
  night_mid = mid(),
  night_near = near(),
  moon = moon(),
}
