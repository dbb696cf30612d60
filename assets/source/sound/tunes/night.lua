-- Moonlit ruins in D minor: echoing bells over a bass that drives in threes and twos.

local drums = require "sound.drums"
local instruments = require "sound.instruments"

local OPENING = "D5:3 A5:3 G5 F5 | E5:3 F5 D5:4 | D5:3 Bb5:3 A5 F5 | E5:3 F5 D5:4 |"
local QUESTION = OPENING .. "Bb4:3 D5:3 G5:2 | G5:3 F5 Eb5:2 Bb4:2 | D5:3 E5:3 D5:2 | C#5:6 r:2"
local ANSWER = OPENING .. "G5:3 Bb5:3 G5:2 | E5:3 G5 E5:2 C#5:2 | D5:8 | r:8"
local BRIDGE = [[
  r G4 Bb4 D5 G5:3 F5 | E5:3 C5:3 G4:2 | r F4 A4 C5 F5:3 E5 | D5:6 r:2 |
  r Bb4 D5 G5 Bb5:3 A5 | A5:3 F5:3 D5:2 | G5:3 Eb5:3 Bb4:2 | A4:2 C#5:2 E5:4
]]

local DRIVE = "root:2 root octave:2 root fifth root"
local PULSE = "root root root octave root root octave root"
local CIRCLE = "1 3 4 1 3 4 2 3"
local RUN = ("1:0.5 2:0.5 3:0.5 4:0.5 3:0.5 2:0.5 "):rep(2) .. "1:0.5 2:0.5 3:0.5 2:0.5"
local KICK = "x:3 x:3 o:2"
local BACKBEAT = "r:2 x:4 x:2"
local SHAKE = "o x o x o x o:0.5 o:0.5 x"
local TOMS = "r:8 | r:6 o x | r:8 | r:5 o:0.5 o:0.5 x x"

---@type Tune
return {
  eighth = 30 / 120,
  bar = 8,
  echo = 3,
  reverb = 2.6,
  parts = {
    bell = { instrument = instruments.bell, level = 0, pan = 0.1, reverb = 0.5, echo = 0.2 },
    flute = { instrument = instruments.flute, level = -2, pan = -0.1, reverb = 0.45, echo = 0.12 },
    reed = { instrument = instruments.reed, level = -2, reverb = 0.4, echo = 0.12 },
    sparkle = { instrument = instruments.bell, level = -12, pan = 0.5, reverb = 0.7, low = "A5" },
    pluck = { instrument = instruments.guitar, level = -10, pan = -0.45, reverb = 0.3, low = "G3" },
    pad = { instrument = instruments.pad, level = -14, pan = 0.35, reverb = 0.6, low = "F3" },
    bass = { instrument = instruments.bass, level = -3.5, low = "D2", hold = 0.75 },
    kick = { instrument = drums.kick, level = -9 },
    tom = { instrument = drums.tom, level = -12, pan = -0.3, reverb = 0.4 },
    brush = { instrument = drums.brush, level = -16, pan = 0.1, reverb = 0.4 },
    shaker = { instrument = drums.shaker, level = -21, pan = 0.45 },
  },
  sections = {
    {
      chords = "Dm | Dm | Bb | Bb | Gm | Eb | Asus | A",
      lines = {
        bell = QUESTION, pluck = CIRCLE, pad = "all:8", bass = DRIVE, kick = KICK, shaker = SHAKE,
      },
    },
    {
      chords = "Dm | Dm | Bb | Bb | Gm | A7 | Dm | Dm",
      lines = {
        flute = ANSWER, pluck = CIRCLE, pad = "all:8", bass = DRIVE,
        sparkle = "r:8 | r:5 3 2 1", kick = KICK, brush = BACKBEAT, shaker = SHAKE,
      },
    },
    {
      chords = "Gm | C | F | Bb | Gm | Dm | Eb | A7",
      lines = {
        reed = BRIDGE, pluck = RUN, pad = "all:8", bass = PULSE,
        kick = "x:4 x:4", brush = BACKBEAT, tom = TOMS, shaker = SHAKE,
      },
    },
    {
      chords = "Dm | Dm | Bb | Bb | Gm | A7 | Dm | Asus A",
      lines = {
        bell = ANSWER, pluck = RUN, pad = "all:4 all:4", bass = DRIVE,
        flute = "F4:8 | A4:8 | F4:8 | Bb4:8 | Bb4:6 D5:2 | C#5:4 A4:2 G4:2 | F4:8 | E4:4 A4:4",
        kick = KICK, brush = BACKBEAT, tom = TOMS, shaker = SHAKE,
      },
    },
  },
}
