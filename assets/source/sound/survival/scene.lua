-- A stereo loop that is built from a bed of air, and events over it.

local buffer = require "sound.buffer"
local filter = require "sound.filter"
local random = require "sound.random"
local space = require "sound.space"
local synth = require "sound.synth"

---@class Scene
---@field seconds number
---@field left Buffer
---@field right Buffer
---@field reverb Buffer
---@field draw fun(): number
local Scene = {}
Scene.__index = Scene

---@param seconds number
---@param seed integer
---@return Scene
function Scene.new(seconds, seed)
  local left, right, draw = buffer.silence(seconds), buffer.silence(seconds), random.new(seed)
  local scene = { seconds = seconds, left = left, right = right, reverb = { 0.0 }, draw = draw }
  return setmetatable(scene, Scene)
end

---Adds a band of noise that swells and fades, a little later on the right.
---@param hertz number
---@param resonance number
---@param gain number
---@param gust number from 0, steady, to 1
---@param lag number radians by which its swells trail those of other bands
function Scene:air(hertz, resonance, gain, gust, lag)
  local count = buffer.count(self.seconds)
  for side, channel in ipairs { self.left, self.right } do
    -- The filters ring on into silence, and wrapping that tail leaves no seam.
    local noise = buffer.silence(self.seconds + 0.3)
    for i = 1, count do
      noise[i] = self.draw()
    end
    filter.lowpass(filter.bandpass(noise, resonance, hertz), hertz * 2)
    buffer.wrap(noise, self.seconds)
    for i = 1, count do
      local turn = 2 * math.pi * i / count - lag / 3 - side * 0.08
      local swell = 0.55 * math.sin(2 * turn)
        + 0.3 * math.sin(3 * turn + 1)
        + 0.15 * math.sin(7 * turn)
      channel[i] = channel[i] + noise[i] * gain * (1 + gust * swell)
    end
  end
end

---@param sound Buffer
---@param at number seconds
---@param gain number
---@param pan number from -1, left, to 1
function Scene:place(sound, at, gain, pan)
  local angle = (pan + 1) * math.pi / 4
  buffer.add(self.left, sound, at, gain * math.cos(angle))
  buffer.add(self.right, sound, at, gain * math.sin(angle))
  buffer.add(self.reverb, sound, at, gain * 0.5)
end

---@param reverb number? seconds to die away
---@return Buffer left
---@return Buffer right
function Scene:loop(reverb)
  if reverb then
    space.reverb(self.reverb, self.left, self.right, reverb)
  end
  return buffer.wrap(self.left, self.seconds), buffer.wrap(self.right, self.seconds)
end

---A drop of water, or a bubble.
---@param hertz number
---@param seconds number
---@return Buffer
function Scene.drip(hertz, seconds)
  local partials = { { 1, 1, seconds / 4 } }
  return synth.tone {
    hertz = hertz,
    seconds = seconds,
    release = seconds / 2,
    bend = -9,
    settle = seconds / 5,
    partials = partials,
  }
end

return Scene
