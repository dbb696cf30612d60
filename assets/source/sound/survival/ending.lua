-- The title's tune, slower, for the chronicle: bells alone, and then the whole band.

local instruments = require "sound.instruments"

local OPENING = "r:2 A4 D5 E5:2 F#5:2 | E5:3 C#5 A4:4 | r:2 B4 D5 F#5:2 A5:2 | G5:3 F#5 D5:4"
local CLOSE = "r:2 F#5 A5 D6:2 C#6:2 | B5:3 A5 G5:2 B5:2 | A5:3 G5 E5:2 C#5:2 | D5:8"

---@type Tune
return {
  eighth = 30 / 60,
  bar = 8,
  echo = 3,
  reverb = 3.4,
  parts = {
    bell = { instrument = instruments.bell, level = -1, pan = 0.2, reverb = 0.7, echo = 0.25 },
    flute = { instrument = instruments.flute, level = -2, pan = -0.1, reverb = 0.55, echo = 0.1 },
    harp = { instrument = instruments.guitar, level = -8, pan = -0.35, reverb = 0.5, low = "D3" },
    pad = { instrument = instruments.pad, level = -12, pan = 0.3, reverb = 0.7, low = "F#3" },
    bass = { instrument = instruments.bass, level = -6, low = "E2" },
  },
  sections = {
    { chords = "D | A/C# | Bm | G", lines = { bell = OPENING, pad = "all:8", bass = "root:8" } },
    {
      chords = "D/F# | G | Asus A | D",
      lines = {
        flute = CLOSE, bell = "r:4 6:4", harp = "1 2 3 4 5 6 7 8",
        pad = "all:4 all:4", bass = "root:8",
      },
    },
  },
}
