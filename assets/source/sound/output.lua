-- Writes sound files by piping 16-bit samples to `sox` and `oggenc`.

local buffer = require "sound.buffer"
local filter = require "sound.filter"
local loudness = require "sound.loudness"

local output = {}

local CEILING = -6.1 -- decibels, the highest peak of an effect

---@param path string
---@param command string reads interleaved little-endian samples
---@param channels Buffer[]
local function pipe(path, command, channels)
  local process = assert(io.popen(("mkdir -p '%s' && %s"):format(path:match "^.*/", command), "w"))
  for i = 1, #channels[1] do
    for _, samples in ipairs(channels) do
      process:write(string.pack("<i2", math.floor(samples[i] * 32767 + 0.5)))
    end
  end
  assert(process:close(), "could not write " .. path)
end

---@param path string
---@param samples Buffer
function output.wav(path, samples)
  local command = "sox --no-dither -t raw -r %d -e signed -b 16 -c 1 -L - '%s'"
  pipe(path, command:format(buffer.RATE, path), { samples })
end

---Removes any offset, softens both ends, sets the level and writes a WAV file.
---@param path string
---@param samples Buffer
---@param level number decibels
function output.effect(path, samples, level)
  loudness.set(buffer.fade(filter.highpass(samples, 40), 0.001, 0.01), level)
  output.wav(path, buffer.scale(samples, math.min(1, buffer.gain(CEILING) / buffer.peak(samples))))
end

---@param path string
---@param left Buffer
---@param right Buffer
---@param quality? number from -1 to 10; by default, enough for music
function output.ogg(path, left, right, quality)
  local command = "oggenc --quiet --raw --raw-rate %d --raw-chan 2 -q %g --serial 1 -o '%s' -"
  pipe(path, command:format(buffer.RATE, quality or 2.5, path), { left, right })
end

return output
