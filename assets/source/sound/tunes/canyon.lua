-- A ride at sunset in E minor and 12/8: a whistle over a guitar and hoofbeats.

local drums = require "sound.drums"
local instruments = require "sound.instruments"

local OPENING = [[
  B4:3 E5:5 F#5 G5:2 F#5 | D5:9 r:2 B4 | C#5:3 E5:5 F#5 E5:2 C#5 | B4:9 r:3 |
  G4:3 C5:5 D5 E5:2 G5 |
]]
local QUESTION = OPENING .. "G5:3 D5:5 C5 B4:3 | A4:3 D5:3 F#5:3 E5:2 D5 | F#5:6 D#5:3 r:3"
local ANSWER = OPENING .. "B5:5 A5 G5:3 D5:3 | E5:3 C5:2 E5 F#5:3 D#5:3 | E5:9 r:3"
local REPLIES = [[
  r:12 | r:3 G4:2 B4 D5:2 B4 G4:3 | r:12 | r:3 E4:2 G4 B4:2 A4 G4:3 |
  r:12 | r:12 | r:12 | r:3 B4:2 A4 G4:2 F#4 E4:3
]]
local BRIDGE = [[
  E5:2 G5 G5:3 r:2 E5 G5:2 A5 | A5:3 F#5:3 D5:6 | D5:2 G5 G5:3 r:2 D5 G5:2 A5 | B5:3 G5:3 E5:6 |
  C5:2 E5 A5:5 G5 E5:3 | B4:2 E5 G5:5 F#5 E5:3 | E5:3 D5:2 C5 G4:3 C5:3 | B4:9 r:3
]]

local LOPE = "1:2 2 all:2 2 1:2 2 all:2 3"
local AMBLE = "root:5 root fifth:3 root:3"
local HOOVES = "x:2 o x:2 o x:2 o x:2 o"
local KICK = "x:6 x:6"

---@type Tune
return {
  eighth = 20 / 94,
  bar = 12,
  echo = 3,
  reverb = 2,
  parts = {
    whistle = { instrument = instruments.whistle, level = -1.5, reverb = 0.4, echo = 0.2 },
    reed = { instrument = instruments.reed, level = -2, pan = 0.1, reverb = 0.35, hold = 0.92 },
    reply = { instrument = instruments.guitar, level = -5, pan = 0.5, reverb = 0.4, echo = 0.15 },
    guitar = { instrument = instruments.guitar, level = -9, pan = -0.4, reverb = 0.3, low = "F#3" },
    pad = { instrument = instruments.pad, level = -15, pan = 0.35, reverb = 0.6, low = "A3" },
    bass = { instrument = instruments.bass, level = -3.5, low = "D2", hold = 0.85 },
    kick = { instrument = drums.kick, level = -11 },
    block = { instrument = drums.block, level = -20, pan = 0.45, reverb = 0.25 },
    brush = { instrument = drums.brush, level = -17, pan = -0.15, reverb = 0.3 },
    shaker = { instrument = drums.shaker, level = -22, pan = 0.35 },
  },
  sections = {
    {
      chords = "Em | G | A | Em | C | G | D | B7",
      lines = {
        whistle = QUESTION, guitar = LOPE, bass = AMBLE,
        kick = KICK, block = HOOVES, shaker = "r:3 x:6 x:3",
      },
    },
    {
      chords = "Em | G | A | Em | C | G | Am B7 | Em",
      lines = {
        whistle = ANSWER, reply = REPLIES, guitar = LOPE, pad = "all:6 all:6",
        bass = "root:5 root root:3 fifth:3", kick = KICK, block = HOOVES, brush = "r:3 x:6 x:3",
      },
    },
    {
      chords = "C | D | G | Em | Am | Em | C | Bsus B7",
      lines = {
        reed = BRIDGE, guitar = "1 2 3 4 3 2 1 2 3 4 3 2", pad = "all:6 all:6", bass = AMBLE,
        kick = "x:5 o x:6", brush = "r:3 x:6 x:2 o", shaker = "x o o x o o x o o x o o",
      },
    },
  },
}
