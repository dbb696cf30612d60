-- A fight in E minor: drums and a pounding bass, under a reed that calls and a flute that answers.

local drums = require "sound.drums"
local instruments = require "sound.instruments"

local CALL = "E4:3 B4:3 A4 G4 | F4:3 G4 E4:4 | E4:3 C5:3 B4 G4 | A4:3 B4 F#4:4 |"
  .. "E4:3 B4:3 E5:2 | F5:3 E5 C5:2 A4:2 | G4:3 A4:3 C5:2 | B4:4 D#5:4"
local ANSWER = "A5:2 E5 A5 C6:3 B5 | G5:2 E5 G5 B5:4 | A5:2 F5 A5 C6:2 A5:2 | B5:3 G5 E5:4 |"
  .. "E5 G5 C6:3 B5 G5:2 | F#5 A5 D6:3 C6 A5:2 | B5:3 A5:3 F#5:2 | D#5:2 F#5:2 B5:4"

local POUND = "root root octave root root octave root fifth"
local CHURN = ("1:0.5 2:0.5 3:0.5 2:0.5 "):rep(4)
local TOMS = "r:3 o r:2 x o | r:3 o r x:0.5 o:0.5 x x"

---@type Tune
return {
  eighth = 30 / 144,
  bar = 8,
  echo = 3,
  reverb = 1.8,
  parts = {
    reed = { instrument = instruments.reed, level = 0, reverb = 0.35, echo = 0.1 },
    flute = { instrument = instruments.flute, level = -3, pan = 0.2, reverb = 0.4, echo = 0.1 },
    churn = {
      instrument = instruments.marimba, level = -11, pan = -0.4, reverb = 0.25, low = "G3",
    },
    pad = { instrument = instruments.pad, level = -13, pan = 0.35, reverb = 0.5, low = "E3" },
    bass = { instrument = instruments.bass, level = -2.5, low = "C2", hold = 0.7 },
    kick = { instrument = drums.kick, level = -5 },
    tom = { instrument = drums.tom, level = -7, pan = -0.2, reverb = 0.35 },
    brush = { instrument = drums.brush, level = -13, pan = 0.15, reverb = 0.3 },
  },
  sections = {
    {
      chords = "Em | F | Em | B",
      lines = { churn = CHURN, bass = POUND, kick = "x:3 x:3 x:2", tom = TOMS },
    },
    {
      chords = "Em | F | C | B7 | Em | F | C | B",
      lines = {
        reed = CALL, churn = CHURN, pad = "all:8", bass = POUND, kick = "x:3 x:3 x:2", tom = TOMS,
      },
    },
    {
      chords = "Am | Em | F | Em | C | D | B7 | B",
      lines = {
        flute = ANSWER, churn = CHURN, pad = "all:4 all:4", bass = POUND,
        kick = "x:2 x:2 x:2 x:2", brush = "r:2 x:4 x:2", tom = TOMS,
      },
    },
  },
}
