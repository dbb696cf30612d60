-- Writes the survival game's sounds. Needs `sox`. From the root of the repository:
--
--   lua5.4 assets/source/sound/survival/make.lua

package.path = "assets/source/?.lua"

local buffer = require "sound.buffer"
local filter = require "sound.filter"
local loudness = require "sound.loudness"
local output = require "sound.output"
local sounds = require "sound.survival.sounds"

local CEILING = -6.1 -- decibels, the highest peak

-- Loudness in decibels. The more often a sound plays, the quieter it is.
local LEVELS = {
  step = -33,
  dig = -26,
  jump = -27,
  place = -24,
  pick_up = -24,
  ["break"] = -22,
  splash = -23,
  thud = -22,
  collapse = -20,
  hurt = -19,
}

for name, samples in pairs(sounds) do
  local soft = buffer.fade(filter.highpass(samples, 40), 0.001, 0.02)
  loudness.set(soft, LEVELS[name])
  buffer.scale(soft, math.min(1, buffer.gain(CEILING) / buffer.peak(soft)))
  output.wav(("assets/survival/%s.wav"):format(name), soft)
end
