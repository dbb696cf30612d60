-- The phrases that mark the start and the end of a level.

local buffer = require "sound.buffer"
local instruments = require "sound.instruments"
local loudness = require "sound.loudness"
local pitch = require "sound.pitch"

local jingles = {}

---@class Voice
---@field [1] Instrument
---@field [2] number decibels
---@field [3] string notes with lengths in steps, as in "C5:2 r:1 E5+G5:4"

---@param seconds number the jingle fades out by then
---@param step number seconds
---@param voices Voice[]
---@return Buffer
function jingles.play(seconds, step, voices)
  local sound = buffer.silence(seconds)
  for _, voice in ipairs(voices) do
    local instrument, level, line = table.unpack(voice)
    local at = 0
    for names, steps in line:gmatch "(%S+):(%d+)" do
      local length = tonumber(steps) * step
      for name in names:gmatch "[A-G][#b]?%d" do
        local note = instrument(pitch.hertz(pitch.note(name)), length)
        buffer.add(sound, loudness.set(note, level), at, 1)
      end
      at = at + length
    end
  end
  return buffer.fade(table.move(sound, 1, buffer.count(seconds), 1, {}), 0, seconds / 4)
end

---@return Buffer
function jingles.start()
  return jingles.play(0.75, 0.08, {
    { instruments.marimba, 0, "G4:1 C5:1 E5:1 G5:5" },
    { instruments.bell, -10, "r:3 C6:5" },
    { instruments.guitar, -8, "r:3 C4+E4:5" },
  })
end

---Climbs through the chords of C, F and G to a high C.
---@return Buffer
function jingles.victory()
  return jingles.play(2, 0.105, {
    { instruments.reed, 0, "G4:1 C5:1 E5:1 A5:2 F5:1 G5:1 A5:1 B5:1 C6:9" },
    { instruments.bell, -11, "r:9 E5:1 G5:1 E6:1 G6:6" },
    { instruments.guitar, -8, "E4+G4:3 F4+A4+C5:3 G4+B4+D5:3 E4+G4+C5:9" },
    { instruments.bass, -3, "C3:3 F2:3 G2:3 C3:9" },
  })
end

---Droops through a cadence in C minor, more rueful than grim.
---@return Buffer
function jingles.game_over()
  return jingles.play(2, 0.125, {
    { instruments.flute, 0, "G5:2 Eb5:1 C5:1 Ab4:2 B4:2 C5:7" },
    { instruments.guitar, -8, "Eb4+G4:4 C4+F4:2 D4+F4:2 G3+Eb4:7" },
    { instruments.bass, -3, "C3:4 F2:2 G2:2 C2:7" },
  })
end

return jingles
