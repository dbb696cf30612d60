-- A grid of palette colours and the ways to draw on it. The origin is the top left pixel.

local floor = math.floor

---A colour; or a function of the pixel and its present colour, which returns nil to leave it.
---@alias Paint Colour|fun(x: integer, y: integer, old: Colour?): Colour?

---@class Canvas
---@field width integer
---@field height integer
---@field wraps boolean? Whether drawing off one side comes back on the other.
---@field pixels table<integer, Colour>
local Canvas = {}
Canvas.__index = Canvas

local ERASE = "_"

---@param width integer
---@param height integer
---@param wraps boolean?
---@return Canvas
function Canvas.new(width, height, wraps)
  return setmetatable({ width = width, height = height, wraps = wraps, pixels = {} }, Canvas)
end

---Reads pictures drawn side by side as text. "." is clear, and "_" erases what it is stamped on.
---@param text string
---@return Canvas[]
function Canvas.grids(text)
  local grids = {}
  for line in text:gmatch("%S[^\n]*") do
    local index = 0
    for row in line:gmatch("%S+") do
      index = index + 1
      local grid = grids[index] or Canvas.new(#row, 0)
      assert(#row == grid.width, "ragged row: " .. row)
      grid.height = grid.height + 1
      for x, colour in row:gmatch("()([^.])") do
        grid.pixels[(grid.height - 1) * grid.width + x - 1] = colour
      end
      grids[index] = grid
    end
  end
  return grids
end

---@param text string One picture, as for `grids`.
---@return Canvas
function Canvas.grid(text)
  return Canvas.grids(text)[1]
end

---Lays equal frames out from left to right.
---@param frames Canvas[]
---@return Canvas
function Canvas.strip(frames)
  local width, height = frames[1].width, frames[1].height
  local strip = Canvas.new(width * #frames, height)
  for index, frame in ipairs(frames) do
    assert(frame.width == width and frame.height == height, "frames differ in size")
    strip:stamp(frame, (index - 1) * width, 0)
  end
  return strip
end

---@param x number
---@param y number
---@return integer? index Nil outside the canvas.
function Canvas:index(x, y)
  x, y = floor(x), floor(y)
  if self.wraps then x = x % self.width end
  if x < 0 or y < 0 or x >= self.width or y >= self.height then return nil end
  return y * self.width + x
end

---@param x number
---@param y number
---@return Colour?
function Canvas:get(x, y)
  return self.pixels[self:index(x, y)]
end

---@param x number
---@param y number
---@param paint Paint?
---@return Canvas self
function Canvas:set(x, y, paint)
  local index = self:index(x, y)
  if not index then return self end
  if type(paint) == "function" then paint = paint(floor(x), floor(y), self.pixels[index]) end
  if paint then self.pixels[index] = paint ~= ERASE and paint or nil end
  return self
end

---@param left number
---@param top number
---@param width number
---@param height number
---@param paint Paint
---@return Canvas self
function Canvas:rect(left, top, width, height, paint)
  for y = floor(top), floor(top + height) - 1 do
    for x = floor(left), floor(left + width) - 1 do self:set(x, y, paint) end
  end
  return self
end

---@param paint Paint
---@return Canvas self
function Canvas:fill(paint)
  return self:rect(0, 0, self.width, self.height, paint)
end

---@param cx number
---@param cy number
---@param rx number
---@param ry number
---@param paint Paint
---@return Canvas self
function Canvas:ellipse(cx, cy, rx, ry, paint)
  for y = floor(cy - ry), floor(cy + ry) do
    for x = floor(cx - rx), floor(cx + rx) do
      local dx, dy = (x + 0.5 - cx) / rx, (y + 0.5 - cy) / ry
      if dx * dx + dy * dy <= 1 then self:set(x, y, paint) end
    end
  end
  return self
end

---@param points number[] The corners: x, y, x, y and so on.
---@param paint Paint
---@return Canvas self
function Canvas:polygon(points, paint)
  for y = 0, self.height - 1 do
    local crossings = {}
    for i = 1, #points, 2 do
      local j = (i + 1) % #points + 1
      local along = (y + 0.5 - points[i + 1]) / (points[j + 1] - points[i + 1])
      if (points[i + 1] <= y + 0.5) ~= (points[j + 1] <= y + 0.5) then
        crossings[#crossings + 1] = floor(points[i] + along * (points[j] - points[i]) + 0.5)
      end
    end
    table.sort(crossings)
    for i = 1, #crossings, 2 do
      self:rect(crossings[i], y, crossings[i + 1] - crossings[i], 1, paint)
    end
  end
  return self
end

---Draws a path with a round pen.
---@param points number[] x, y, x, y and so on.
---@param radius number
---@param paint Paint
---@return Canvas self
function Canvas:stroke(points, radius, paint)
  for i = 1, #points - 3, 2 do
    local x, y = points[i], points[i + 1]
    local dx, dy = points[i + 2] - x, points[i + 3] - y
    local steps = math.ceil(2 * math.max(math.abs(dx), math.abs(dy), 1))
    for step = 0, steps do
      self:ellipse(x + dx * step / steps, y + dy * step / steps, radius, radius, paint)
    end
  end
  return self
end

---@param source Canvas
---@param left number
---@param top number
---@param paint Paint? Replaces the source's own colours.
---@return Canvas self
function Canvas:stamp(source, left, top, paint)
  for y = 0, source.height - 1 do
    for x = 0, source.width - 1 do
      local colour = source:get(x, y)
      if colour then self:set(left + x, top + y, paint or colour) end
    end
  end
  return self
end

---Makes a copy in which each drawn pixel may be replaced; the shader sees the original.
---@param shader fun(x: integer, y: integer, colour: Colour): Colour?
---@return Canvas
function Canvas:shaded(shader)
  return Canvas.new(self.width, self.height, self.wraps):fill(function(x, y)
    local colour = self:get(x, y)
    return colour and (shader(x, y, colour) or colour)
  end)
end

---@param swaps table<Colour, Colour>
---@return Canvas
function Canvas:recoloured(swaps)
  return self:shaded(function(_, _, colour) return swaps[colour] end)
end

---@param colour Colour
---@return Canvas
function Canvas:outlined(colour)
  return Canvas.new(self.width, self.height, self.wraps):fill(function(x, y)
    local near = self:get(x - 1, y) or self:get(x + 1, y)
      or self:get(x, y - 1) or self:get(x, y + 1)
    return self:get(x, y) or (near and colour)
  end)
end

---@return Canvas mirrored Left for right.
function Canvas:mirrored()
  return Canvas.new(self.width, self.height):fill(function(x, y)
    return self:get(self.width - 1 - x, y)
  end)
end

---@return Canvas turned A quarter turn clockwise.
function Canvas:turned()
  return Canvas.new(self.height, self.width):fill(function(x, y)
    return self:get(y, self.height - 1 - x)
  end)
end

---@param left integer
---@param top integer
---@param width integer
---@param height integer
---@return Canvas
function Canvas:cropped(left, top, width, height)
  return Canvas.new(width, height):stamp(self, -left, -top)
end

return Canvas
