-- The sounds of the structures and their relics, by file name.

local buffer = require "sound.buffer"
local filter = require "sound.filter"
local instruments = require "sound.instruments"
local synth = require "sound.synth"

---@param hertz number
---@param seconds number
---@param seed integer
---@return Buffer
local function hiss(hertz, seconds, seed)
  return filter.bandpass(synth.noise(seconds, 0.003, seconds / 5, seed), 1.5, hertz, hertz * 0.6)
end

---@param hertz number
---@param seconds number
---@return Buffer
local function clink(hertz, seconds)
  local partials = { { 1, 1, seconds / 4 }, { 2.4, 0.5, seconds / 6 }, { 3.9, 0.2, seconds / 9 } }
  return synth.tone { hertz = hertz, seconds = seconds, attack = 0.002, partials = partials }
end

---@param notes number[] hertz
---@param gap number seconds
---@return Buffer
local function chime(notes, gap)
  local samples = {}
  for index, hertz in ipairs(notes) do
    buffer.add(samples, instruments.bell(hertz), (index - 1) * gap, 1 - index * 0.08)
  end
  return samples
end

local shatter = hiss(2600, 0.16, 21)
for index, hertz in ipairs { 1320, 1870, 1510, 2240, 1690 } do
  buffer.add(shatter, clink(hertz, 0.09), (index - 1) ^ 1.3 * 0.035, 0.3 - index * 0.04)
end

local blast = filter.lowpass(synth.noise(1.3, 0.004, 0.22, 22), 1400, 70)
buffer.add(blast, clink(52, 0.7), 0, 0.35)

local discovery = chime({ 294, 440, 587, 659, 880 }, 0.17)
buffer.add(discovery, instruments.pad(147, 1.1), 0, 0.7)

return {
  pot_break = shatter,
  blast = blast,
  discovery = discovery,
  charm = chime({ 523, 784, 1047, 1319 }, 0.06),
  page = buffer.add(hiss(3000, 0.12, 23), hiss(2200, 0.18, 24), 0.09, 0.8),
  trap_click = buffer.add(clink(900, 0.05), clink(620, 0.07), 0.06, 1),
}
