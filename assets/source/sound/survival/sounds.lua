-- Earth, stone and water, by file name. `make.lua` sets how loud each one is.

local buffer = require "sound.buffer"
local filter = require "sound.filter"
local synth = require "sound.synth"

---A short tone that settles on its pitch: a thump when low, a droplet when high.
---@param hertz number
---@param bend number semitones away at the start
---@param seconds number
---@return Buffer
local function blip(hertz, bend, seconds)
  return synth.tone {
    hertz = hertz,
    seconds = seconds,
    attack = 0.003,
    release = seconds / 2,
    bend = bend,
    settle = seconds / 3,
    partials = { { 1, 1, seconds / 3 }, { 2, 0.3, seconds / 4 }, { 3.1, 0.12, seconds / 6 } },
  }
end

---@param hertz number
---@param seconds number
---@param seed integer
---@return Buffer
local function grit(hertz, seconds, seed)
  local noise = synth.noise(seconds, 0.003, seconds / 5, seed)
  return filter.lowpass(filter.bandpass(noise, 1.1, hertz, hertz / 2), hertz * 2.5)
end

---Adds stones that fall ever further apart and more softly.
---@param sound Buffer
---@param count integer
---@param seconds number
---@param hertz number
---@return Buffer
local function rubble(sound, count, seconds, hertz)
  for index = 1, count do
    -- Steps of the golden ratio never repeat, so no rhythm or tune is heard.
    local along, luck = index / count, index * 0.618 % 1
    local at = seconds * (along - luck * 0.5 / count) ^ 1.4
    buffer.add(sound, grit(hertz * (0.6 + luck), 0.08, index), at, 1.6 - along * 1.3)
    buffer.add(sound, blip(hertz * (0.15 + luck * 0.2), 4, 0.06), at, 0.35 - along * 0.3)
  end
  return sound
end

local splash = filter.lowpass(synth.noise(0.5, 0.02, 0.11, 5), 3800, 700)
buffer.add(splash, blip(190, -9, 0.14), 0, 0.5)
for index, hertz in ipairs { 620, 910, 740, 1180, 980 } do
  buffer.add(splash, blip(hertz, -8, 0.06), 0.03 + index ^ 1.2 * 0.05, 0.22 - index * 0.03)
end

local rumble = filter.lowpass(synth.noise(1, 0.03, 0.25, 8), 420, 120)

return {
  dig = buffer.add(blip(210, 7, 0.07), grit(1700, 0.11, 1), 0, 3),
  ["break"] = rubble(buffer.add(blip(140, 10, 0.13), grit(1300, 0.2, 2), 0, 3), 5, 0.22, 1600),
  place = buffer.add(blip(190, 6, 0.1), grit(900, 0.06, 3), 0, 1.5),
  step = buffer.add(grit(850, 0.08, 4), blip(120, 5, 0.05), 0, 0.2),
  jump = buffer.add(blip(340, -10, 0.14), grit(1000, 0.08, 6), 0, 1),
  splash = splash,
  collapse = rubble(buffer.add(blip(75, 9, 0.35), rumble, 0, 5), 14, 0.8, 900),
  thud = buffer.add(blip(85, 12, 0.2), grit(450, 0.16, 7), 0, 3),
  hurt = buffer.add(
    buffer.add(blip(230, 10, 0.2), blip(163, 10, 0.2), 0.03, 0.7),
    grit(1100, 0.1, 9),
    0,
    2
  ),
  pick_up = buffer.add(blip(784, -5, 0.07), blip(1175, -2, 0.13), 0.05, 0.8),
}
