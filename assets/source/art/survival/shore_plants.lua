-- What grows on beaches, by rivers and on the sea bed.

local Canvas = require "art.canvas"
local Random = require "art.random"
local cave = require "art.survival.cave_shapes"
local colours = require "art.survival.deep_colours"
local ramp = require "art.survival.ramp"

local strip = cave.strip

local GREEN, MARRAM, WEED = ramp "g h i j k", ramp "g 6 8k sk z", ramp "E l Z jk I"

local FLOTSAM = Canvas.grids [[
  .............  .............  .............  .............
  ......D......  .............  .............  ..........Y..
  .....DyC.....  .............  ......Wz.....  .........YX..
  ..DDDyDCCCB..  ....WzWzy....  ....WWzyx....  ..Y.....YXV..
  ...CDDCCCB...  ...WzWyzxy...  ..WWzxzyxw...  ..YX..YYXV...
  ....DCBCB....  ...zWyzxyw...  WWzyzyxvvwy..  YYYXYYXXVXYYX
  ...DCB.BCB...  ....zyyxw....  .zyxyxwvvxy..  XXVXXVVXVVUVU
  ...CB...BA...  ....yxxww....  ...xxwwxxy...  .VUUVUUUUU...
]]

---@param canvas Canvas
---@param random Random
---@param height integer
---@param tones Colour[]
---@param sway? number
local function tuft(canvas, random, height, tones, sway)
  for _, blade in ipairs { -3, 3, -2, 2, 0, -1, 1 } do
    local length = random:int(height // 2, height) - math.abs(blade)
    local curl = blade * 0.2 + random:range(-0.3, 0.3) + (sway or 0)
    cave.stem(canvas, { 8 + blade * 1.4, blade * 0.05, math.max(length, 2), curl }, tones)
  end
end

---@param canvas Canvas
---@param index integer
local function reeds(canvas, index)
  local random = Random.new(index + 20)
  tuft(canvas, random, 17, GREEN)
  for stalk = 1, 1 + index % 3 do
    local stem = { 1 + stalk * 3.5, random:range(-0.06, 0.1), random:int(19, 30), 0.1 }
    local x, y = cave.stem(canvas, stem, GREEN)
    canvas:rect(x - 1, y + 1, 1, 5, "q"):rect(x, y + 1, 1, 5, "o"):rect(x, y - 1, 1, 2, "s")
  end
end

---Fronds that a wave runs up, over eight frames.
---@param fronds number[][] The x of each root, its height and its phase.
---@param tones Colour[]
---@param height integer
---@return Canvas
local function kelp(fronds, tones, height)
  return strip(8, 32, height, function(canvas, frame)
    for order, frond in ipairs(fronds) do
      local layer, lit = Canvas.new(32, height), order == #fronds and 1 or 0
      for up = 0, frond[2] do
        local wave = up / 9 - frame * math.pi / 4 + frond[3]
        local x, y = frond[1] + math.sin(wave) * math.min(up / 9, 2.6), height - 1 - up
        if up % 5 == 3 then
          local way, lift = up // 5 % 2 * 2 - 1, 4 + math.cos(wave) * 1.2
          local leaf = { x + way, y, x + way * 4, y - lift * 0.5, x + way * 5, y - lift - 1 }
          layer:stroke(leaf, 1.25, tones[2 + lit]):stroke(leaf, 0.6, tones[3 + lit])
          layer:set(x + way, y, tones[5])
        end
        layer:set(x, y, tones[3 + lit]):set(x + 1, y, tones[2])
      end
      canvas:stamp(layer, 0, 0)
    end
  end)
end

---@param canvas Canvas
---@param random Random
---@param from number[] x, y, the lean in radians, and the length.
---@param forks integer
---@param tones Colour[]
local function antler(canvas, random, from, forks, tones)
  local x, y, lean, length = table.unpack(from)
  local tip_x = math.max(2, math.min(x + math.sin(lean) * length, canvas.width - 2))
  local tip_y = y - math.cos(lean) * length
  canvas:stroke({ x, y, tip_x, tip_y }, 1.1, tones[3])
  canvas:stroke({ x - 0.6, y, tip_x - 0.6, tip_y }, 0.6, tones[4])
  if forks == 0 then
    canvas:rect(tip_x - 1, tip_y - 1, 2, 1, tones[5])
    return
  end
  for way = -1, 1, 2 do
    local turn = lean * 0.45 + way * random:range(0.4, 0.7)
    antler(canvas, random, { tip_x, tip_y, turn, length * random:range(0.7, 1) }, forks - 1, tones)
  end
end

local CORALS = { colours.pink, colours.amber, ramp "A B C D y W", colours.violet }

---Branching coral, tube sponges and brain coral, in turn.
---@param canvas Canvas
---@param index integer
local function coral(canvas, index)
  local random, tones = Random.new(index), CORALS[index % #CORALS + 1]
  if index % 3 == 1 then
    antler(canvas, random, { 8, 32, 0, random:int(6, 8) }, 2, tones)
  elseif index % 3 == 2 then
    for _, left in ipairs { 6, 2, 10 } do
      local top = 32 - random:int(7, 12) - (left == 6 and 7 or 0)
      canvas:rect(left, top, 4, 32, function(x, y)
        local pore = (x * 3 + y) % 7 == 0 and x > left
        return tones[pore and 2 or ({ 4, 4, 3, 2 })[x - left + 1]]
      end)
      canvas:ellipse(left + 2, top + 0.5, 2.6, 1.6, tones[5]):rect(left + 1, top, 2, 1, tones[1])
    end
  else
    canvas:ellipse(8, 30, 7, random:int(7, 10), function(x, y)
      local groove = math.sin(x * 1.3 + math.sin(y * 0.9 + index) * 2.2) > 0.45
      return tones[(x + y < 33 and 5 or x + y < 39 and 4 or 3) - (groove and 1 or 0)]
    end)
  end
end

---@param foot number
---@param crown number[] Its x and y.
---@return Canvas
local function palm(foot, crown)
  local cx, cy = table.unpack(crown)
  return strip(4, 64, 80, function(canvas, frame)
    for y = cy, 79 do
      local up = (79 - y) / (79 - cy)
      local x, half = foot + (cx - foot) * up ^ 1.7, 2 + (1 - up) ^ 4 * 1.8
      canvas:rect(x - half, y, half * 2 + 0.5, 1, function(at)
        local tone = (at < x - 1 and 4 or at < x + 1 and 3 or 2) - (y % 4 == 0 and 1 or 0)
        return ramp("o p q r")[tone]
      end)
    end
    for order, lean in ipairs { -2, 1.95, -0.25, 0.4, -1.4, 1.45, -0.85, 0.95 } do
      local breeze, x, y = math.sin(frame * math.pi / 2 + order) * 0.06, cx, cy
      local tones = order <= 2 and ramp "E J l" or order <= 4 and ramp "J l Z" or ramp "l Z k"
      local length = order <= 4 and 19 or 26
      for step = 0, length do
        local along = step / length
        local angle = lean + (lean < 0 and -1 or 1) * along ^ 1.5 * 1.25 + breeze * along * 2
        x, y = x + math.sin(angle), y - math.cos(angle)
        local droop = math.sin(along ^ 0.8 * math.pi) * (x // 1 % 2 == 0 and 6 or 3.5) + 1
        canvas:rect(x, y, 1, droop + 1, tones[1]):rect(x, y, 1, droop * 0.6 + 1, tones[2])
        canvas:set(x, y, tones[3])
      end
    end
    for _, nut in ipairs { { -3, 4 }, { 3, 4 }, { 0, 6 } } do
      local x, y = cx + nut[1], cy + nut[2]
      canvas:ellipse(x, y, 2.3, 2.3, "n"):set(x - 1, y - 1, "q")
    end
    return canvas:outlined("KE")
  end)
end

return {
  beach_plants = strip(8, 16, 16, function(canvas, index)
    if index <= #FLOTSAM then
      return canvas:stamp(FLOTSAM[index], 1, 8):outlined("qo")
    end
    tuft(canvas, Random.new(index), 4 + index * 3 // 2, MARRAM)
  end),
  reeds = strip(6, 16, 32, reeds),
  sea_grass = strip(6, 16, 16, function(canvas, index)
    tuft(canvas, Random.new(index + 9), 10 + index, WEED, math.sin(index * 2))
  end),
  kelp = kelp({ { 11, 44, 2 }, { 19, 70, 0 } }, WEED, 80),
  short_kelp = kelp({ { 20, 24, 5 }, { 13, 39, 3.2 } }, ramp "g iq jG kH I", 48),
  red_kelp = kelp({ { 12, 33, 4 }, { 18, 54, 1.5 } }, ramp "m B C D z", 64),
  coral = strip(12, 16, 32, coral),
  palm = palm(31, { 35, 19 }),
  leaning_palm = palm(34, { 27, 32 }),
}
