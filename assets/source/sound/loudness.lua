-- Estimates how loud a sound seems, so that levels can be written in decibels and compared.

local buffer = require "sound.buffer"
local filter = require "sound.filter"

local loudness = {}

-- The ear sums energy over about this long, so a shorter sound seems quieter.
local WINDOW = buffer.count(0.15)

---The root mean square of the loudest moment, with the bass discounted and the treble lifted.
---@param samples Buffer
---@return number
function loudness.measure(samples)
  local body = filter.highpass(buffer.copy(samples), 70)
  local treble = filter.highpass(buffer.copy(samples), 1500)
  local energy, sum, most = {}, 0.0, 0.0
  for i = 1, #samples do
    energy[i] = body[i] ^ 2 + 1.5 * treble[i] ^ 2
    sum = sum + energy[i] - (energy[i - WINDOW] or 0)
    most = math.max(most, sum)
  end
  return math.sqrt(most / WINDOW)
end

---Scales a sound in place.
---@param samples Buffer
---@param decibels number
---@return Buffer
function loudness.set(samples, decibels)
  return buffer.scale(samples, buffer.gain(decibels) / loudness.measure(samples))
end

return loudness
