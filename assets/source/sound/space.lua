-- Echo and reverb. Each takes a mono signal and adds its reflections to a stereo pair, which grows
-- to hold the tail.

local buffer = require "sound.buffer"
local filter = require "sound.filter"

local space = {}

local ECHOES = 4
local ECHO_FEEDBACK = 0.42
-- Delays in samples. They are primes, so that reflections seldom coincide.
local DIFFUSERS = { 149, 379, 587 }
local ROOM = { 1277, 1559, 1823, 2129, 2411, 2749, 3079, 3457 }

---Repeats that pass from side to side, each duller than the last.
---@param send Buffer used up
---@param left Buffer
---@param right Buffer
---@param delay number seconds
function space.echo(send, left, right, delay)
  for n = 1, ECHOES do
    filter.lowpass(send, 3200)
    buffer.add(n % 2 == 1 and left or right, send, n * delay, ECHO_FEEDBACK ^ (n - 1))
  end
end

---An all-pass filter: smears attacks without colouring the sound.
---@param samples Buffer
---@param delay integer samples
local function diffuse(samples, delay)
  local line = {}
  for i = 1, #samples do
    local slot = i % delay + 1
    local old = line[slot] or 0.0
    line[slot] = samples[i] + 0.6 * old
    samples[i] = old - 0.6 * line[slot]
  end
end

---Delay lines that all feed each other.
---@param send Buffer used up
---@param left Buffer
---@param right Buffer
---@param seconds number to fall by 60 decibels
function space.reverb(send, left, right, seconds)
  buffer.add(send, buffer.silence(seconds), #send / buffer.RATE, 0)
  filter.highpass(filter.lowpass(send, 4000), 220)
  for _, delay in ipairs(DIFFUSERS) do
    diffuse(send, delay)
  end

  local size, lines, keep, heard = #ROOM, {}, {}, {}
  for n, delay in ipairs(ROOM) do
    lines[n] = buffer.silence(delay / buffer.RATE)
    keep[n] = buffer.gain(-60 * delay / buffer.RATE / seconds)
    heard[n] = 0.0
  end
  for i = 1, #send do
    local sum = 0.0
    for n = 1, size do
      -- Averaging with the previous sample makes the treble die first.
      heard[n] = 0.7 * keep[n] * lines[n][i % ROOM[n] + 1] + 0.3 * heard[n]
      sum = sum + heard[n]
    end
    local shared = send[i] - sum * 2 / size
    for n = 1, size do
      lines[n][i % ROOM[n] + 1] = heard[n % size + 1] + shared
    end
    left[i] = (left[i] or 0.0) + 0.25 * (heard[1] - heard[3] + heard[5] - heard[7])
    right[i] = (right[i] or 0.0) + 0.25 * (heard[2] - heard[4] + heard[6] - heard[8])
  end
end

return space
