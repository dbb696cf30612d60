-- Three layers for each biome. The ground hides most of each, so the interest is near its top.

local Random = require "art.random"
local land = require "art.survival.land"
local scenery = require "art.backdrop.scenery"

local roll, hills, plant, wood, peaks = land.roll, land.hills, land.plant, land.wood, land.peaks
local broadleaf, conifer = land.broadleaf, land.conifer

local HEIGHTS = { far = 200, mid = 160, near = 120 }
local layers = {}

---@param text string Pairs of keys of the palette: one of summer, and what takes its place.
---@return table<string, string>
local function swapping(text)
  local swaps = {}
  for from, to in text:gmatch("(%S)(%S)") do
    swaps[from] = to
  end
  return swaps
end

local AUTUMN = swapping "6q 7r 8s 9z jO kH"
local WINTER = swapping "gT hU 6V 7R 8Y 9S iX jX kY"

---@param name string
---@param foot Colour What the layer fades into, which the game stretches downward.
---@param draw fun(canvas: Canvas)
local function layer(name, foot, draw)
  local canvas = scenery.layer(HEIGHTS[name:match("%a+$")])
  draw(canvas)
  scenery.mist(canvas, canvas.height - (canvas.height == 200 and 90 or 30), foot)
  layers[name] = canvas
end

---The land that has seasons. Each letter of a colour of summer is swapped for another.
---@param suffix string
---@param swaps table<string, string>
---@param leafy fun(radius: number): SurvivalTree
---@param snowline integer How much lower it is.
local function temperate(suffix, swaps, leafy, snowline)
  local function tint(tones)
    return (tones:gsub("%S", swaps))
  end

  layer("plains" .. suffix .. "_far", tint "39", function(canvas)
    peaks(
      canvas,
      { { 60, 22 }, { 130, 8 }, { 340, 18 }, { 395, 30 } },
      "1f f3 34 4W",
      24 + snowline
    )
    hills(canvas, roll(2, 46, 7, 3), tint "39 49")
  end)
  layer("plains" .. suffix .. "_mid", tint "8", function(canvas)
    local back, front = roll(5, 22, 8, 2), roll(9, 38, 7, 3)
    plant(canvas, leafy(4), 13, back, 11, tint "78 8 89")
    hills(canvas, back, tint "89 9k")
    plant(canvas, leafy(5), 8, front, 16, tint "7 78 8 8k")
    hills(canvas, front, tint "8j 8k")
    hills(canvas, roll(4, 70, 9, 2), tint "8 89")
  end)
  layer("plains" .. suffix .. "_near", tint "6i", function(canvas)
    local back, front = roll(12, 17, 7, 3), roll(3, 54, 8, 2)
    plant(canvas, leafy(8), 6, back, 30, tint "6 6i 7i 7j")
    plant(canvas, leafy(4), 15, back, 8, tint "6i 7i 7j")
    hills(canvas, back, tint "7i 7j")
    plant(canvas, leafy(7), 12, front, 22, tint "6h 6h 6i 7j")
    hills(canvas, front, tint "6i 7i")
  end)

  layer("forest" .. suffix .. "_far", tint "58", function(canvas)
    peaks(canvas, { { 220, 2 }, { 290, 18 } }, "1f f3 34 4W", 20 + snowline)
    wood(canvas, conifer(12), 110, roll(3, 32, 9, 2), 9, tint "59 59 39")
    wood(canvas, conifer(15), 80, roll(8, 52, 8, 3), 12, tint "58 58 59")
  end)
  layer("forest" .. suffix .. "_mid", tint "67", function(canvas)
    plant(canvas, conifer(36), 21, roll(1, 26, 5, 3), 22, "57 78 8")
    wood(canvas, leafy(9), 30, roll(6, 32, 6, 3), 18, tint "7 7 78 8 89")
    wood(canvas, leafy(10), 26, roll(2, 62, 6, 2), 20, tint "67 67 7 78")
  end)
  layer("forest" .. suffix .. "_near", tint "gh", function(canvas)
    plant(canvas, conifer(48), 11, roll(4, 16, 2, 3), 24, "g6 h6 6")
    wood(canvas, leafy(13), 21, roll(7, 20, 3, 4), 23, tint "h6 h6 6 6i 7i")
    wood(canvas, leafy(14), 17, roll(5, 66, 6, 3), 26, tint "gh gh h h6")
  end)
end

temperate("", {}, broadleaf, 0)
temperate("_autumn", AUTUMN, broadleaf, 4)
temperate("_winter", WINTER, land.bare, 30)

layer("savanna_far", "Sz", function(canvas)
  peaks(canvas, { { 300, 4 } }, "Rf fS S4 W", 12)
  land.cliffs(canvas, { { 70, 34, 34 }, { 150, 40, 16 } }, "fS S Sz", 5)
  hills(canvas, roll(2, 54, 4, 3), "Sz zI")
end)
layer("savanna_mid", "sk", function(canvas)
  local back, front = roll(5, 28, 4, 2), roll(9, 44, 4, 3)
  plant(canvas, land.emergent(2.2), 9, back, 13, "7s 8s 8z")
  hills(canvas, back, "sz zI")
  plant(canvas, land.emergent(3), 6, front, 19, "7r 7s 8s")
  hills(canvas, front, "sk zk")
end)
layer("savanna_near", "rj", function(canvas)
  local back, front = roll(12, 30, 4, 3), roll(3, 60, 6, 2)
  plant(canvas, land.emergent(4.5), 4, back, 30, "6q 6r 7r jr")
  plant(canvas, broadleaf(3), 11, back, 6, "6r 7r jr")
  hills(canvas, back, "rk sk")
  plant(canvas, broadleaf(5), 9, front, 12, "6q iq ir jr")
  hills(canvas, front, "rj rk")
end)

layer("jungle_far", "58", function(canvas)
  land.cliffs(
    canvas,
    { { 20, 24, 14 }, { 170, 18, 12 }, { 290, 28, 18 }, { 420, 20, 10 } },
    "39 39 39",
    16
  )
  land.cliffs(
    canvas,
    { { 84, 2, 17 }, { 122, 24, 11 }, { 236, 14, 14 }, { 366, 6, 20 } },
    "57 58 78",
    18
  )
  -- A waterfall, in streaks.
  canvas:rect(368, 17, 5, 70, function(x, y)
    return (y + x * x * 3) % 11 < 4 and "4" or "4W"
  end)
  wood(canvas, broadleaf(5), 56, roll(3, 58, 5, 4), 9, "58 58 59")
end)
layer("jungle_mid", "6l", function(canvas)
  plant(canvas, land.emergent(7), 6, roll(2, 26, 3, 2), 28, "67 7 78 8")
  plant(canvas, land.palm(26), 11, roll(5, 30, 4, 3), 22, "67 67 8")
  wood(canvas, broadleaf(8), 36, roll(6, 40, 5, 4), 15, "6 67 7 7Z")
  wood(canvas, broadleaf(10), 26, roll(1, 70, 6, 3), 18, "6l 6l 6 67")
end)
layer("jungle_near", "EJ", function(canvas)
  wood(canvas, broadleaf(10), 25, roll(9, 24, 5, 5), 18, "J6 J6 6l 7l")
  plant(canvas, land.emergent(10), 4, roll(3, 8, 1, 2), 14, "Jg J Jl 6l")
  plant(canvas, land.palm(38), 9, roll(4, 8, 2, 3), 12, "Jg J 7l")
  wood(canvas, broadleaf(13), 19, roll(8, 68, 6, 3), 24, "EJ EJ J Jl")
end)

layer("desert_far", "Sz", function(canvas)
  land.cliffs(canvas, { { 10, 34, 30 }, { 190, 30, 24 }, { 320, 38, 30 } }, "S S4 S4", 2)
  land.cliffs(
    canvas,
    { { 90, 10, 28 }, { 136, 20, 3 }, { 262, 24, 12 }, { 400, 4, 13 }, { 428, 18, 20 } },
    "Ry Sy Sz",
    2
  )
  hills(canvas, roll(3, 60, 4, 3), "Sz zW")
end)
layer("desert_mid", "Os", function(canvas)
  land.dunes(canvas, Random.new(4), 8, 5, "sy z sz")
  land.dunes(canvas, Random.new(9), 42, 3, "Os sz sy")
end)
layer("desert_near", "rO", function(canvas)
  plant(canvas, land.saguaro, 7, roll(2, 8, 2, 3), 14, "6r 7s")
  land.dunes(canvas, Random.new(2), 4, 5, "rO Os rs")
  land.dunes(canvas, Random.new(6), 48, 3, "Nr rO Os")
end)

layer("mountain_far", "5", function(canvas)
  peaks(canvas, { { 20, 24 }, { 190, 18 }, { 280, 28 }, { 430, 20 } }, "53 3 34 4W", 42)
  peaks(canvas, { { 104, 1 }, { 350, 6 }, { 228, 34 } }, "1f 5 34 W", 34)
end)
layer("mountain_mid", "ef", function(canvas)
  peaks(canvas, { { 30, 6 }, { 170, 1 }, { 290, 12 }, { 410, 16 } }, "eR Rf S4 W", 17)
  wood(canvas, conifer(14), 70, roll(2, 66, 8, 3), 11, "ef ef f7")
end)
layer("mountain_near", "dg", function(canvas)
  peaks(canvas, { { 90, 0 }, { 236, 4 }, { 372, 1 }, { 470, 14 } }, "dQ eV dQ eV", 0)
  wood(canvas, conifer(30), 23, roll(5, 38, 5, 4), 30, "d6 e6 67")
  wood(canvas, conifer(34), 40, roll(7, 68, 7, 3), 28, "dg dh d6")
end)

layer("snowy_far", "34", function(canvas)
  peaks(canvas, { { 50, 20 }, { 230, 24 }, { 400, 16 } }, "3 34 34 4W", 70)
  peaks(canvas, { { 150, 3 }, { 310, 12 }, { 470, 30 } }, "5 53 3S W", 54)
  hills(canvas, roll(4, 68, 5, 3), "34 4W")
end)
layer("snowy_mid", "3S", function(canvas)
  local back, front = roll(6, 26, 8, 2), roll(1, 44, 6, 3)
  plant(canvas, conifer(18), 44, back, 17, "f3 3S 4W")
  hills(canvas, back, "4S 4W")
  plant(canvas, conifer(22), 21, front, 22, "5f f3 4W")
  hills(canvas, front, "3S 4")
end)
layer("snowy_near", "f", function(canvas)
  local back, front = roll(3, 28, 5, 3), roll(8, 70, 7, 2)
  plant(canvas, conifer(38), 24, back, 36, "e f3 4S")
  hills(canvas, back, "f3 4S")
  plant(canvas, conifer(42), 17, front, 42, "de ef 3S")
  hills(canvas, front, "f f3")
end)

return layers
