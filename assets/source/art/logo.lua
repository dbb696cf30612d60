-- The title: fat golden letters that tumble along, with turf on top and the hero chasing them.

local Canvas = require "art.canvas"
local shapes = require "art.shapes"

local WIDTH, HEIGHT, PEN, DEPTH = 240, 72, 5.2, 5

-- Pen paths around each letter's centre, then where the letter stands and how it leans.
local LETTERS = {
  { x = 21, y = 33, lean = -0.10, { -12, -17, 12, -17 }, { 0, -17, 0, 17 } },
  { x = 54, y = 37, lean = 0.05,
    { -9, -15, -9, 7, -7.5, 12, -3, 15, 3, 15, 7.5, 12, 9, 7, 9, -15 } },
  { x = 91, y = 32, lean = -0.05, { -13, 15, -12, -15, 0, 3, 12, -15, 13, 15 } },
  { x = 128, y = 37, lean = 0.07,
    { -9, 0, 1, 0, 7, 2, 9, 7.5, 7, 13, 2, 15.5, -9, 15.5, -9, -15.5, 1, -15.5, 6, -13, 7, -8,
      5, -3, 1, 0 } },
  { x = 157, y = 32, lean = -0.06, { -7, -15, -7, 15, 7, 15 } },
  { x = 185, y = 36, lean = 0.10, { 8, -15, -7, -15, -7, 15, 8, 15 }, { -7, 0, 4, 0 } },
}

local FRINGE = { 4, 5, 6, 6, 5, 4, 3, 4, 5, 5, 4, 3 }

---@param letter table An entry of LETTERS.
---@return Canvas
local function silhouette(letter)
  local canvas = Canvas.new(WIDTH, HEIGHT)
  local cos, sin = math.cos(letter.lean), math.sin(letter.lean)
  for _, path in ipairs(letter) do
    local points = {}
    for i = 1, #path, 2 do
      points[i] = letter.x + path[i] * cos - path[i + 1] * sin
      points[i + 1] = letter.y + path[i] * sin + path[i + 1] * cos
    end
    canvas:stroke(points, PEN, "H")
  end
  return canvas
end

---@param letter table An entry of LETTERS.
---@return Canvas
local function draw_letter(letter)
  local mask = silhouette(letter)
  local face = mask:shaded(function(x, y)
    local turf = letter.y - 19 + FRINGE[x % #FRINGE + 1] + (x - letter.x) * letter.lean
    local lit = not (mask:get(x - 1, y) and mask:get(x, y - 1))
    local dim = not (mask:get(x + 1, y) and mask:get(x, y + 1))
    if y < turf then return (lit or not mask:get(x, y - 2)) and "k" or dim and "i" or "j" end
    if y < turf + 1 then return "h" end
    if y < turf + 2 then return "G" end
    if lit then return "W" end
    local down = y - letter.y + math.sin(x * 0.35) * 1.2
    if dim then return down < 0 and "H" or "G" end
    return down < -2 and "I" or down < 11 and "H" or "G"
  end)
  local canvas = Canvas.new(WIDTH, HEIGHT)
  for drop = DEPTH, 1, -1 do canvas:stamp(mask, drop // 3, drop, drop > 3 and "L" or "F") end
  return canvas:stamp(face, 0, 0):outlined("K")
end

---@return Canvas
local function hero()
  local ball = Canvas.new(36, 36):ellipse(18, 18, 16, 16, function(x, y)
    return shapes.tone("ABBBCCCCCDD", shapes.light((x - 17.5) / 16, (y - 17.5) / 16) * 0.95)
  end)
  ball:stroke({ 7.5, 12, 9, 9, 12, 7 }, 1.4, "z")
  for _, eye in ipairs { { 17, 14 }, { 27, 16 } } do
    local x, y = eye[1], eye[2]
    ball:ellipse(x, y, 4, 5, "W"):ellipse(x + 1, y + 0.5, 2.2, 3.2, "K"):set(x, y - 1, "W")
  end
  ball:stamp(Canvas.grid [[
    KK.......
    KKKKKK...
    KAAAAKKKK
    KAAAAAAK.
    .KxxxAAK.
    ..KxxKK..
    ...KK....
  ]], 16, 22)
  return ball:ellipse(12, 22, 2.4, 1.4, "y"):outlined("K")
end

local logo = Canvas.new(WIDTH, HEIGHT)
for _, letter in ipairs(LETTERS) do logo:stamp(draw_letter(letter), 0, 0) end
logo:stamp(hero(), 200, 27)

return { logo = logo:outlined("K"):outlined("W") }
