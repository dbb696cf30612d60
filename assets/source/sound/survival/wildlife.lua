-- Birds, oars and fishing tackle, by file name. `make.lua` sets how loud each one is.

local buffer = require "sound.buffer"
local filter = require "sound.filter"
local synth = require "sound.synth"
local voice = require "sound.survival.voice"

---Each syllable is when it starts, how long it lasts, and its contour in hertz.
local SONG = {
  { 0, 0.11, { 2300, 3100, 2900 } },
  { 0.16, 0.11, { 2300, 3200, 3000 } },
  { 0.34, 0.2, { 3500, 2700, 2500, 2900 } },
  { 0.6, 0.06, { 3300, 2600 } },
  { 0.68, 0.06, { 3200, 2500 } },
  { 0.76, 0.06, { 3100, 2400 } },
  { 0.86, 0.22, { 2200, 2500, 3400 } },
}

local birdsong = {}
for index, syllable in ipairs(SONG) do
  local whistle =
    voice { seconds = syllable[2], contour = syllable[3], tremor = index == 3 and 38 or 0 }
  buffer.add(birdsong, whistle, syllable[1], 1 - 0.05 * index)
end

---A bubble, whose pitch rises as it reaches the surface.
---@param hertz number
---@param seconds number
---@return Buffer
local function bubble(hertz, seconds)
  return voice { seconds = seconds, contour = { hertz, 1.9 * hertz }, harmonics = 2 }
end

local plop = bubble(260, 0.11)
buffer.add(plop, filter.lowpass(synth.noise(0.15, 0.004, 0.03, 3), 2600, 900), 0, 0.6)
buffer.add(plop, bubble(720, 0.05), 0.12, 0.25)

local oar = filter.bandpass(synth.noise(0.5, 0.12, 0.12, 7), 1.2, 500, 1300)
for index, hertz in ipairs { 380, 560, 470 } do
  buffer.add(oar, bubble(hertz, 0.05), 0.1 + 0.09 * index, 0.06)
end

local reel = {}
for index = 0, 9 do
  local click =
    filter.bandpass(synth.noise(0.02, 0.002, 0.005, index + 1), 4, 1900 + 50 * index, 1700)
  buffer.add(reel, click, 0.028 * index, 1 - 0.06 * index)
end

return { birdsong = birdsong, plop = plop, oar = oar, reel = reel }
