-- Two-pole filters. Each changes its buffer in place and returns it.

local buffer = require "sound.buffer"

local filter = {}

---A state-variable filter, which stays stable while its frequency moves.
---@param samples Buffer
---@param output "low"|"band"|"high"
---@param from number hertz at the first sample
---@param to number hertz at the last
---@param resonance number 0.7 is flat
---@return Buffer
local function sweep(samples, output, from, to, resonance)
  local damping = 1 / resonance
  local slope = math.tan(math.pi * from / buffer.RATE)
  local glide = (math.tan(math.pi * to / buffer.RATE) / slope) ^ (1 / #samples)
  local first, second = 0.0, 0.0
  for i = 1, #samples do
    local high = (samples[i] - (damping + slope) * first - second) / (1 + slope * (slope + damping))
    local band = slope * high + first
    local low = slope * band + second
    first, second = slope * high + band, slope * band + low
    samples[i] = output == "low" and low or output == "high" and high or band * damping
    slope = slope * glide
  end
  return samples
end

---@param samples Buffer
---@param hertz number
---@param final_hertz? number where the cutoff glides to
---@return Buffer
function filter.lowpass(samples, hertz, final_hertz)
  return sweep(samples, "low", hertz, final_hertz or hertz, 0.7)
end

---@param samples Buffer
---@param hertz number
---@return Buffer
function filter.highpass(samples, hertz)
  return sweep(samples, "high", hertz, hertz, 0.7)
end

---@param samples Buffer
---@param resonance number higher is narrower
---@param hertz number
---@param final_hertz? number where the centre glides to
---@return Buffer
function filter.bandpass(samples, resonance, hertz, final_hertz)
  return sweep(samples, "band", hertz, final_hertz or hertz, resonance)
end

return filter
