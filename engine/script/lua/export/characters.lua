-- Which characters an exported game may have to draw.

local files = require "files"
local native = require "native"
local tr = require "language.tr"

local characters = {}

local LAST_CHARACTER = 0x10ffff

---What players type in a name, what their keys are labelled with, and what stands for the rest.
local ALWAYS = {
  { 0x00a0, 0x052f }, -- Latin letters with accents, Greek and Cyrillic
  { 0x1e00, 0x1eff }, -- more Latin letters, as in Vietnamese
  { 0x2010, 0x205e }, -- punctuation
  { 0x20a0, 0x20bf }, -- currencies
  { 0xfffd, 0xfffd },
}

---@param text string UTF-8, though a comment in a catalogue may not be
---@param found table<integer, boolean>
local function note(text, found)
  for bytes in text:gmatch("[\xc2-\xf4][\x80-\xbf]+") do
    if utf8.len(bytes) == 1 then
      found[utf8.codepoint(bytes)] = true
    end
  end
end

---@param source string
---@return string source with its numeric escapes replaced by what they stand for
local function unescape(source)
  source = source:gsub("\\u{0*(%x%x?%x?%x?%x?%x?)}", function(digits)
    return utf8.char(math.min(tonumber(digits, 16), LAST_CHARACTER))
  end)
  source = source:gsub("\\x(%x%x)", function(digits)
    return string.char(tonumber(digits, 16))
  end)
  source = source:gsub("\\([12]%d%d)", function(digits)
    return string.char(tonumber(digits) % 256)
  end)
  return source
end

---Those in the files' names, in Lua and in catalogues, with their capitals.
---@param listed ZipFile[]
---@return integer[] code_points in order
function characters.needed(listed)
  local found, all = {}, {}
  for _, entry in ipairs(listed) do
    local file = { path = entry.path, shown = entry.path }
    local extension = files.extension(file)
    note(entry.name, found)
    if extension == "lua" or extension == "po" then
      note(unescape(files.read(file) or ""), found)
    end
  end
  for character in pairs(found) do
    all[character], all[utf8.codepoint(tr.capitalize(utf8.char(character)))] = true, true
  end
  for _, range in ipairs(ALWAYS) do
    for character = range[1], range[2] do
      all[character] = true
    end
  end
  local sorted = {}
  for character in native.deterministic.pairs(all) do
    sorted[#sorted + 1] = character
  end
  return sorted
end

return characters
