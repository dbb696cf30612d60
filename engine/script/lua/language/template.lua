-- Gathers all of a pack's text for players, from its code, its definitions and its manifest.

local files = require "files"
local loader = require "packs.loader"
local native = require "native"
local scanner = require "language.scanner"

local template = {}

---An entry of a template or of a catalogue.
---@class PoEntry
---@field text string
---@field plural? string
---@field context? string
---@field forms? string[] the translations
---@field fuzzy? boolean
---@field obsolete? boolean
---@field comments? string the translator's own lines
---@field notes? string[]
---@field files? string[] where the text is used

---@param entry PoEntry|SourceText
---@return string
function template.key(entry)
  return entry.context and entry.context .. "\4" .. entry.text or entry.text
end

---@param list string[]
---@param item? string
local function add_once(list, item)
  for _, each in ipairs(list) do
    if each == item then
      return
    end
  end
  list[#list + 1] = item
end

---The engine's own screens, such as the launcher, are translated with `core`.
---@param pack Pack
---@param engine string the folder of the engine's Lua
---@return File[]
local function source_files(pack, engine)
  local real = assert(native.realpath(engine))
  local list = pack.name == "core" and files.list({ path = real, shown = "engine" }, real) or {}
  for _, part in ipairs({ "assemblages", "scripts" }) do
    local found = loader.lua_files(pack, part)
    table.move(found, 1, #found, #list + 1, list)
  end
  return list
end

---@param pack Pack
---@param engine string
---@param warnings string[]
---@return SourceText[]
local function find_texts(pack, engine, warnings)
  local found = native.drive("definition_texts", pack.name)
  if pack.doc and pack.doc ~= "" then
    local file = files.inside(pack.home, "pack.lua").shown
    found[#found + 1] = { text = pack.doc, file = file, line = 1, note = "The pack's description" }
  end
  for _, file in ipairs(source_files(pack, engine)) do
    scanner.scan(assert(files.read(file)), file.shown, found, warnings)
  end
  for i, text in ipairs(found) do
    text.order = i
  end
  table.sort(found, function(a, b)
    if a.file ~= b.file then
      return a.file < b.file
    end
    return a.line < b.line or a.line == b.line and a.order < b.order
  end)
  return found
end

---@param pack Pack
---@param engine string the folder of the engine's Lua
---@param warnings string[] is added to
---@return PoEntry[] entries in the order of the files
function template.extract(pack, engine, warnings)
  local entries, by_key = {}, {}
  for _, found in ipairs(find_texts(pack, engine, warnings)) do
    local key = template.key(found)
    if not by_key[key] then
      by_key[key] = { text = found.text, context = found.context, notes = {}, files = {} }
      entries[#entries + 1] = by_key[key]
    end
    local entry = by_key[key]
    entry.plural = entry.plural or found.plural
    entry.notes[1] = entry.notes[1] or found.note
    add_once(
      entry.files,
      not pack.bundled and files.below(found.file, pack.home.shown) or found.file
    )
  end
  return entries
end

return template
