-- Makes a sound to play, and listens to the mix that SDL's disk driver writes.

local support = require "support"

local sounds = {}

-- A WAV file of a tenth of a second.
function sounds.tone(height)
  local samples = {}
  for i = 1, 4410 do
    samples[i] = ("<i2"):pack(math.floor(height * math.sin(i / 12)))
  end
  local format = ("<I2I2I4I4I2I2"):pack(1, 1, 44100, 88200, 2, 16)
  local body = "WAVE" .. ("<c4s4c4s4"):pack("fmt ", format, "data", table.concat(samples))
  return ("<c4s4"):pack("RIFF", body)
end

-- In the left channel and in the right.
function sounds.energy(path)
  local mix, left, right = support.read(path), 0, 0
  assert(#mix > 0, "nothing was captured")
  for at = 1, #mix - 3, 4 do
    local l, r = ("=i2i2"):unpack(mix, at)
    left, right = left + l * l, right + r * r
  end
  return left, right
end

-- The left channel's samples, without the silence before and after them.
function sounds.heard(path)
  local mix, samples, last = support.read(path), {}, 0
  for at = 1, #mix - 3, 4 do
    local sample = ("=i2"):unpack(mix, at)
    samples[#samples + 1] = (sample ~= 0 or samples[1]) and sample or nil
    last = sample ~= 0 and #samples or last
  end
  return table.move(samples, 1, last, 1, {})
end

return sounds
