-- A throat: a pitch that follows a contour, for birds, beasts and creaking wood.

local buffer = require "sound.buffer"
local filter = require "sound.filter"

---@class Voice
---@field seconds number
---@field contour number[] hertz, at evenly spaced moments
---@field harmonics? integer 1, a whistle, if absent
---@field tremor? number how many times a second it flutters
---@field formants? number[] hertz at which the mouth rings

---@param contour number[]
---@param along number from 0 up to 1
---@return number hertz
local function follow(contour, along)
  local index, between = math.modf(1 + along * (#contour - 1))
  local eased = (1 - math.cos(between * math.pi)) / 2
  return contour[index] + (contour[index + 1] - contour[index]) * eased
end

---@param voice Voice
---@return Buffer
return function(voice)
  local samples, phase, count = {}, 0.0, buffer.count(voice.seconds)
  for i = 1, count do
    local flutter = math.cos(2 * math.pi * (voice.tremor or 0) * i / buffer.RATE)
    local sum = 0.0
    for n = 1, voice.harmonics or 1 do
      sum = sum + math.sin(n * phase) / n
    end
    samples[i] = sum * (0.6 + 0.4 * flutter)
    phase = phase + 2 * math.pi * follow(voice.contour, (i - 1) / count) / buffer.RATE
  end
  if voice.formants then
    local throat = samples
    samples = buffer.scale(buffer.copy(throat), 0.15)
    for _, hertz in ipairs(voice.formants) do
      buffer.add(samples, filter.bandpass(buffer.copy(throat), 4, hertz, hertz * 0.75), 0, 1)
    end
  end
  return buffer.fade(samples, voice.seconds * 0.2, voice.seconds * 0.45)
end
