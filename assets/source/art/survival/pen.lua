-- Draws silhouettes on a canvas about a point, with y up.

local Canvas = require "art.canvas"

---@class Pen
---@field cell Canvas
---@field x integer The point, from the canvas's upper left.
---@field y integer
---@field angle number What is drawn is turned this far anticlockwise about the point.
---@field scale number
local Pen = {}
Pen.__index = Pen

---@param width integer
---@param height integer
---@param x integer
---@param y integer
---@return Pen
function Pen.new(width, height, x, y)
  return setmetatable({ cell = Canvas.new(width, height), x = x, y = y, angle = 0, scale = 1 }, Pen)
end

---@param x number
---@param y number
---@param rx number
---@param ry number
---@param paint Paint
function Pen:blob(x, y, rx, ry, paint)
  local sine, cosine = math.sin(self.angle) * self.scale, math.cos(self.angle) * self.scale
  x, y = self.x + x * cosine - y * sine, self.y - x * sine - y * cosine
  self.cell:ellipse(x, y, rx * self.scale, ry * self.scale, paint)
end

---An ellipse that is turned about its own middle.
---@param lobe number[] x, y and two radii.
---@param angle number
---@param paint string A colour.
function Pen:lobe(lobe, angle, paint)
  local sine, cosine, reach = math.sin(angle), math.cos(angle), math.max(lobe[3], lobe[4]) + 1
  local cx, cy = self.x + lobe[1], self.y - lobe[2]
  self.cell:ellipse(cx, cy, reach, reach, function(x, y)
    local dx, dy = x + 0.5 - cx, cy - y - 0.5
    local along, across = (dx * cosine + dy * sine) / lobe[3], (dy * cosine - dx * sine) / lobe[4]
    return along * along + across * across <= 1 and paint or nil
  end)
end

---A curve that tapers.
---@param path number[] Its start, the point that it bends toward, and its end.
---@param from number A radius.
---@param to number
---@param paint Paint
function Pen:limb(path, from, to, paint)
  for step = 0, 24 do
    local t = step / 24
    local a, b, c = (1 - t) ^ 2, 2 * t * (1 - t), t * t
    local x, y = a * path[1] + b * path[3] + c * path[5], a * path[2] + b * path[4] + c * path[6]
    local radius = math.max(0.62, from + (to - from) * t)
    self:blob(x, y, radius, radius, paint)
  end
end

---A straight line that tapers.
---@param x number
---@param y number
---@param angle number Anticlockwise from the right.
---@param length number
---@param from number A radius.
---@param to number
---@param paint Paint
function Pen:ray(x, y, angle, length, from, to, paint)
  local dx, dy = length * math.cos(angle), length * math.sin(angle)
  self:limb({ x, y, x + dx / 2, y + dy / 2, x + dx, y + dy }, from, to, paint)
end

---Slides whole columns and rows, which tilts a small drawing without blurring it.
---@param rise number How far a column rises for each pixel that it is right of the point.
---@param lean (fun(height: integer): number)? How far right a row slides.
function Pen:shear(rise, lean)
  local sheared = Canvas.new(self.cell.width, self.cell.height)
  for index, colour in pairs(self.cell.pixels) do
    local x, y = index % sheared.width, index // sheared.width
    local slide = lean and math.floor(lean(self.y - y) + 0.5) or 0
    sheared:set(x + slide, y - math.floor((x - self.x) * rise + 0.5), colour)
  end
  self.cell = sheared
end

return Pen
