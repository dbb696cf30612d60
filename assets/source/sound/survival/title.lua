-- A slow walk in D major: a guitar picks under a flute, then bells answer from further off.

local instruments = require "sound.instruments"

local OPENING = "r:2 A4 D5 E5:2 F#5:2 | E5:3 C#5 A4:4 | r:2 B4 D5 F#5:2 A5:2 | G5:3 F#5 D5:4 |"
local QUESTION = OPENING .. "r:2 F#5 E5 D5:2 A4:2 | B4:3 D5 G5:2 F#5:2 | E5:6 D5:2 | E5:6 r:2"
local ANSWER = "B5:3 A5 F#5:4 | G5:2 F#5 E5 D5:4 | A5:3 F#5 D5:2 F#5:2 | E5:8 |"
  .. "G5:3 F#5 E5:2 B4:2 | D5:4 E5:2 C#5:2 | D5:8 | r:8"
local PICKING = "1 3 4 5 6 5 4 3"

---@type Tune
return {
  eighth = 30 / 72,
  bar = 8,
  echo = 3,
  reverb = 2.8,
  parts = {
    flute = { instrument = instruments.flute, level = -2, pan = 0.1, reverb = 0.5, echo = 0.1 },
    bell = { instrument = instruments.bell, level = -2, pan = 0.3, reverb = 0.6, echo = 0.2 },
    guitar = {
      instrument = instruments.guitar,
      level = -7,
      pan = -0.35,
      reverb = 0.35,
      low = "D3",
      hold = 2.5,
    },
    pad = { instrument = instruments.pad, level = -16, pan = 0.3, reverb = 0.6, low = "F#3" },
    bass = { instrument = instruments.bass, level = -6, low = "E2" },
  },
  sections = {
    {
      chords = "D | A/C# | Bm | G | D/F# | G | Asus | A",
      lines = { flute = QUESTION, guitar = PICKING, pad = "all:8", bass = "root:8" },
    },
    {
      chords = "Bm | G | D | A | Em | Asus A | D | G/D",
      lines = {
        bell = ANSWER,
        flute = "D4:4 F#4:4 | B4:8 | A4:4 F#4:4 | A4:6 r:2 | G4:8 | A4:8 | F#4:8 | r:8",
        guitar = PICKING,
        pad = "all:4 all:4",
        bass = "root:6 fifth:2",
      },
    },
  },
}
