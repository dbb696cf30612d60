-- A sunny, swung tune in C major over an oom-pah bass.

local drums = require "sound.drums"
local instruments = require "sound.instruments"

local OPENING = [[
  E5 G5 r E5 C5:2 G4 C5 | B4 E5 r G5:3 E5 r | F5 A5 r F5 C5:2 D5 E5 | D5:3 B4 G4:2 r:2 |
]]
local QUESTION = OPENING .. [[
  E5 G5 r E5 C5:2 G4 C5 | A4 C5 r E5 A5:2 G5 E5 | F#5:2 D5 E5 F#5 A5:2 F#5 | G5:2 r G5 F5 E5 D5:2
]]
local ANSWER = OPENING .. [[
  E5 G5 r E5 C6:2 Bb5:2 | A5:2 F5 A5 Ab5:2 F5:2 | E5 G5:2 E5 D5:2 B4 D5 | C5:4 r:4
]]
local ANSWER_CHORDS = "C | Em | F | G | C C7 | F Fm | C/G G7 | C"
local BRIDGE = [[
  A5:3 G5 F5:2 C5:2 | D5:3 E5 D5:2 B4:2 | G5:3 F5 E5:2 B4:2 | C5:3 D5 E5:4 |
  F5:3 E5 D5:2 A4:2 | G#4:2 B4:2 E5:2 D5:2 | C5:2 E5:2 F#5:2 A5:2 | G5:4 r G4 B4 D5
]]

local STRUM = "r:2 all:2 r:2 all all"
local OOM_PAH = "root:2 r:2 fifth:2 r:2 | root:2 r root fifth:2 root:2"
-- Where the chords change twice in a bar, the bass keeps to their roots.
local CADENCE = OOM_PAH .. "|" .. OOM_PAH .. ("| root:2 r:2 root:2 r:2"):rep(3)
  .. "| root:2 G2:2 A2:2 B2:2"
local KICK = "x:4 x:4"
local BACKBEAT = "r:2 x:4 x:2 | r:2 x:4 x o"
local SHAKE = "x o x o x o x o"

---@type Tune
return {
  eighth = 30 / 132,
  bar = 8,
  swing = 0.24,
  echo = 2,
  reverb = 1.3,
  parts = {
    marimba = { instrument = instruments.marimba, level = 0, pan = 0.1, reverb = 0.3, echo = 0.08 },
    reed = { instrument = instruments.reed, level = -1.5, pan = -0.1, reverb = 0.3, hold = 0.8 },
    flute = { instrument = instruments.flute, level = -2, pan = -0.1, reverb = 0.4 },
    sparkle = {
      instrument = instruments.marimba, level = -11, pan = 0.5, reverb = 0.4, transpose = 12,
    },
    ripple = { instrument = instruments.marimba, level = -10, pan = 0.45, reverb = 0.3 },
    guitar = {
      instrument = instruments.guitar, level = -10, pan = -0.45, reverb = 0.25, low = "G3",
      hold = 0.4,
    },
    pad = { instrument = instruments.pad, level = -16, pan = 0.3, reverb = 0.5, low = "G3" },
    bass = { instrument = instruments.bass, level = -3, low = "E2", hold = 0.8 },
    kick = { instrument = drums.kick, level = -10 },
    brush = { instrument = drums.brush, level = -15, pan = -0.15, reverb = 0.2 },
    shaker = { instrument = drums.shaker, level = -21, pan = 0.45 },
  },
  sections = {
    {
      chords = "C | Em | F | G | C | Am | D7 | G",
      lines = { marimba = QUESTION, guitar = STRUM, bass = OOM_PAH, kick = KICK, shaker = SHAKE },
    },
    {
      chords = ANSWER_CHORDS,
      lines = {
        reed = ANSWER, guitar = STRUM, bass = CADENCE,
        kick = KICK, brush = BACKBEAT, shaker = SHAKE,
      },
    },
    {
      chords = "F | G | Em | Am | Dm | E7 | Am D7 | G7",
      lines = {
        flute = BRIDGE, ripple = "1 2 3 2 1 2 3 2", pad = "all:4 all:4",
        bass = "root:3 root root:2 octave:2", kick = "x:3 o:5", brush = "r:4 x:4", shaker = SHAKE,
      },
    },
    {
      chords = ANSWER_CHORDS,
      lines = {
        reed = ANSWER, sparkle = ANSWER, guitar = STRUM, pad = "all:4 all:4", bass = CADENCE,
        kick = KICK, brush = BACKBEAT, shaker = SHAKE,
      },
    },
  },
}
