-- A pen for skeletons. It draws in pixels about the middle of a slab, with y up, and gives the
-- parts of a figure.

---@class Bones
---@field pixels table<integer, table<integer, string>> colours, by row and column
local Bones = {}
Bones.__index = Bones

local BONE, STAIN, SHADOW = "#f4e4c0", "#c8a878", "#2c2840"

---Nothing is drawn further than this from the middle.
local HALF_W, HALF_H = 48, 28

---@return Bones
function Bones.new()
  return setmetatable({ pixels = {} }, Bones)
end

---@param x number
---@param y number
---@param color? string
function Bones:dot(x, y, color)
  x, y = math.floor(x + 0.5), math.floor(y + 0.5)
  if math.abs(x) <= HALF_W and math.abs(y) <= HALF_H then
    self.pixels[y] = self.pixels[y] or {}
    self.pixels[y][x] = color or BONE
  end
end

---A curve from the first point to the third, which bends toward the second.
---@param path number[] x, y, x, y, x, y
---@param faint? boolean it is a stain in the rock, as of a fin or a feather, and no bone
function Bones:curve(path, faint)
  local steps = math.ceil(1.5 * (math.abs(path[5] - path[1]) + math.abs(path[6] - path[2]))) + 2
  for step = 0, steps do
    local t = step / steps
    local a, b, c = (1 - t) * (1 - t), 2 * t * (1 - t), t * t
    local x, y = a * path[1] + b * path[3] + c * path[5], a * path[2] + b * path[4] + c * path[6]
    self:dot(x, y, faint and STAIN or BONE)
  end
end

---@param x number
---@param y number
---@param to_x number
---@param to_y number
---@param faint? boolean
function Bones:line(x, y, to_x, to_y, faint)
  self:curve({ x, y, (x + to_x) / 2, (y + to_y) / 2, to_x, to_y }, faint)
end

---@param x number
---@param y number
---@param rx number
---@param ry number
---@param hollow? boolean it is a socket
function Bones:disc(x, y, rx, ry, hollow)
  for dy = -math.floor(ry), ry do
    for dx = -math.floor(rx), rx do
      if (dx / rx) ^ 2 + (dy / ry) ^ 2 <= 1.1 then
        self:dot(x + dx, y + dy, hollow and SHADOW or dy < -ry / 2 and STAIN or BONE)
      end
    end
  end
end

---Long bones, with a knob at each joint.
---@param joints number[] x, y, x, y and so on
function Bones:limb(joints)
  for i = 1, #joints - 3, 2 do
    self:line(joints[i], joints[i + 1], joints[i + 2], joints[i + 3])
    self:disc(joints[i], joints[i + 1], 1, 1)
  end
end

---A row of vertebrae.
---@param from number x
---@param to number
---@param height fun(x: number): number
function Bones:spine(from, to, height)
  for x = math.floor(from), to do
    self:dot(x, height(x), x % 3 == 0 and STAIN or BONE)
    if x % 3 ~= 0 then
      self:dot(x, height(x) + 1)
    end
  end
end

---A box for each run of one colour, with a shadow under the bones.
---@return table[] parts
function Bones:parts()
  local parts = {}
  for y = -HALF_H - 1, HALF_H do
    local row, above, run = self.pixels[y] or {}, self.pixels[y + 1] or {}, nil
    for x = -HALF_W, HALF_W do
      local color = row[x] or above[x] == BONE and SHADOW or nil
      if run and run.color == color then
        run.w = run.w + 1
      else
        run = color and { x = x, y = y, w = 1, h = 1, color = color }
        parts[#parts + 1] = run
      end
    end
  end
  return parts
end

return Bones
