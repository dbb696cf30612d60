-- What animals keep in their nests and dens: a store of food as it grows, and a bed of leaves.

local Canvas = require "art.canvas"
local Random = require "art.random"

local RED, BLUE, SEED, NUT = table.unpack(Canvas.grids [[
  .DC.  .21.  ....  .qp.
  DzCB  2W1d  .Iz.  rsrq
  CCBA  11dc  zssr  rrqp
  .BA.  .dc.  .rq.  .qp.
]])

-- In the order in which they are stored: each is a food, its left and its top.
local HEAP = {
  { RED, 4, 12 },
  { SEED, 8, 12 },
  { BLUE, 1, 12 },
  { RED, 11, 12 },
  { BLUE, 6, 9 },
  { NUT, 2, 9 },
  { SEED, 10, 9 },
  { RED, 4, 6 },
  { RED, 8, 6 },
  { BLUE, 11, 7 },
  { SEED, 1, 6 },
  { BLUE, 3, 4 },
  { NUT, 9, 3 },
  { RED, 6, 2 },
}

local images = {}
for size, count in ipairs { 2, 5, 9, 14 } do
  local heap = Canvas.new(16, 16)
  for index = count, 1, -1 do
    local food = HEAP[index]
    heap:stamp(food[1], food[2], food[3])
  end
  images["hoard_" .. size] = heap:outlined("m"):shaded(function(x, y, colour)
    local inside = x > 3 and x < 12 and heap:get(x, y - 2)
    return colour == "m" and not inside and "K" or nil
  end)
end

local LEAVES = Canvas.grids [[
  .112.  11...  ...11  .11..
  12223  2221.  .1223  12222
  .33..  .3322  223..  ..33.
]]
local TONES = { { "k", "j", "h" }, { "j", "i", "h" }, { "H", "G", "F" }, { "s", "r", "p" } }

local random, bed = Random.new(4), Canvas.new(32, 9)
bed:ellipse(16, 9, 14.5, 4.5, "p")
for row = 0, 1 do
  for x = 1 + row, 26, 3 do
    local tones, rim = random:pick(TONES), math.abs(x - 13.5) > 7 and row == 0
    local swaps = { ["1"] = tones[1], ["2"] = tones[2], ["3"] = tones[3] }
    local leaf = random:pick(LEAVES):recoloured(swaps)
    bed:stamp(leaf, x, 4 + row * 2 - (rim and random:int(1, 2) or 0))
  end
end
images.bedding = bed:outlined "m"

return images
