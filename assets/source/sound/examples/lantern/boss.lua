-- A chase in D minor, over a marimba that flutters like wings.

local drums = require "sound.drums"
local instruments = require "sound.instruments"

local THEME = [[
  A4 D5:2 E5 F5:2 E5 D5 | A5:3 G#5 A5:4 | Bb5:3 A5 G5:2 F5:2 | E5:3 C#5 A4:4 |
  A4 D5:2 E5 F5:2 G5 A5 | Bb5:3 G5 Eb5:4 | D5 E5 G5:2 Bb5:2 G5:2 | A5:3 E5 C#5:2 r:2
]]
local FLUTTER = ("1:0.5 3:0.5 4:0.5 3:0.5 "):rep(4)
local BASS, KICK = "root root octave root root octave root fifth", "x:3 x:3 x:2"

---@type Tune
return {
  eighth = 30 / 152,
  bar = 8,
  echo = 3,
  reverb = 1.5,
  parts = {
    reed = { instrument = instruments.reed, level = -1, pan = 0.1, reverb = 0.3, echo = 0.15 },
    wings = { instrument = instruments.marimba, level = -11, pan = -0.4, reverb = 0.3, low = "A3" },
    pad = { instrument = instruments.pad, level = -13, pan = 0.35, reverb = 0.5, low = "F3" },
    bass = { instrument = instruments.bass, level = -3, low = "D2", hold = 0.7 },
    kick = { instrument = drums.kick, level = -7 },
    tom = { instrument = drums.tom, level = -9, pan = 0.25, reverb = 0.3 },
    brush = { instrument = drums.brush, level = -13, pan = -0.1, reverb = 0.3 },
  },
  sections = {
    {
      chords = "Dm | Eb | Dm | A",
      lines = { wings = FLUTTER, bass = BASS, kick = KICK, tom = "r:8 | r:5 o:0.5 o:0.5 x x" },
    },
    {
      chords = "Dm | Dm | Gm | A | Dm | Eb | Gm | A7",
      lines = {
        reed = THEME, wings = FLUTTER, pad = "all:8", bass = BASS, kick = KICK,
        brush = "r:2 x:4 x o",
      },
    },
  },
}
