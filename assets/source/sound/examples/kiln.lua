-- A brisk groove in A minor, which leaves room for the bricks' own notes.

local drums = require "sound.drums"
local instruments = require "sound.instruments"

local RIFF = "1 r 3 2 r 4 3 2"
local BASS = "root:2 r root r root fifth octave"
local KICK, BRUSH = "x:3 o x:4", "r:2 x:4 x:2"
local TUNE = [[
  E5:3 D5 C5 D5 E5:2 | C5:3 A4:5 | G4 A4 C5:2 E5:2 G5:2 | D5:6 r:2 |
  E5:3 D5 C5 D5 E5:2 | A5:3 G5 E5:2 C5:2 | D5:3 C5 D5:2 G5:2 | E5:6 r:2
]]

---@type Tune
return {
  eighth = 30 / 116,
  bar = 8,
  echo = 3,
  reverb = 1.4,
  parts = {
    reed = { instrument = instruments.reed, level = -4, pan = 0.1, reverb = 0.3, echo = 0.2 },
    riff = { instrument = instruments.marimba, level = -7, pan = -0.35, reverb = 0.3, low = "G3" },
    pad = { instrument = instruments.pad, level = -15, pan = 0.35, reverb = 0.6, low = "A3" },
    bass = { instrument = instruments.bass, level = -3, low = "E2", hold = 0.8 },
    kick = { instrument = drums.kick, level = -9 },
    brush = { instrument = drums.brush, level = -15, pan = -0.15, reverb = 0.3 },
    shaker = { instrument = drums.shaker, level = -22, pan = 0.35 },
  },
  sections = {
    {
      chords = "Am | F | C | G | Am | F | G | Em",
      lines = { riff = RIFF, bass = BASS, kick = KICK, shaker = "r x r o r x r o" },
    },
    {
      chords = "Am | F | C | G | Am | F | G | Em",
      lines = { reed = TUNE, riff = RIFF, pad = "all:8", bass = BASS, kick = KICK, brush = BRUSH },
    },
  },
}
