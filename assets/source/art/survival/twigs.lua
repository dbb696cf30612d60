-- The forking branches of a crown that has lost its leaves.

---@param canvas Canvas
---@param random Random
---@param x number Where they spring from.
---@param y number
---@param radius number How far they reach.
---@param tones Colour[] From the thickest to the thinnest.
return function(canvas, random, x, y, radius, tones)
  local forks = radius > 16 and 4 or radius > 7 and 3 or 2
  local function grow(from_x, from_y, angle, length, left)
    local to_x, to_y = from_x + length * math.sin(angle), from_y - length * math.cos(angle)
    for side = -1, left > 1 and 1 or -2, 2 do
      local turn = side * random:range(0.25, 0.6)
      grow(to_x, to_y, angle * 0.9 + turn, length * random:range(0.62, 0.85), left - 1)
    end
    local girth = math.max(0.55, (left - 1) * radius / 70)
    canvas:stroke({ from_x, from_y, to_x, to_y }, girth, tones[math.max(1, #tones + 1 - left)])
  end
  for _, angle in ipairs { -1.05, 1, random:range(-0.2, 0.2) } do
    grow(x, y, angle + random:range(-0.15, 0.15), radius * (0.66 - 0.08 * forks), forks)
  end
end
