-- Light percussion. Each drum is an instrument that ignores pitch and length.

local buffer = require "sound.buffer"
local filter = require "sound.filter"
local synth = require "sound.synth"

local drums = {}

---@return Buffer
function drums.kick()
  return synth.tone {
    hertz = 58, seconds = 0.22, release = 0.1, bend = 17, settle = 0.022,
    partials = { { 1, 1, 0.07 }, { 2, 0.2, 0.03 } },
  }
end

---@return Buffer
function drums.tom()
  return synth.tone {
    hertz = 147, seconds = 0.3, release = 0.12, bend = 5, settle = 0.025,
    partials = { { 1, 1, 0.08 }, { 1.59, 0.35, 0.04 }, { 2.3, 0.2, 0.02 } },
  }
end

---@return Buffer
function drums.brush()
  local wires = filter.bandpass(synth.noise(0.2, 0.004, 0.045, 1), 0.8, 2200)
  local skin = synth.tone { hertz = 196, seconds = 0.1, partials = { { 1, 1, 0.025 } } }
  return buffer.add(filter.lowpass(wires, 6000), skin, 0, 0.25)
end

---@return Buffer
function drums.shaker()
  return filter.lowpass(filter.bandpass(synth.noise(0.1, 0.012, 0.022, 2), 1.5, 6000), 9000)
end

---@return Buffer
function drums.block()
  return synth.tone {
    hertz = 660, seconds = 0.1, attack = 0.0015,
    partials = { { 1, 1, 0.018 }, { 1.72, 0.45, 0.01 }, { 2.9, 0.2, 0.006 } },
  }
end

return drums
