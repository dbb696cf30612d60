-- Sunset in the desert: mesas, a stone arch and dunes.

local Canvas = require "art.canvas"
local Random = require "art.random"
local scenery = require "art.backdrop.scenery"

---Draws a flat-topped rock: fluted cliffs in steps, on a skirt of scree.
---@param canvas Canvas
---@param rock integer[] Centre, top, half width and the height of the cliff.
---@param body Colour
---@param lit Colour
local function mesa(canvas, rock, body, lit)
  local cx, top, half, cliff = table.unpack(rock)
  local left, right = scenery.wave(cx, 70, 2), scenery.wave(cx + 1, 70, 2)
  local flute = scenery.wave(cx + 2, 120, 1)
  for y = top, canvas.height - 1 do
    local down = y - top
    local scree = math.max(0, down - cliff)
    local reach = half + math.min(down, 2) + down // 13 * 1.5 + scree ^ 1.12
    local from = math.floor(cx - reach + left(y))
    canvas:rect(from, y, cx + reach + right(y) - from, 1, function(x)
      if down < 1 then return lit end
      if (y + 3) % 13 == 0 or (scree > 0 and y % 5 == 0) then return body end
      local across = (x - from) / (reach * 2)
      if scree > 0 then return across < 0.3 - scree * 0.008 + left(y * 3) * 0.04 and lit or body end
      return across < 0.28 + flute(x + down // 13 * 2) * 0.34 and lit or body
    end)
  end
end

---@return Canvas
local function clouds()
  local canvas, random = scenery.layer(110), Random.new(3)
  for _, at in ipairs {
    { 60, 20, 120, "w", "x" }, { 300, 14, 90, "w", "x" }, { 190, 46, 130, "x", "y" },
    { 430, 40, 120, "x", "y" }, { 30, 72, 90, "yz", "I" }, { 300, 80, 120, "yz", "I" },
  } do
    scenery.wisp(canvas, random, at[1], at[2], at[3], at[4], at[5])
  end
  return canvas
end

---@return Canvas
local function far()
  local canvas = scenery.layer(170)
  for _, rock in ipairs { { 10, 62, 34, 12 }, { 170, 66, 40, 10 }, { 330, 58, 22, 16 } } do
    mesa(canvas, rock, "y", "y")
  end
  for _, rock in ipairs {
    { 70, 24, 26, 34 }, { 112, 36, 3, 26 }, { 250, 50, 30, 20 }, { 410, 16, 14, 42 },
    { 440, 34, 20, 26 },
  } do
    mesa(canvas, rock, "x", "xy")
  end
  scenery.mist(canvas, 104, "x")
  return canvas
end

---@return Canvas
local function mid()
  local canvas = scenery.layer(130)
  mesa(canvas, { 300, 22, 40, 44 }, "w", "wx")
  canvas:ellipse(303, 60, 25, 28, function(_, _, old) return old and "wx" end)
  canvas:ellipse(301, 60, 24, 28, "_")
  for _, rock in ipairs {
    { 20, 34, 22, 24 }, { 140, 8, 5, 50 }, { 160, 26, 8, 34 }, { 462, 46, 12, 18 },
  } do
    mesa(canvas, rock, "w", "wx")
  end
  local roll = scenery.wave(3, 12, 5)
  scenery.land(canvas, function(x) return 76 + roll(x) end, "w")
  return canvas
end

---@param canvas Canvas
---@param x integer
---@param base number
---@param height integer
---@param colour Colour
local function saguaro(canvas, x, base, height, colour)
  local top = math.floor(base) - height
  canvas:stroke({ x + 0.5, top, x + 0.5, base + 3 }, 1.6, colour)
  canvas:stroke({ x - 4, top + 5, x - 4, top + 9, x - 3, top + 10, x, top + 10 }, 1, colour)
  canvas:stroke({ x + 5, top + 3, x + 5, top + 6, x + 4, top + 7, x, top + 7 }, 1, colour)
end

---@return Canvas
local function near()
  local canvas, random = scenery.layer(90), Random.new(9)
  for index, dune in ipairs { { 34, "v", "vw" }, { 58, "u", "uv" } } do
    local base, body, rim = dune[1], dune[2], dune[3]
    local roll = scenery.wave(index + 40, 9, 11)
    scenery.land(canvas, function(x) return base + roll(x) end, body)
    for x = 20, 500, 68 do
      local at = x + random:int(-22, 22)
      saguaro(canvas, at, base + roll(at), random:int(12, 15) + index * 2, body)
      canvas:ellipse(at + 17, base + roll(at + 17), random:int(3, 6), 3, body)
    end
    for _ = 1, 26 do
      local from, down = random:int(0, 511), random:int(3, 14)
      for x = from, from + random:int(6, 22) do canvas:set(x, base + roll(x) + down, rim) end
    end
  end
  return canvas
end

---@return Canvas
local function sun()
  return Canvas.new(48, 48)
    :ellipse(24, 24, 24, 24, function(x, y) return (x + y) % 2 == 0 and "z" or nil end)
    :ellipse(24, 24, 21, 21, "z"):ellipse(24, 24, 19, 19, "I"):ellipse(23, 23, 15, 15, "W")
end

return {
  canyon_sky = scenery.sky({ "uv", "v", "vw", "w", "wx", "x", "xy", "y", "yz", "z" }, 13),
  canyon_clouds = clouds(),
  canyon_far = far(),
  canyon_mid = mid(),
  canyon_near = near(),
  sun = sun(),
}
