-- The title, in letters lit by the lantern that hangs beside them, and the icon.

local Canvas = require "art.canvas"
local parts = require "art.examples.lantern.parts"
local shapes = require "art.shapes"

local WIDTH, HEIGHT, BASE = 200, 58, 44

local N = { { -1, -19, 2, -20, 2, 0 }, { 2, -14, 7, -19, 12, -20, 16, -16, 16, -2, 19, 0 } }

-- Where each letter starts, and its pen's paths from there on the baseline.
local LETTERS = {
  { 35, { { 0, -34, 5, -36, 4, -6, 2, 1, 8, 1, 18, 6, 32, 8, 46, 7 } } },
  { 52, {
    { 2, -18, 7, -20, 12, -19, 14, -15, 14, -3, 17, -1 },
    { 14, -12, 6, -11, 1, -8, 0, -4, 4, -1, 9, -2, 14, -6 },
  } },
  { 77, N },
  { 103, { { 4, -29, 3, -4, 6, 0, 11, -1 }, { -2, -20, 11, -20 } } },
  { 121, { { 1, -9, 14, -12, 13, -17, 8, -20, 3, -18, 0, -11, 2, -3, 7, 0, 14, -2 } } },
  { 143, { { -1, -19, 2, -20, 2, 0 }, { 2, -13, 7, -19, 11, -20, 14, -18 } } },
  { 166, N },
}

---@return Canvas lantern 24 by 32 pixels.
local function lantern()
  local canvas = Canvas.new(24, 32):ellipse(12, 5, 4, 4, "G"):ellipse(12, 5, 2.4, 2.4, "_")
  canvas:polygon({ 4, 12, 20, 12, 21, 18, 18, 27, 6, 27, 3, 18 }, function(x, y)
    return shapes.tone("LFFGH", 1.15 - math.sqrt((x - 11.5) ^ 2 + (y - 21) ^ 2) / 11)
  end)
  canvas:stamp(parts.flame(10, 14, 0.2):recoloured { C = "H", G = "I", H = "W" }, 7, 13)
  local function iron(x) return shapes.tone("PQQRS", 1.05 - x / 22) end
  canvas:stroke({ 4.5, 12, 3.5, 18, 6, 27 }, 0.9, "R")
    :stroke({ 19.5, 12, 20.5, 18, 18, 27 }, 0.9, "Q")
  canvas:polygon({ 9, 7, 15, 7, 23, 13, 1, 13 }, iron):rect(2, 12, 20, 1, "P")
  return canvas:polygon({ 5, 27, 19, 27, 21, 31, 3, 31 }, iron):rect(5, 27, 14, 1, "P")
    :outlined("K")
end

local mask = Canvas.new(WIDTH, HEIGHT)
for _, letter in ipairs(LETTERS) do
  for _, path in ipairs(letter[2]) do
    -- A broad nib, held at a slant.
    for nib = -1, 1 do
      local points = {}
      for i = 1, #path, 2 do
        points[i] = letter[1] + 6 + path[i] + nib
        points[i + 1] = BASE - 2 + path[i + 1] - nib * 0.5
      end
      mask:stroke(points, 1.8, "H")
    end
  end
end

local logo = Canvas.new(WIDTH, HEIGHT):stamp(mask, 1, 3, "A"):stamp(mask, 0, 2, "L")
  :stamp(mask, 0, 1, "F"):stamp(mask:shaded(function(x, y)
    if not mask:get(x, y - 1) then return "W" end
    return shapes.tone("IIIHHG", (y + math.sin(x / 3) - 8) / 36)
  end), 0, 0):outlined("K")
local bracket = Canvas.new(WIDTH, HEIGHT):stroke({ 38, 9, 20, 9, 17, 7, 18, 4, 21, 4 }, 0.9, "R")
  :stroke({ 41, 19, 37, 13, 30, 10 }, 0.8, "Q"):rect(22, 10, 2, 4, "Q"):outlined("K")
logo = bracket:stamp(logo, 0, 0):stamp(lantern(), 11, 12)
local SPARK = Canvas.grid "..H..\n..I..\nHIWIH\n..I..\n..H.."
logo = logo:outlined("t"):stamp(SPARK, 2, 12):stamp(SPARK, 136, 9):stamp(SPARK, 190, 14)

local icon = Canvas.new(32, 32):ellipse(16, 16, 16, 16, function(x, y)
  return shapes.tone("abtuv", 1.25 - math.sqrt((x - 15.5) ^ 2 + (y - 18) ^ 2) / 15)
end):stamp(lantern(), 4, 0)

return { logo = logo, icon = icon }
