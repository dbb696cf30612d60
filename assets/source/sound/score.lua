-- Reads the notation of the tunes and turns it into timed notes.
--
-- A line is bars divided by "|", and repeats until its section ends. A word is a symbol, then
-- perhaps ":" and a length in eighth notes (1 if absent). The symbols are:
--
--   C5, F#4   that note                 r       a rest
--   x, o      a drum hit, firm or soft  all     the whole chord
--   1 to 9    the chord's nth note, counted upward from the part's `low`
--   root, fifth, octave                 bass notes of the chord
--
-- The chords of a section are bars too; those in one bar share it equally.

local pitch = require "sound.pitch"

local score = {}

---@class Part
---@field instrument Instrument
---@field level number decibels for each note
---@field pan? number from -1, left, to 1
---@field reverb? number share sent to the reverb
---@field echo? number share sent to the echo
---@field low? string lowest note for chord symbols
---@field transpose? integer semitones
---@field hold? number how long notes sound, as a multiple of their written length

---@class Section
---@field chords string
---@field lines table<string, string> by the name of the part that plays each

---@class Tune
---@field eighth number seconds
---@field bar integer eighths
---@field swing? number how late every second eighth falls, in eighths
---@field echo number delay in eighths
---@field reverb number seconds to die away
---@field parts table<string, Part>
---@field sections Section[]

---@class Note
---@field pitch integer
---@field at number seconds
---@field seconds number
---@field strength number

---@param text string
---@return string[][] words of each bar
local function split_bars(text)
  local bars = {}
  for bar in text:gmatch "[^|]+" do
    local words = {}
    for word in bar:gmatch "%S+" do
      words[#words + 1] = word
    end
    if #words > 0 then
      bars[#bars + 1] = words
    end
  end
  return bars
end

---@param symbol string
---@param chord Chord
---@param low integer
---@return integer[] pitches
local function resolve(symbol, chord, low)
  if symbol == "r" then
    return {}
  elseif symbol == "x" or symbol == "o" then
    return { low }
  elseif symbol == "all" then
    return pitch.voice(chord, low)
  elseif symbol == "root" then
    return { pitch.fold(chord.bass, low) }
  elseif symbol == "octave" then
    return { pitch.fold(chord.bass, low) + 12 }
  elseif symbol == "fifth" then
    return { pitch.fold(chord.root + 7, low) }
  elseif symbol:match "^[1-9]$" then
    local voices, index = pitch.voice(chord, low), tonumber(symbol) - 1
    return { voices[index % #voices + 1] + 12 * (index // #voices) }
  end
  return { pitch.note(symbol) }
end

---@param tune Tune
---@param eighths number since the start
---@return number seconds
local function clock(tune, eighths)
  local lateness = (tune.swing or 0) * (1 - math.abs(eighths % 2 - 1))
  return (eighths + lateness) * tune.eighth
end

---@param notes Note[] added to
---@param tune Tune
---@param part Part
---@param words string[]
---@param chords string[]
---@param start number eighths before this bar
local function read_bar(notes, tune, part, words, chords, start)
  local low, position = pitch.note(part.low or "C4"), 0
  for _, word in ipairs(words) do
    local symbol, length = word:match "^[^:]+", tonumber(word:match ":(.*)" or "1")
    assert(length and position < tune.bar, "bad bar: " .. table.concat(words, " "))
    local chord = pitch.chord(chords[position * #chords // tune.bar + 1])
    local at = clock(tune, start + position)
    for _, note in ipairs(resolve(symbol, chord, low)) do
      notes[#notes + 1] = {
        pitch = note + (part.transpose or 0),
        at = at,
        seconds = (clock(tune, start + position + length) - at) * (part.hold or 1),
        strength = (symbol == "o" and 0.5 or 1) * (position == 0 and 1 or 0.88),
      }
    end
    position = position + length
  end
  assert(position == tune.bar, "bad bar: " .. table.concat(words, " "))
end

---@param tune Tune
---@return table<string, Note[]> notes by the name of their part
---@return number seconds that the tune lasts
function score.read(tune)
  local notes, start = {}, 0
  for _, section in ipairs(tune.sections) do
    local harmony = split_bars(section.chords)
    for name, line in pairs(section.lines) do
      local part = assert(tune.parts[name], "no part named " .. name)
      local bars = split_bars(line)
      assert(#harmony % #bars == 0, "a line for " .. name .. " does not fit its section")
      notes[name] = notes[name] or {}
      for i, chords in ipairs(harmony) do
        local words = bars[(i - 1) % #bars + 1]
        read_bar(notes[name], tune, part, words, chords, start + (i - 1) * tune.bar)
      end
    end
    start = start + #harmony * tune.bar
  end
  return notes, clock(tune, start)
end

return score
