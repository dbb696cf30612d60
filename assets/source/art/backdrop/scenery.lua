-- The makings of backdrops. Layers wrap, so whatever is drawn on them tiles from side to side.

local Canvas = require "art.canvas"
local Random = require "art.random"

local scenery = { WIDTH = 512 }

---@param height integer
---@return Canvas
function scenery.layer(height)
  return Canvas.new(scenery.WIDTH, height, true)
end

---Makes a smooth, wandering curve that repeats with the layer.
---@param seed integer
---@param knots integer How many turns it may take.
---@param amplitude number
---@return fun(x: number): number
function scenery.wave(seed, knots, amplitude)
  local random, values = Random.new(seed), {}
  for knot = 0, knots - 1 do values[knot] = random:range(-amplitude, amplitude) end
  return function(x)
    local at = x / scenery.WIDTH * knots
    local knot, t = math.floor(at), at % 1
    local from, to = values[knot % knots], values[(knot + 1) % knots]
    return from + (to - from) * t * t * (3 - 2 * t)
  end
end

---Fills everything below a skyline.
---@param canvas Canvas
---@param skyline fun(x: integer): number
---@param paint Paint
function scenery.land(canvas, skyline, paint)
  for x = 0, canvas.width - 1 do
    canvas:rect(x, math.floor(skyline(x)), 1, canvas.height, paint)
  end
end

---Whether a pixel belongs to the lower colour, in a blend that starts at depth 0 and ends at 9.
---@param x integer
---@param y integer
---@param depth number
---@return boolean
function scenery.dither(x, y, depth)
  if depth < 0 then return false end
  if depth < 3 then return y % 2 == 0 and (x + y) % 4 == 0 end
  if depth < 6 then return (x + y) % 2 == 0 end
  return depth >= 9 or y % 2 == 0 or (x + y) % 4 ~= 1
end

---Fades the foot of a layer into one colour.
---@param canvas Canvas
---@param top integer
---@param colour Colour
function scenery.mist(canvas, top, colour)
  canvas:fill(function(x, y, old)
    if (old or y >= top + 9) and scenery.dither(x, y, y - top) then return colour end
  end)
end

---@param colours Colour[] From the top down.
---@param band integer The height of each.
---@return Canvas
function scenery.sky(colours, band)
  return Canvas.new(16, 270):fill(function(x, y)
    local index = y // band + (scenery.dither(x, y, y % band - (band - 9)) and 2 or 1)
    return colours[math.min(index, #colours)]
  end)
end

---Draws a peak with a lit face and a shaded one, parted by a crooked ridge.
---@param canvas Canvas
---@param cx integer
---@param top integer
---@param colours Colour[] Shaded rock, lit rock, shaded snow, lit snow.
---@param snowline integer
function scenery.mountain(canvas, cx, top, colours, snowline)
  local rough, ridge = scenery.wave(cx, 46, 3.5), scenery.wave(cx + 1, 52, 8)
  local snow = scenery.wave(cx + 2, 110, 7)
  for x = cx - 170, cx + 170 do
    local away = math.abs(x - cx)
    local skyline = math.floor(top + 1.5 * away ^ 0.88 + rough(x) * math.min(1, away / 14))
    canvas:rect(x, skyline, 1, canvas.height, function(_, y)
      local down = y - top
      local across = x - cx - ridge(y) * math.min(1, down / 22) - down * 0.12
      -- Gullies run down and away from the ridge, each a sliver of the other face's colour.
      local gully = (y - math.abs(across) * 1.15 + rough(x + y) * 1.2 - top) % 27
      local sliver = down > 14 and gully < 8 - math.abs(across) * 0.24
      local lit = (across < 0) ~= (sliver and across < 0)
      return colours[(lit and 2 or 1) + (y < snowline + snow(x) and 2 or 0)]
    end)
  end
end

---Draws a long, thin cloud with a lit underside.
---@param canvas Canvas
---@param random Random
---@param x integer
---@param y integer
---@param length integer
---@param body Colour
---@param rim Colour
function scenery.wisp(canvas, random, x, y, length, body, rim)
  for row = -2, 1 do
    local reach = length * (0.46 - math.abs(row) * 0.13)
    local cx, cy = x + random:range(-0.2, 0.2) * length, y + row * 3
    for along = math.ceil(-reach), math.floor(reach) do
      local thickness = math.ceil(6 * (1 - (along / reach) ^ 2) ^ 1.5)
      local top = cy - thickness * 2 // 3
      canvas:rect(cx + along, top, 1, thickness, body)
      if row >= 0 then canvas:rect(cx + along, top + thickness - 1, 1, 1 + thickness // 5, rim) end
    end
  end
end

return scenery
