-- The title: fat golden letters that tumble along, with turf on top and the hero riding the L.

local Canvas = require "art.canvas"
local shapes = require "art.shapes"

local WIDTH, HEIGHT, PEN, DEPTH = 240, 72, 5.8, 5

-- Pen paths around each letter's centre, then where the letter stands and how it leans.
local LETTERS = {
  { x = 23, y = 32, lean = -0.09, { -13, -17, 13, -17 }, { 0, -17, 0, 18 } },
  { x = 59, y = 37, lean = 0.05,
    { -10, -16, -10, 7, -8, 13, -3, 16, 3, 16, 8, 13, 10, 7, 10, -16 } },
  { x = 100, y = 33, lean = -0.04, { -14, 17, -13, -16, 0, 3, 13, -16, 14, 17 } },
  { x = 139, y = 36, lean = 0.05,
    { -10, 0, 3, 0, 9, 2.5, 11.5, 8.5, 9, 15, 3, 17.5, -10, 17.5, -10, -17.5, 2, -17.5, 7, -15,
      9.5, -9, 7, -3, 2, 0 } },
  { x = 177, y = 33, lean = -0.03, { -11, -17, -11, 19, 13, 19 } },
  { x = 217, y = 34.4, lean = 0.07, { 11, -17, -9, -17, -9, 17, 11, 17 }, { -9, 0, 6, 0 } },
}

local FACE = Canvas.grid [[
  ...zz..............
  .zzzz..............
  .zz....WWW....WWW..
  zz....WWWWW..WWWWW.
  zz...WWWKKWW.WWKKWW
  .....WWWWKKW.WWWKKW
  .....WWWKKKW.WWKKKW
  .....WWWKKKW.WWKKKW
  ......WWWKW...WWKW.
  .......WWW.....WW..
  ...yyy...........yy
  ........KKKKKKK....
  ........KAAAAAK....
  .........KxxAK.....
  ..........KKK......
]]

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
    local turf = letter.y - 20.5 + FRINGE[x % #FRINGE + 1] + (x - letter.x) * letter.lean
    local lit = not (mask:get(x - 1, y) and mask:get(x, y - 1))
    local dim = not (mask:get(x + 1, y) and mask:get(x, y + 1))
    if y < turf then return (lit or not mask:get(x, y - 2)) and "k" or dim and "i" or "j" end
    if y < turf + 1 then return "h" end
    if y < turf + 2 then return "G" end
    if lit then return mask:get(x, y + 1) and mask:get(x, y + 2) and "W" or "G" end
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
  local ball = Canvas.new(28, 28):ellipse(14, 14, 13, 13, function(x, y)
    return shapes.tone("ABBBCCCCCDD", shapes.light((x - 13.5) / 13, (y - 13.5) / 13) * 0.95)
  end)
  return ball:stamp(FACE, 5, 4):outlined("K")
end

local logo = Canvas.new(WIDTH, HEIGHT)
for _, letter in ipairs(LETTERS) do logo:stamp(draw_letter(letter), 0, 0) end
logo:stamp(hero(), 174, 18)

return {
  logo = logo:outlined("K"):outlined("W"),
  app_icon = Canvas.new(32, 32):stamp(hero(), 2, 2),
}
