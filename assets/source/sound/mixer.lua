-- Plays a tune's score on its instruments and mixes the result to a stereo loop.

local buffer = require "sound.buffer"
local loudness = require "sound.loudness"
local pitch = require "sound.pitch"
local random = require "sound.random"
local score = require "sound.score"
local space = require "sound.space"

local mixer = {}

local LEVEL = -23 -- decibels, root mean square, the same for every tune
local CEILING = -9 -- decibels; leaves room for the encoder to overshoot
local LOOSENESS = 0.005 -- seconds by which a note may be late
local UNEVENNESS = 1 -- decibels by which its strength may vary

---@class Buses
---@field left Buffer
---@field right Buffer
---@field echo Buffer
---@field reverb Buffer

---@param buses Buses
---@param part Part
---@param notes Note[]
---@param draw fun(): number
local function play(buses, part, notes, draw)
  local angle = ((part.pan or 0) + 1) * math.pi / 4
  local sends = {
    left = math.cos(angle), right = math.sin(angle), echo = part.echo, reverb = part.reverb,
  }
  local rendered = {}
  for _, note in ipairs(notes) do
    local key = ("%d %.4f"):format(note.pitch, note.seconds)
    rendered[key] = rendered[key]
      or loudness.set(part.instrument(pitch.hertz(note.pitch), note.seconds), part.level)
    local at = note.at + LOOSENESS * math.abs(draw())
    local gain = note.strength * buffer.gain(UNEVENNESS * draw())
    for bus, share in pairs(sends) do
      buffer.add(buses[bus], rendered[key], at, gain * share)
    end
  end
end

---@param left Buffer
---@param right Buffer
local function master(left, right)
  local energy = 0.0
  for i = 1, #left do
    energy = energy + left[i] ^ 2 + right[i] ^ 2
  end
  local gain = math.min(
    buffer.gain(LEVEL) / math.sqrt(energy / (2 * #left)),
    buffer.gain(CEILING) / math.max(buffer.peak(left), buffer.peak(right))
  )
  buffer.scale(left, gain)
  buffer.scale(right, gain)
end

---@param tune Tune
---@return Buffer left
---@return Buffer right
function mixer.render(tune)
  local notes, seconds = score.read(tune)
  local left, right = buffer.silence(seconds), buffer.silence(seconds)
  local buses = { left = left, right = right, echo = { 0.0 }, reverb = { 0.0 } }

  -- The order of `pairs` differs between runs, and the random draws must not.
  local names = {}
  for name in pairs(notes) do
    names[#names + 1] = name
  end
  table.sort(names)
  for seed, name in ipairs(names) do
    play(buses, tune.parts[name], notes[name], random.new(seed))
  end

  space.echo(buses.echo, left, right, tune.echo * tune.eighth)
  space.reverb(buses.reverb, left, right, tune.reverb)
  master(buffer.wrap(left, seconds), buffer.wrap(right, seconds))
  return left, right
end

return mixer
