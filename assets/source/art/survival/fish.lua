-- The pieces that fish are put together from.

local Pen = require "art.survival.pen"
local fill = require("art.survival.part_sheets").fill
local layout = require("wildlife_layout").fish
local tintable = require "art.survival.tintable"

---Half a body's height, over its length: from a slow round fish to a quick slim one.
local GIRTHS = { 0.34, 0.26, 0.19 }

---The tail's width in each frame, as it swings toward the viewer and away.
local BEATS = { 1, 0.75, 0.45, 0.75 }

---@param row integer
---@return number half_length
---@return number half_height
local function measure(row)
  local length = layout.lengths[(row - 1) // layout.builds + 1]
  return length / 2, math.max(length * GIRTHS[(row - 1) % layout.builds + 1], 1.9)
end

---@return Pen
local function new_pen()
  return Pen.new(layout.body.w, layout.body.h, layout.body.x, layout.body.h - layout.body.y)
end

---Paints the body, which is blunt at the head and tapers to the tail.
---@param row integer
---@param paint fun(x: number, y: number, height: number): Colour? by the place from its middle
---@return Canvas
local function over_body(row, paint)
  local pen, long, high = new_pen(), measure(row)
  return pen.cell:fill(function(column, line)
    local x, y = column + 0.5 - pen.x, pen.y - line - 0.5
    local along = x / long
    local height = along > 0.1 and high * math.sqrt(math.max(1 - ((along - 0.1) / 0.95) ^ 2, 0))
      or 0.9 + (high - 0.9) * math.cos((0.1 - along) / 1.1 * math.pi / 2)
    return math.abs(along) <= 1 and math.abs(y) <= height and paint(x, y, height) or nil
  end)
end

---@param row integer
---@param flair integer from 0 to 2
---@param frame integer
---@return Canvas
local function fins(row, flair, frame)
  local pen, long, high = new_pen(), measure(row)
  local reach, beat = 1.6 + 0.22 * long + flair * (0.6 + 0.14 * long), BEATS[frame]
  for step = -4, 4 do
    local spread = step / 4
    local length = reach * (0.55 + 0.45 * math.abs(spread))
    local x, y = -long - length * beat, spread * length * 0.8
    local path = { -long + 0.5, 0, (x - long) / 2, y * 0.7, x, y }
    pen:limb(path, 0.7, 0.6, step % 4 == 2 and "S" or "W")
  end
  for x = -0.45 * long, 0.2 * long, 0.5 do
    local rise = (0.6 + 0.1 * long + 0.9 * flair) * (0.75 + 0.7 * x / long)
    local colour = math.floor(x) % 2 == 0 and "W" or "S"
    pen:ray(x, high * 0.6, 2.05 + 0.15 * beat, high * 0.4 + rise, 0.7, 0.6, colour)
  end
  pen:ray(0, -high * 0.7, 3.8 + 0.4 * beat, high * 0.4 + 0.8 + 0.8 * flair, 1.1, 0.6, "S")
  return pen.cell:outlined "K"
end

---@type (fun(x: number, y: number, height: number, long: number): boolean)[]
local MARKS = {
  function(x, y, height, long)
    return x < 0.45 * long and math.floor(x - 0.3 * y) % 4 == 0 and y > -0.5 * height
  end,
  function(x, y, height, long)
    local row = math.floor(y)
    return x < 0.45 * long and row % 2 == 0 and (math.floor(x) + row) % 4 == 0 and y > 1 - height
  end,
  function(x, y, _, long)
    return x < 0.4 * long and y > 0 and y < 1
  end,
  function(_, y, height)
    return y < -0.3 * height
  end,
}

---@param row integer
---@param toothed boolean
---@return Canvas
local function face(row, toothed)
  local pen, long, high = new_pen(), measure(row)
  local x, y = pen.x + math.floor(long * 0.6), pen.y - 1 - (high > 3.5 and 1 or 0)
  pen.cell:set(x, y, "K"):set(x - 1, y, long > 5 and (toothed and "H" or "W") or nil)
  if long > 7 then
    pen.cell:set(x, y - 1, "K"):set(x - 1, y - 1, toothed and "K" or "W")
  end
  for back = 1, toothed and math.floor(long / 2) or 0 do
    local column = pen.x + math.floor(long) - back
    pen.cell:set(column, pen.y, "K"):set(column, pen.y + 1, back % 2 == 0 and "W" or "A")
  end
  return pen.cell
end

local images = {}
fill(images, layout.fins, function(_, column, row)
  return fins(row, (column - 1) // layout.frames, (column - 1) % layout.frames + 1)
end)
fill(images, layout.body, function(_, _, row)
  local long = measure(row)
  local body = over_body(row, function(x, y)
    local gill = long > 5 and math.floor(x - 0.12 * y * y) == math.floor(0.25 * long)
    return gill and math.abs(y) < 2.5 and "R" or "#"
  end)
  return tintable(body):outlined "K"
end)
fill(images, layout.marks, function(_, column, row)
  local long = measure(row)
  return over_body(row, function(x, y, height)
    return MARKS[column](x, y, height, long) and (y < 1 - height and "S" or "W") or nil
  end)
end)
fill(images, layout.face, function(_, column, row)
  return face(row, column == 2)
end)
return images
