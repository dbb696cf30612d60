-- The sounds of the great beasts, by file name.

local buffer = require "sound.buffer"
local filter = require "sound.filter"
local synth = require "sound.synth"
local voice = require "sound.survival.voice"

---Noise that starts sharply, and grows duller as it dies away.
---@param seconds number
---@param from number hertz
---@param to number hertz
---@return Buffer
local function rush(seconds, from, to)
  return filter.lowpass(synth.noise(seconds, 0.008, seconds / 4, 7), from, to)
end

---@param hertz number
---@param seconds number
---@return Buffer
local function boom(hertz, seconds)
  local partials = { { 1, 1, seconds / 4 }, { 2.1, 0.5, seconds / 6 }, { 3.3, 0.3, seconds / 9 } }
  return synth.tone {
    hertz = hertz,
    seconds = seconds,
    bend = 12,
    settle = 0.04,
    partials = partials,
  }
end

---@param seconds number
---@param contour number[]
---@param formants number[]
---@return Buffer
local function throat(seconds, contour, formants)
  return voice {
    seconds = seconds,
    contour = contour,
    harmonics = 36,
    tremor = 31,
    formants = formants,
  }
end

local roar = throat(1.7, { 58, 96, 104, 92, 84, 52 }, { 520, 1050, 2100 })
buffer.add(roar, throat(1.5, { 90, 139, 151, 128, 74 }, { 700, 1400 }), 0.08, 0.6)
buffer.add(roar, filter.bandpass(synth.noise(1.6, 0.3, 0.6, 3), 1.2, 1100, 500), 0, 0.5)

local spit = buffer.add(rush(0.35, 900, 3600), throat(0.2, { 120, 70 }, { 600 }), 0, 0.4)

return {
  beast_roar = roar,
  beast_growl = throat(0.6, { 48, 62, 74, 88 }, { 320, 720 }),
  beast_bite = buffer.add(rush(0.16, 4200, 900), boom(130, 0.2), 0.03, 0.6),
  beast_spit = spit,
  beast_crash = buffer.add(rush(0.9, 1500, 200), boom(55, 0.8), 0, 0.7),
  beast_erupt = buffer.add(rush(0.45, 2600, 500), boom(90, 0.3), 0, 0.4),
}
