-- The title: carved letters with turf on top, before mountains and trees.

local Canvas = require "art.canvas"
local Random = require "art.random"
local shapes = require "art.shapes"

local WIDTH, HEIGHT, PEN, DEPTH, BASELINE = 240, 64, 3.6, 4, 52

-- Where each letter starts, then its pen paths, measured rightward and upward from there.
local LETTERS = {
  { x = 8, { 0, 33, 7, 0, 15, 21, 23, 0, 30, 33 } },
  { x = 49, { 0, 0, 0, 25 } },
  { x = 61, { 0, 25, 0, 0, 13, 0 } },
  { x = 85, { 0, 0, 0, 25, 8, 25, 14, 21, 17, 12.5, 14, 4, 8, 0, 0, 0 } },
  { x = 113, { 0, 0, 1, 25, 12, 9, 23, 25, 24, 0 } },
  { x = 148, { 0, 0, 10.5, 26, 21, 0 }, { 4, 5, 17, 5 } },
  { x = 180, { 0, 0, 0, 25, 10, 25, 15, 22, 15, 14, 10, 11, 0, 11 }, { 8, 11, 16, 0 } },
  { x = 207, { 0, 0, 0, 25 }, { 18, 27, 2, 12 }, { 7, 15, 22, -1 } },
}

local FRINGE = { 3, 4, 4, 3, 2, 3, 5, 4, 2, 2, 3 }

local BIRD = Canvas.grid [[
  ..DDC......
  .DCKCC.....
  HGCCCCB...B
  ..zDCBBBBBA
  ..zzCBAAA..
  ...zyyB....
  ....G.G....
]]

---@param letter table An entry of LETTERS.
---@return Canvas
local function draw_letter(letter)
  local mask = Canvas.new(WIDTH, HEIGHT)
  for _, path in ipairs(letter) do
    local points = {}
    for i = 1, #path, 2 do
      points[i], points[i + 1] = letter.x + path[i], BASELINE - path[i + 1]
    end
    mask:stroke(points, PEN, "s")
  end
  local face = mask:shaded(function(x, y)
    local turf = (letter == LETTERS[1] and 18 or 25) + FRINGE[x % #FRINGE + 1]
    local lit = not (mask:get(x - 1, y) and mask:get(x, y - 1))
    local dim = not (mask:get(x + 1, y) and mask:get(x, y + 1))
    if y < turf then
      return lit and "k" or dim and "i" or "j"
    elseif y < turf + 2 then
      return y == turf and "h" or "r"
    elseif lit or dim then
      return dim and "r" or "W"
    end
    local down = y + math.sin(x * 0.3) * 1.2
    return down < 39 and "I" or down < 48 and "z" or "s"
  end)
  local canvas = Canvas.new(WIDTH, HEIGHT)
  for drop = DEPTH, 1, -1 do
    canvas:stamp(mask, drop // 3, drop, drop > 2 and "o" or "p")
  end
  return canvas:stamp(face, 0, 0):outlined("K")
end

---@param canvas Canvas
---@param peak_x integer
---@param peak_y integer
local function mountain(canvas, peak_x, peak_y)
  for y = peak_y, 53 do
    local down = y - peak_y
    local half, ridge = 1 + math.min(down, 28) * 1.25, peak_x + math.abs(down % 8 - 4) - 3
    canvas:rect(peak_x - half, y, half * 2, 1, function(x)
      local snowy = down < 6 + math.abs(x % 6 - 3)
      return x < ridge and (snowy and "W" or "d") or snowy and "f" or "c"
    end)
  end
end

---@param canvas Canvas
---@param x integer
---@param top integer
local function pine(canvas, x, top)
  for down = 0, 50 - top do
    local half = 1 + math.min(down // 5, 4) * 1.2 + down % 5 * 0.8
    canvas:rect(x - half, top + down, half * 2, 1, function(px)
      return px < x and (down % 5 > 2 and "i" or "h") or "g"
    end)
  end
end

local hills = Canvas.new(WIDTH, HEIGHT):ellipse(148, 16, 11, 11, "G"):ellipse(147, 15, 9, 9, "H")
mountain(hills, 96, 10)
mountain(hills, 160, 13)
mountain(hills, 124, 3)

local trees, random = Canvas.new(WIDTH, HEIGHT), Random.new(4)
pine(trees, 65, 8)
pine(trees, 77, 13)
for _, crown in ipairs { { 197, 15, 10 }, { 187, 22, 8 }, { 206, 22, 8 } } do
  shapes.foliage(trees, random, crown[1], crown[2], crown[3], "gghhi")
end

local logo = hills:outlined("K"):stamp(trees:outlined("K"), 0, 0)
for _, letter in ipairs(LETTERS) do
  logo:stamp(draw_letter(letter), 0, 0)
end
logo:stamp(Canvas.new(13, 9):stamp(BIRD, 1, 1):outlined("K"), 220, 13)

return { logo = logo:outlined("K") }
