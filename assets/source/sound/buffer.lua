-- Arithmetic on runs of mono samples. Functions that return a buffer change it in place.

---@alias Buffer number[] Samples, with full scale at 1.

local buffer = {}

buffer.RATE = 44100

---@param seconds number
---@return integer samples
function buffer.count(seconds)
  return math.floor(seconds * buffer.RATE + 0.5)
end

---@param decibels number
---@return number gain
function buffer.gain(decibels)
  return 10 ^ (decibels / 20)
end

---@param seconds number
---@return Buffer
function buffer.silence(seconds)
  local samples = {}
  for i = 1, buffer.count(seconds) do
    samples[i] = 0.0
  end
  return samples
end

---@param samples Buffer
---@return Buffer
function buffer.copy(samples)
  return table.move(samples, 1, #samples, 1, {})
end

---@param samples Buffer
---@return number
function buffer.peak(samples)
  local peak = 0.0
  for i = 1, #samples do
    peak = math.max(peak, math.abs(samples[i]))
  end
  return peak
end

---@param samples Buffer
---@param gain number
---@return Buffer
function buffer.scale(samples, gain)
  for i = 1, #samples do
    samples[i] = samples[i] * gain
  end
  return samples
end

---Eases both ends to exactly zero.
---@param samples Buffer
---@param rise number seconds
---@param fall number seconds
---@return Buffer
function buffer.fade(samples, rise, fall)
  local length = #samples
  local head, tail = buffer.count(rise), buffer.count(fall)
  for i = 0, math.min(head, length) - 1 do
    samples[1 + i] = samples[1 + i] * math.sin(math.pi / 2 * i / head) ^ 2
  end
  for i = 0, math.min(tail, length) - 1 do
    samples[length - i] = samples[length - i] * math.sin(math.pi / 2 * i / tail) ^ 2
  end
  return samples
end

---Adds `source` to `target`, which grows to fit.
---@param target Buffer
---@param source Buffer
---@param at number seconds
---@param gain number
---@return Buffer target
function buffer.add(target, source, at, gain)
  local offset = buffer.count(at)
  for i = #target + 1, offset + #source do
    target[i] = 0.0
  end
  for i = 1, #source do
    target[offset + i] = target[offset + i] + source[i] * gain
  end
  return target
end

---Shortens a buffer and lays what was cut off over its start, so that it loops without a seam.
---@param samples Buffer
---@param seconds number
---@return Buffer
function buffer.wrap(samples, seconds)
  local length = buffer.count(seconds)
  for i = #samples, length + 1, -1 do
    samples[i - length] = samples[i - length] + samples[i]
    samples[i] = nil
  end
  return samples
end

return buffer
