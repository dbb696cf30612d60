-- Names of notes and chords. A pitch is a MIDI number: C4 is 60.

local pitch = {}

local LETTERS = { C = 0, D = 2, E = 4, F = 5, G = 7, A = 9, B = 11 }
local ACCIDENTALS = { [""] = 0, ["#"] = 1, b = -1 }
local QUALITIES = {
  [""] = { 0, 4, 7 },
  m = { 0, 3, 7 },
  sus = { 0, 5, 7 },
  ["7"] = { 0, 4, 7, 10 },
}

---@class Chord
---@field root integer semitones above C
---@field bass integer semitones above C
---@field intervals integer[] semitones above the root

---@param name string starts with a letter and perhaps an accidental
---@return integer semitones above C
---@return string rest of the name
local function split(name)
  local letter, accidental, rest = name:match "^([A-G])([#b]?)(.*)$"
  assert(letter, "not a note or chord: " .. name)
  return LETTERS[letter] + ACCIDENTALS[accidental], rest
end

---@param name string such as "F#5"
---@return integer
function pitch.note(name)
  local semitones, rest = split(name)
  local octave = assert(tonumber(rest), "no octave in " .. name)
  return semitones + 12 * (octave + 1)
end

---@param name string such as "Bbm", "G7" or "F/C"
---@return Chord
function pitch.chord(name)
  local root, quality = split(name:match "^[^/]*")
  return {
    root = root,
    bass = split(name:match "/(.+)" or name),
    intervals = assert(QUALITIES[quality], "unknown chord " .. name),
  }
end

---@param note integer
---@return number
function pitch.hertz(note)
  return 440 * 2 ^ ((note - 69) / 12)
end

---@param note integer
---@param low integer
---@return integer note moved into the octave that starts at `low`
function pitch.fold(note, low)
  return low + (note - low) % 12
end

---Keeping every chord in one octave makes the voices move by small steps.
---@param chord Chord
---@param low integer
---@return integer[] notes rising
function pitch.voice(chord, low)
  local notes = {}
  for i, interval in ipairs(chord.intervals) do
    notes[i] = pitch.fold(chord.root + interval, low)
  end
  table.sort(notes)
  return notes
end

return pitch
