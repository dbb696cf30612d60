-- The sounds of the house, the farm and the bow, by file name.

local buffer = require "sound.buffer"
local instruments = require "sound.instruments"
local jingles = require "sound.jingles"
local strokes = require "sound.strokes"
local voice = require "sound.survival.voice"

local add, knock, puff, slide = buffer.add, strokes.knock, strokes.puff, strokes.slide

---@param seconds number
---@param contour number[] hertz
---@param formant number hertz
---@return Buffer
local function creak(seconds, contour, formant)
  local formants = { formant, 2 * formant }
  return voice { seconds = seconds, contour = contour, harmonics = 36, formants = formants }
end

---Short puffs, each softer than the last: stalks that part, or sparks.
---@param count integer
---@param gap number seconds
---@param hertz number
---@return Buffer
local function rustle(count, gap, hertz)
  local samples = {}
  for index = 1, count do
    local at = gap * (index - 1 + index * 0.618 % 1 / 2)
    add(samples, puff(0.09, hertz, hertz / 3, index), at, 1 - index / (count + 2))
  end
  return samples
end

local thump = add(knock(125, 0.035), slide(80, 7, 0.14), 0, 0.6)

local lullaby = jingles.play(2.2, 0.3, {
  { instruments.marimba, 0, "G4:1 E4:1 D4:1 C4:3" },
  { instruments.guitar, -8, "C3+G3:2 F3+A3:1 C3+G3:3" },
})

return {
  door_open = add(knock(610, 0.012), creak(0.28, { 85, 130, 105 }, 620), 0.03, 1.4),
  door_shut = add(thump, knock(820, 0.01), 0.06, 0.3),
  lid_up = add(knock(520, 0.02), creak(0.3, { 60, 110 }, 750), 0.05, 2),
  lid_down = add(knock(150, 0.03), knock(700, 0.02), 0.07, 0.25),
  sleep = lullaby,
  kindled = add(puff(0.5, 700, 250, 1), rustle(5, 0.08, 3200), 0.05, 0.4),
  smelted = add(puff(0.25, 4200, 2600, 2), strokes.chime("C6", 0.25), 0.05, 0.5),
  bow_creak = creak(0.6, { 40, 58, 84 }, 900),
  twang = add(instruments.guitar(131, 0.16), puff(0.2, 2600, 900, 3), 0.02, 0.8),
  thunk = add(knock(210, 0.03), slide(420, 3, 0.14), 0.01, 0.3),
  till = add(slide(105, 8, 0.1), rustle(3, 0.05, 1300), 0.01, 2.5),
  sow = rustle(3, 0.035, 2400),
  reap = add(rustle(4, 0.03, 5200), slide(660, -7, 0.1), 0.1, 0.25),
}
