-- Slow bells in E minor, which echo over a heartbeat.

local drums = require "sound.drums"
local instruments = require "sound.instruments"

local BELLS = [[
  B4:2 E5:3 F#5 G5:2 | F#5:3 E5 B4:4 | C5:2 E5:3 G5 F#5:2 | E5:6 r:2 |
  A4:2 C5:3 E5 A5:2 | F5:3 E5 C5:4 | B4:2 E5:2 F#5:4 | D#5:6 r:2
]]

---@type Tune
return {
  eighth = 30 / 84,
  bar = 8,
  echo = 3,
  reverb = 3,
  parts = {
    bell = { instrument = instruments.bell, level = -3, pan = 0.15, reverb = 0.7, echo = 0.35 },
    drip = { instrument = instruments.marimba, level = -14, pan = -0.5, echo = 0.5, low = "E4" },
    pad = { instrument = instruments.pad, level = -12, pan = 0.25, reverb = 0.7, low = "E3" },
    bass = { instrument = instruments.bass, level = -6, low = "E2" },
    heart = { instrument = drums.kick, level = -13, reverb = 0.3 },
  },
  sections = {
    {
      chords = "Em | Em | C | C | Am | F | Bsus | B",
      lines = {
        bell = BELLS, drip = "r:3 1 r:2 3 r | r:5 3 2 1", pad = "all:8", bass = "root:8",
        heart = "x:0.5 o:3.5 x:0.5 o:3.5",
      },
    },
  },
}
