-- The pitched instruments. Struck ones ring for their own time; the rest follow the note.

local buffer = require "sound.buffer"
local synth = require "sound.synth"

---@alias Instrument fun(hertz: number, seconds: number): Buffer

local instruments = {}

---@param hertz number
---@return Buffer
function instruments.marimba(hertz)
  return synth.tone {
    hertz = hertz, seconds = 0.8, release = 0.3,
    partials = { { 1, 1, 0.2 }, { 2, 0.14, 0.1 }, { 4, 0.3, 0.05 }, { 9.2, 0.06, 0.015 } },
  }
end

---@param hertz number
---@return Buffer
function instruments.bell(hertz)
  return synth.tone {
    hertz = hertz, seconds = 1.6, release = 0.8,
    partials = {
      { 1, 1, 0.5 }, { 1.003, 0.2, 0.6 }, { 2, 0.28, 0.3 }, { 3, 0.1, 0.18 }, { 4, 0.1, 0.1 },
      { 5.4, 0.06, 0.04 },
    },
  }
end

---A nylon string. Plucking it a fifth of the way along sets the strength of each harmonic.
---@param hertz number
---@param seconds number
---@return Buffer
function instruments.guitar(hertz, seconds)
  local partials = {}
  for n = 1, 12 do
    partials[n] = { n, math.sin(n * math.pi * 0.21) / n ^ 1.4, 0.6 / (1 + 0.06 * n * n) }
  end
  return synth.tone {
    hertz = hertz, seconds = seconds + 0.12, attack = 0.004, release = 0.12, partials = partials,
  }
end

---@param hertz number
---@param seconds number
---@return Buffer
function instruments.flute(hertz, seconds)
  return synth.tone {
    hertz = hertz, seconds = seconds + 0.07, attack = 0.04, release = 0.12,
    bend = -0.25, settle = 0.03, vibrato = 0.13,
    partials = { { 1, 1, 3 }, { 2, 0.3, 1.5 }, { 3, 0.14, 1 }, { 4, 0.04, 0.5 }, { 5, 0.02, 0.3 } },
  }
end

---@param hertz number
---@param seconds number
---@return Buffer
function instruments.whistle(hertz, seconds)
  return synth.tone {
    hertz = hertz, seconds = seconds + 0.06, attack = 0.035, release = 0.11,
    bend = -0.9, settle = 0.035, vibrato = 0.22,
    partials = { { 1, 1, 2.2 }, { 2, 0.12, 1.5 }, { 3, 0.05, 1 } },
  }
end

---A hollow, rounded square wave.
---@param hertz number
---@param seconds number
---@return Buffer
function instruments.reed(hertz, seconds)
  return synth.tone {
    hertz = hertz, seconds = seconds + 0.04, attack = 0.014, release = 0.08, vibrato = 0.12,
    partials = {
      { 1, 1, 1.4 }, { 2, 0.15, 1 }, { 3, 0.3, 0.7 }, { 4, 0.05, 0.5 }, { 5, 0.11, 0.4 },
      { 7, 0.04, 0.25 },
    },
  }
end

---Three voices a few cents apart, which swell and drift against each other.
---@param hertz number
---@param seconds number
---@return Buffer
function instruments.pad(hertz, seconds)
  local samples = {}
  for _, voice in ipairs { { 1, 1 }, { 0.9968, 0.35 }, { 1.0041, 0.3 } } do
    local tone = synth.tone {
      hertz = hertz * voice[1], seconds = seconds + 0.25, attack = 0.25, release = 0.45,
      partials = { { 1, 1 }, { 2, 0.4 }, { 3, 0.2 }, { 4, 0.09 }, { 5, 0.04 } },
    }
    buffer.add(samples, tone, 0, voice[2])
  end
  return samples
end

---Has enough overtones to be heard on a laptop.
---@param hertz number
---@param seconds number
---@return Buffer
function instruments.bass(hertz, seconds)
  return synth.tone {
    hertz = hertz, seconds = seconds + 0.03, attack = 0.008, release = 0.07,
    partials = {
      { 1, 1, 0.9 }, { 2, 0.55, 0.5 }, { 3, 0.28, 0.3 }, { 4, 0.14, 0.18 }, { 5, 0.07, 0.1 },
    },
  }
end

return instruments
