-- A waltz in G major for a flute and a guitar.

local drums = require "sound.drums"
local instruments = require "sound.instruments"

local THEME = "D5:2 G5:3 A5 | B5:3 A5 G5:2 | E5:2 G5:2 E5:2 | D5:4 B4 C5 |"
local QUESTION = THEME .. "D5:2 G5:3 F#5 | E5:3 D5 B4:2 | C5:2 E5:2 G5:2 | A5:5 r"
local ANSWER = THEME .. "E5:2 A5:3 G5 | F#5:3 E5 F#5:2 | G5:6 | r:6"
local PICKING, BASS = "r 1 2 3 2 1", "root:4 fifth:2"

---@type Tune
return {
  eighth = 30 / 126,
  bar = 6,
  echo = 3,
  reverb = 1.8,
  parts = {
    flute = { instrument = instruments.flute, level = -2, pan = 0.1, reverb = 0.4, echo = 0.1 },
    bell = { instrument = instruments.bell, level = -13, pan = 0.45, reverb = 0.6, low = "G5" },
    guitar = { instrument = instruments.guitar, level = -7, pan = -0.4, reverb = 0.3, low = "G3" },
    pad = { instrument = instruments.pad, level = -16, pan = 0.3, reverb = 0.6, low = "B3" },
    bass = { instrument = instruments.bass, level = -5, low = "E2", hold = 0.85 },
    shaker = { instrument = drums.shaker, level = -24, pan = 0.35 },
  },
  sections = {
    {
      chords = "G | Em | C | G | G | Em | C | D",
      lines = { flute = QUESTION, guitar = PICKING, bass = BASS },
    },
    {
      chords = "G | Em | C | G | Am | D | G | D7",
      lines = {
        flute = ANSWER, guitar = PICKING, bass = BASS, pad = "all:6",
        bell = "r:6 | r:6 | r:6 | r:2 3 2 1:2", shaker = "r:2 x:2 o:2",
      },
    },
  },
}
