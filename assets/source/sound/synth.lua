-- The two sources of every sound: sums of sine waves, and noise.

local buffer = require "sound.buffer"
local random = require "sound.random"

local synth = {}

local RATE = buffer.RATE
local HIGHEST_PARTIAL = 9000 -- hertz; keeps high notes mellow and far from aliasing
local VIBRATO_RATE = 5.2 -- hertz
local VIBRATO_ONSET = 0.45 -- seconds; short notes stay straight

---@class Partial
---@field [1] number frequency, as a multiple of the pitch
---@field [2] number amplitude
---@field [3]? number seconds to fall by a factor of e; absent to sustain

---@class Tone
---@field hertz number
---@field seconds number the whole length, with the release
---@field partials Partial[]
---@field attack? number seconds
---@field release? number seconds
---@field bend? number semitones away from `hertz` at which the tone starts
---@field settle? number seconds for the bend to fall by a factor of e
---@field vibrato? number depth in semitones

---@param tone Tone
---@return number[] phases of the fundamental at each sample, in radians
local function trace_phase(tone)
  local bend, settle, vibrato = tone.bend or 0, tone.settle or 1, tone.vibrato or 0
  local phases, phase = {}, 0.0
  for i = 1, buffer.count(tone.seconds) do
    local time = i / RATE
    local depth = vibrato * math.min(1, time / VIBRATO_ONSET) ^ 2
    local semitones = bend * math.exp(-time / settle)
      + depth * math.sin(2 * math.pi * VIBRATO_RATE * time)
    phases[i] = phase
    phase = phase + 2 * math.pi * tone.hertz * 2 ^ (semitones / 12) / RATE
  end
  return phases
end

---@param tone Tone
---@return Buffer
function synth.tone(tone)
  local sin = math.sin
  local phases = trace_phase(tone)
  local samples = buffer.silence(tone.seconds)
  for _, partial in ipairs(tone.partials) do
    local ratio, amplitude, decay = table.unpack(partial)
    local keep = decay and math.exp(-1 / (decay * RATE)) or 1
    if ratio * tone.hertz < HIGHEST_PARTIAL then
      for i = 1, #samples do
        samples[i] = samples[i] + amplitude * sin(ratio * phases[i])
        amplitude = amplitude * keep
      end
    end
  end
  return buffer.fade(samples, tone.attack or 0.003, tone.release or 0.03)
end

---A burst of white noise that dies away.
---@param seconds number
---@param attack number seconds
---@param decay number seconds to fall by a factor of e
---@param seed integer
---@return Buffer
function synth.noise(seconds, attack, decay, seed)
  local draw = random.new(seed)
  local samples = {}
  for i = 1, buffer.count(seconds) do
    samples[i] = draw() * math.exp(-i / (decay * RATE))
  end
  return buffer.fade(samples, attack, seconds / 3)
end

return synth
