-- The strokes that short sounds are put together from.

local buffer = require "sound.buffer"
local filter = require "sound.filter"
local instruments = require "sound.instruments"
local pitch = require "sound.pitch"
local synth = require "sound.synth"

local strokes = {}

---A rounded tone that slides to its pitch.
---@param hertz number
---@param bend number semitones away at the start
---@param seconds number
---@return Buffer
function strokes.slide(hertz, bend, seconds)
  return synth.tone {
    hertz = hertz,
    seconds = seconds,
    attack = 0.005,
    release = seconds / 2,
    bend = bend,
    settle = seconds / 3,
    partials = { { 1, 1, seconds * 0.6 }, { 2, 0.25, seconds / 3 }, { 3, 0.14, seconds / 4 } },
  }
end

---Something hard being struck.
---@param hertz number
---@param decay number seconds
---@return Buffer
function strokes.knock(hertz, decay)
  return synth.tone {
    hertz = hertz,
    seconds = decay * 6,
    attack = 0.002,
    release = decay * 2,
    partials = { { 1, 1, decay }, { 1.63, 0.55, decay * 0.7 }, { 2.71, 0.3, decay * 0.45 } },
  }
end

---A rush of air that darkens as it dies.
---@param seconds number
---@param from number hertz
---@param to number hertz
---@param seed integer
---@return Buffer
function strokes.puff(seconds, from, to, seed)
  return filter.lowpass(synth.noise(seconds, 0.005, seconds / 4, seed), from, to)
end

---@param name string a note
---@param seconds number
---@return Buffer
function strokes.chime(name, seconds)
  local ring = instruments.bell(pitch.hertz(pitch.note(name)))
  return buffer.fade(table.move(ring, 1, buffer.count(seconds), 1, {}), 0, seconds * 0.9)
end

return strokes
