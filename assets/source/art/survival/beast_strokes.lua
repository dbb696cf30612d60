-- Shapes that the great beasts share: horns, teeth, eyes and the patterns of a hide.

local strokes = {}

---@param colour Colour
---@param over? string The colours that it covers; by default the coat's.
---@return Paint paint That leaves everything else, and the air, alone.
function strokes.on(colour, over)
  return function(_, _, old)
    return old and (over or "#%"):find(old, 1, true) and colour or nil
  end
end

---A tapering curve of bone, lit from the upper left.
---@param pen Pen
---@param path number[] As for `Pen:limb`.
---@param radius number At its root.
---@param ramp? string Its shadow, its middle tone and its light.
function strokes.horn(pen, path, radius, ramp)
  ramp = ramp or "qsI"
  for tone = 1, 3 do
    local shift, moved = (tone - 1) * radius * 0.24, {}
    for i, value in ipairs(path) do
      moved[i] = value + (i % 2 == 1 and -0.6 or 1) * shift * (i > 4 and 0.2 or 1)
    end
    pen:limb(moved, radius - shift * 1.3, 0.4, ramp:sub(tone, tone))
  end
end

---@param pen Pen
---@param x number
---@param y number
---@param length number Negative for one that hangs down.
function strokes.tooth(pen, x, y, length)
  local radius = 0.8 + math.abs(length) / 8
  pen:limb({ x + 0.5, y, x + 0.8, y + length / 2, x, y + length }, radius, 0.4, "S")
  pen:limb({ x, y, x + 0.3, y + length / 2, x, y + length }, radius - 0.3, 0.4, "W")
end

---A glowing eye under a scowling brow.
---@param pen Pen
---@param x number
---@param y number
---@param radius number
function strokes.eye(pen, x, y, radius)
  pen:blob(x, y, radius + 1.4, radius + 0.6, "K")
  pen:blob(x, y, radius + 0.4, radius - 0.4, "G")
  pen:blob(x + 0.3, y + 0.2, radius - 0.5, radius - 1, "I")
  pen:limb({ x + 0.5, y + 1, x + 0.5, y, x + 0.5, y - 1 }, 0.6, 0.6, "K")
  local from, to, brow = x - radius - 2, x + radius + 2, strokes.on("#", "KGI")
  pen:limb({ from, y + radius + 2, x, y + radius + 1.5, to, y + 1.5 }, 1.3, 1.3, brow)
  pen:limb({ from, y + radius + 1, x, y + radius, to, y }, 0.8, 0.8, "K")
end

---Repaints the coat, and nothing else.
---@param pen Pen
---@param paint fun(x: integer, y: integer): Colour? By the place from the pen's point, with y up.
function strokes.pattern(pen, paint)
  pen.cell:fill(function(x, y, old)
    return old == "#" and paint(x - pen.x, pen.y - y) or nil
  end)
end

---Whether a place is on the rim of one of a field of overlapping scales.
---@param x integer
---@param y integer
---@param size integer An even number.
---@return boolean
function strokes.is_scale_rim(x, y, size)
  local down = (y + x // (size - 1) % 2 * size // 2) % size - (size - 1) / 2
  return x % (size - 1) == math.floor(down * down * 2.4 / size) and math.abs(down) < size / 2 - 0.6
end

---Whether a place is in one of a field of scattered spots.
---@param x integer
---@param y integer
---@return boolean
function strokes.is_spot(x, y)
  local row = y // 7
  local across = x + row * 5
  local radius = 1.3 + (across // 9 * 7 + row * 3) % 4 * 0.4
  return (across % 9 - 4) ^ 2 + (y % 7 - 3) ^ 2 * 1.3 < radius * radius
end

return strokes
