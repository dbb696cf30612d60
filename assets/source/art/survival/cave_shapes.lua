-- The shapes that cave and sea plants are made of: crystals, mushrooms, cones and strands.
-- `tones` is always an outline, then five tones from dark to light.

local Canvas = require "art.canvas"
local shapes = require "art.shapes"

local cave_shapes = {}

---Draws a shape apart and outlines it, so that it stands clear of what it overlaps.
---@param canvas Canvas
---@param outline Colour
---@param paint Paint
---@return Canvas
local function overlay(canvas, outline, paint)
  return canvas:stamp(Canvas.new(canvas.width, canvas.height):fill(paint):outlined(outline), 0, 0)
end

---A six-sided crystal with a pointed end, growing from the canvas's foot.
---@param canvas Canvas
---@param shard number[] The x of its root, its lean in radians, its length and its half width.
---@param tones Colour[]
---@return Canvas
function cave_shapes.crystal(canvas, shard, tones)
  local root, lean, length, half = table.unpack(shard)
  local sine, cosine = math.sin(lean), math.cos(lean)
  return overlay(canvas, tones[1], function(x, y)
    local dx, dy = x + 0.5 - root, canvas.height - y - 0.5
    local along, across = dx * sine + dy * cosine, dx * cosine - dy * sine
    local girth = half * math.min(1, 0.7 + 0.4 * along / length)
    local point = (length - along) / 1.7
    local reach = math.min(girth, point)
    if math.abs(across) > reach or along < -2 then
      return nil
    end
    local side = across / reach
    if point < girth then
      return tones[side < 0.1 and (point < girth * 0.7 and 6 or 5) or 4]
    end
    local facet = side < -0.35 and 5 or side < 0.4 and 4 or 3
    local glint = half > 2.5 and facet == 4 and (along + across * 1.5) % 13 < 2
    local shaded = along + across + (x + y) % 2 * 1.5 < length * 0.33
    return tones[facet + (glint and 1 or 0) - (shaded and 1 or 0)]
  end)
end

---A cone of dripstone, in rings, standing on the canvas's foot.
---@param canvas Canvas
---@param cone number[] The x of its middle, its height and its half width.
---@param tones Colour[]
---@return Canvas
function cave_shapes.cone(canvas, cone, tones)
  local middle, height, half = table.unpack(cone)
  return overlay(canvas, tones[1], function(x, y)
    local up = canvas.height - y - 0.5
    local ring = (up + middle * 2) % 6
    local reach = 0.55 + half * math.max(0, 1 - up / height) ^ 1.25 + (ring > 3 and 0.3 or 0)
    local side = (x + 0.5 - middle) / reach
    if up < height and math.abs(side) <= 1 then
      local tone = side < -0.35 and 5 or side < 0.3 and 4 or 3
      return tones[tone - (ring < 1 and side > -0.6 and 1 or 0) + (up > height - 3 and 1 or 0)]
    end
  end)
end

---A mushroom with a spotted cap and shining gills, standing on the canvas's foot.
---@param canvas Canvas
---@param plan number[] The x of its foot, its height, its cap's radius, and how far it leans.
---@param tones Colour[]
---@param pulse? integer Which third of the spots is brightest.
---@return Canvas
function cave_shapes.mushroom(canvas, plan, tones, pulse)
  local foot, height, radius, lean = table.unpack(plan)
  local dome = radius * (radius > 10 and 0.62 or 0.9)
  local cx, rim = foot + lean, canvas.height - height + dome
  overlay(canvas, tones[1], function(x, y)
    local up = (canvas.height - y - 0.5) / (canvas.height - rim)
    if up > 1 then
      return nil
    end
    local collar = radius > 10 and up > 0.66 and up < 0.75 and (0.78 - up) * 22 or 0
    local reach = math.max(0.9, radius * 0.15) * (1 + (1 - up) ^ 5 * 0.9) + collar
    local side = (x + 0.5 - foot - lean * up * up * (3 - 2 * up)) / reach
    if math.abs(side) <= 1 then
      local fibre = radius > 10 and (x * 5 + y // 5 * 3) % 7 == 0
      local shade = (side > 0.4 and 2 or side > -0.3 and 1 or 0) + (fibre and 1 or 0)
      local lit = up > 0.8 or collar > 0
      return (lit and { tones[5], tones[4], tones[3] } or { "4", "f", "e" })[math.min(shade, 2) + 1]
    end
  end)
  overlay(canvas, tones[1], function(x, y)
    local across = (x + 0.5 - cx) / radius
    local down = y + 0.5 - rim - across * lean * 0.25
    local lip = -math.sqrt(math.max(0, 1 - across * across)) * radius * 0.07
    if down > lip then
      local within = across * across * 1.15 + (down / math.max(1.1, radius * 0.17)) ^ 2 <= 1
      local gill = radius > 10 and math.floor(across * 60 / (down - lip + 3)) % 2 == 0
      return within and tones[gill and 3 or 5] or nil
    elseif across * across + (down / dome) ^ 2 <= 1 then
      local level = shapes.light(across, down / dome) + (x + y) % 2 * (radius > 10 and 0.04 or 0)
      return tones[level > 0.88 and 4 or level > 0.55 and 3 or 2]
    end
  end)
  for spot = 1, radius > 10 and radius * 0.55 // 1 or radius // 2 do
    local across = (spot * 0.618 + foot * 0.13) % 1 * 1.6 - 0.8
    local up = (0.3 + spot * 0.41 % 1 * 0.5) * math.sqrt(1 - across * across)
    local size = radius > 10 and 1.2 + spot % 3 * 0.6 or 0.7
    local x, y = cx + across * radius, rim - up * dome + across * lean * 0.25
    canvas:ellipse(x, y, size * 1.25, size, tones[spot % 3 == (pulse or spot % 3) and 6 or 5])
  end
  return canvas
end

---A thin stem that bends more and more, as a fern's crozier does.
---@param canvas Canvas
---@param stem number[] The x of its root, its lean in radians, its length, and its whole turn.
---@param tones Colour[]
---@param each? fun(x: number, y: number, step: integer) Called along it, to add leaves.
---@return number x Of its tip.
---@return number y
function cave_shapes.stem(canvas, stem, tones, each)
  local x, lean, length, curl = table.unpack(stem)
  local y = canvas.height - 0.5
  for step = 0, length do
    local along = step / length
    canvas:set(x, y, tones[2 + math.floor(along * 2.9)])
    if each then
      each(x, y, step)
    end
    local angle = lean + curl * along ^ 3
    x, y = x + math.sin(angle) * 0.9, y - math.cos(angle) * 0.9
  end
  return x, y
end

---A shining berry.
---@param canvas Canvas
---@param x number
---@param y number
---@param radius number
---@param tones Colour[]
function cave_shapes.bulb(canvas, x, y, radius, tones)
  x, y = x // 1 + 0.5, y // 1 + 0.5
  canvas:ellipse(x, y, radius, radius * 1.15, tones[4])
  canvas:ellipse(x - 0.3, y - 0.3, radius * 0.65, radius * 0.75, tones[5]):set(x, y, tones[6])
end

---@param canvas Canvas
---@return Canvas
function cave_shapes.upside_down(canvas)
  return Canvas.new(canvas.width, canvas.height):fill(function(x, y)
    return canvas:get(x, canvas.height - 1 - y)
  end)
end

---A strip of variants or frames.
---@param count integer
---@param width integer
---@param height integer
---@param draw fun(canvas: Canvas, index: integer): Canvas? Nil keeps the canvas that it was given.
---@return Canvas
function cave_shapes.strip(count, width, height, draw)
  local frames = {}
  for index = 1, count do
    local canvas = Canvas.new(width, height)
    frames[index] = draw(canvas, index) or canvas
  end
  return Canvas.strip(frames)
end

return cave_shapes
