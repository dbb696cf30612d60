-- A gentle waltz in F major: a music box states the theme and a flute takes it up.

local drums = require "sound.drums"
local instruments = require "sound.instruments"

local OPENING = "A4:2 C5:2 F5:2 | E5:3 D5 C5:2 | D5:2 F5:2 Bb5:2 |"
local QUESTION = OPENING .. "A5:4 r F5 | G5:3 F5 D5:2 | F5:3 E5 D5:2 | Bb4:2 D5:2 F5:2 | E5 D5 C5:4"
local ANSWER = OPENING .. "G5:3 F5 Db5:2 | C5:2 F5:2 A5:2 | G5:3 D5 E5:2 | F5:6 | r:6"
local BRIDGE = [[
  D5 F5 Bb5:3 A5 | G5:4 E5:2    | C5 E5 A5:3 G5  | F5:4 D5:2 |
  Bb4 D5 G5:3 F5 | F5:2 E5:2 D5:2 | B4:2 D5:2 F5:2 | E5:2 D5 C5 Bb4:2
]]
local RIPPLE = "1 2 3 4 3 2"

---@type Tune
return {
  eighth = 30 / 96,
  bar = 6,
  echo = 2,
  reverb = 2.2,
  parts = {
    bell = { instrument = instruments.bell, level = 0, pan = 0.15, reverb = 0.45, echo = 0.12 },
    flute = { instrument = instruments.flute, level = -2, pan = -0.1, reverb = 0.4 },
    sparkle = { instrument = instruments.bell, level = -11, pan = 0.45, reverb = 0.6, low = "F5" },
    harp = {
      instrument = instruments.guitar, level = -9, pan = -0.4, reverb = 0.4, low = "F3", hold = 1.6,
    },
    pad = { instrument = instruments.pad, level = -15, pan = 0.3, reverb = 0.6, low = "A3" },
    bass = { instrument = instruments.bass, level = -4, low = "E2" },
    shaker = { instrument = drums.shaker, level = -23, pan = 0.4, reverb = 0.3 },
    kick = { instrument = drums.kick, level = -14 },
  },
  sections = {
    {
      chords = "F | Am | Bb | F | Gm | Dm | Bb | C",
      lines = { bell = QUESTION, harp = RIPPLE, pad = "all:6", bass = "root:6" },
    },
    {
      chords = "F | Am | Bb | Bbm | F/C | C7 | F | F",
      lines = {
        flute = ANSWER, harp = RIPPLE, pad = "all:6", bass = "root:6", shaker = "r:2 x:2 o:2",
        sparkle = "r:6 | r:6 | r:6 | r:6 | r:6 | r:6 | r:2 A5:2 C6:2 | A5:2 G5:2 F5:2",
      },
    },
    {
      chords = "Bb | C | Am | Dm | Gm | Dm | G7 | C7",
      lines = {
        flute = BRIDGE, harp = "r:2 all r all r", pad = "all:6", bass = "root:4 fifth:2",
        sparkle = "r:6 | r:6 | r:6 | r:2 1 2 3:2", shaker = "r:2 x o x:2", kick = "x:6",
      },
    },
    {
      chords = "F | Am | Bb | Bbm | F/C | C7 | F | Csus",
      lines = {
        bell = ANSWER, harp = RIPPLE, pad = "all:6", bass = "root:6",
        flute = "F4:4 A4:2 | A4:6 | Bb4:4 D5:2 | Bb4:6 | A4:6 | Bb4:6 | A4:6 | G4:4 r:2",
        shaker = "r:2 x:2 o:2", kick = "x:6 | o:6",
      },
    },
  },
}
