-- Earth, water, work and animals, by file name. `make.lua` sets how loud each one is.

local buffer = require "sound.buffer"
local filter = require "sound.filter"
local instruments = require "sound.instruments"
local synth = require "sound.synth"
local voice = require "sound.survival.voice"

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

---Hollow wood, struck.
---@param hertz number
---@return Buffer
local function knock(hertz)
  local partials = { { 1, 1, 0.03 }, { 1.58, 0.6, 0.02 }, { 2.7, 0.4, 0.012 }, { 4.3, 0.2, 0.007 } }
  return synth.tone {
    hertz = hertz,
    seconds = 0.13,
    attack = 0.002,
    bend = 2,
    settle = 0.01,
    partials = partials,
  }
end

---Air or cloth that swells and passes.
---@param from number hertz
---@param to number hertz
---@param seconds number
---@return Buffer
local function whoosh(from, to, seconds)
  local noise = filter.bandpass(synth.noise(seconds, seconds / 2, seconds, 11), 2, from, to)
  return filter.lowpass(noise, math.max(from, to) * 1.5)
end

---@param parts [Buffer, number, number][] Each is a sound, when it starts, and its gain.
---@return Buffer
local function layered(parts)
  local samples = {}
  for _, part in ipairs(parts) do
    buffer.add(samples, part[1], part[2], part[3])
  end
  return samples
end

local splash = filter.lowpass(synth.noise(0.5, 0.02, 0.11, 5), 3800, 700)
buffer.add(splash, blip(190, -9, 0.14), 0, 0.5)
for index, hertz in ipairs { 620, 910, 740, 1180, 980 } do
  buffer.add(splash, blip(hertz, -8, 0.06), 0.03 + index ^ 1.2 * 0.05, 0.22 - index * 0.03)
end

local rumble = filter.lowpass(synth.noise(1, 0.03, 0.25, 8), 420, 120)

local eat = {}
for bite = 0, 2 do
  local crunch = rubble(grit(2400 - bite * 500, 0.09, 20 + bite), 3, 0.04, 2600 - bite * 500)
  buffer.add(eat, buffer.add(crunch, blip(170, -5, 0.07), 0, 0.25), bite * 0.16, 1 - bite * 0.2)
end

local die = layered { { blip(80, 12, 0.3), 0, 1.2 }, { grit(600, 0.2, 12), 0, 2 } }
for index, hertz in ipairs { 440, 349.2, 293.7, 220 } do
  buffer.add(die, instruments.guitar(hertz, index == 4 and 0.9 or 0.4), index * 0.17 - 0.1, 0.8)
end

-- So low a voice is heard as separate ticks, like fibres that give way.
local creak =
  voice { seconds = 0.4, contour = { 34, 62, 48 }, harmonics = 50, formants = { 620, 1350 } }

local alarm, scrabble, lap, chitter = {}, {}, {}, {}
for index = 0, 2 do
  local yip = voice { seconds = 0.1, contour = { 900, 1500 + index * 90, 1150 }, harmonics = 4 }
  buffer.add(alarm, yip, index * 0.12, 1)
  buffer.add(lap, blip(560 + index % 2 * 110, -9, 0.07), index * 0.17, 1)
  buffer.add(lap, grit(2000, 0.04, 30 + index), index * 0.17, 0.6)
end
for index = 0, 5 do
  local luck = index * 0.618 % 1
  buffer.add(scrabble, grit(1100 + luck * 900, 0.07, 40 + index), index * 0.07, 1 - luck * 0.4)
  buffer.add(chitter, blip(1900 + luck * 700, -3, 0.03), index * 0.04 + index // 3 * 0.04, 1)
end

return {
  chop = layered { { knock(290), 0, 1 }, { grit(2300, 0.07, 13), 0, 2.2 } },
  climb = layered { { knock(230), 0, 1 }, { whoosh(900, 1400, 0.1), 0.02, 1 } },
  craft = layered {
    { knock(420), 0, 1 },
    { knock(470), 0.11, 0.9 },
    { blip(880, -1, 0.2), 0.23, 0.4 },
    { blip(1319, -1, 0.3), 0.29, 0.35 },
  },
  goal = layered {
    { blip(587, -1, 0.3), 0, 0.8 },
    { blip(740, -1, 0.3), 0.1, 0.8 },
    { blip(880, -1, 0.3), 0.2, 0.8 },
    { blip(1175, -1, 0.7), 0.32, 1 },
  },
  die = die,
  eat = eat,
  fell = layered {
    { creak, 0, 1.3 },
    { whoosh(2800, 1100, 0.5), 0.15, 0.9 },
    { rubble(blip(80, 10, 0.3), 7, 0.4, 1700), 0.5, 1 },
    { knock(170), 0.5, 0.7 },
  },
  hit = layered { { blip(150, 14, 0.13), 0, 1 }, { grit(1500, 0.08, 14), 0, 3.5 } },
  swing = whoosh(1900, 500, 0.19),
  wear = layered {
    { whoosh(800, 2200, 0.15), 0, 1 },
    { whoosh(1800, 900, 0.13), 0.12, 0.8 },
    { knock(900), 0.23, 0.12 },
  },
  call_small = layered {
    { voice { seconds = 0.09, contour = { 1150, 1800, 1600 }, harmonics = 3 }, 0, 0.8 },
    {
      voice { seconds = 0.18, contour = { 1300, 2000, 1350 }, harmonics = 3, tremor = 38 },
      0.13,
      1,
    },
  },
  call_big = voice {
    seconds = 0.85,
    contour = { 88, 128, 122, 108, 76 },
    harmonics = 24,
    tremor = 27,
    formants = { 480, 950 },
  },
  call_hiss = layered {
    { whoosh(3000, 4400, 0.2), 0, 0.8 },
    { whoosh(4600, 3400, 0.5), 0.05, 1 },
    { voice { seconds = 0.4, contour = { 210, 170 }, harmonics = 6, tremor = 45 }, 0, 0.02 },
  },
  call_alarm = alarm,
  call_court = layered {
    { voice { seconds = 0.16, contour = { 520, 700, 660 }, harmonics = 2 }, 0, 0.8 },
    { voice { seconds = 0.4, contour = { 620, 880, 990 }, harmonics = 2, tremor = 19 }, 0.18, 1 },
  },
  growl = voice {
    seconds = 0.6,
    contour = { 62, 84, 76, 58 },
    harmonics = 28,
    tremor = 23,
    formants = { 340, 780 },
  },
  scrabble = scrabble,
  lap = lap,
  chitter = chitter,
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

  -- That of an example mod.
  ["cobalt/ring"] = layered { { grit(1900, 0.09, 15), 0, 3 }, { blip(1568, 1, 0.22), 0, 0.5 } },
}
