-- Writes the document as a world file: the same text for the same world, one thing to a line, and
-- with the letters that the file already had, so that a small edit makes a small diff.

local backend = require "backend"
local document = require "document"
local immutable = require "immutable"
local native = require "native"
local serialize = require "serialize"
local spelling = require "spelling"

local world_writer = {}

---@class SourceStyle
---@field preamble string the comments at the top of the file
---@field crlf? boolean its lines end in CRLF
---@field declared table<string, table> the legend that the file came with, used or not
---@field letters table<string, string> by the text of the entry that each stands for
---@field taken table<string, boolean>
---@field next? integer the character to try next

local LEADING = { "format", "game", "origin", "gravity", "seed", "root" }
local SIGNS = "#%=+*&@$~^!?:;<>/|_-abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

---Where one run of Unicode's letters ends, and the next begins.
local RANGE_JUMPS = { [0x180] = 0x4e00, [0x9fa0] = 0xac00, [0xd7a0] = 0x20000 }

---@param record table
---@param first string[] keys that lead, in this order
---@param named? string the key that is written with no name
---@return string
local function inline(record, first, named)
  local parts, rest =
    { named and record[named] and serialize.value(record[named]) or nil }, immutable.copy(record)
  rest[named or false] = nil
  for _, key in ipairs(first) do
    parts[#parts + 1] = rest[key] ~= nil and key .. " = " .. serialize.value(rest[key]) or nil
    rest[key] = nil
  end
  for key, value in (next(rest) and immutable.sorted_pairs or pairs)(rest) do
    parts[#parts + 1] = serialize.key(key) .. " = " .. serialize.value(value)
  end
  return parts[1] and "{ " .. table.concat(parts, ", ") .. " }" or "{}"
end

---@param entry table of a legend
---@return string
function world_writer.legend_entry_text(entry)
  return inline(spelling.to_file("legend_entry", entry), { "tile", "liquid", "spawn" })
end

---Keeps each letter for its entry. The style is replaced, which empties the writer's caches.
---@param respell Respell
function world_writer.respell(respell)
  local old, style = document.source_style, immutable.copy(document.source_style)
  style.declared, style.letters = {}, {}
  for letter, entry in pairs(old.declared) do
    style.declared[letter] = respell("legend_entry", entry)
  end
  for entry_text, letter in immutable.sorted_pairs(old.letters) do
    local entry = assert(load("return " .. entry_text, "=legend", "t", {}))()
    style.letters[world_writer.legend_entry_text(respell("legend_entry", entry))] = letter
  end
  document.source_style = style
end

---@param key string of a legend
---@return boolean
function world_writer.is_letter(key)
  return utf8.len(key) == 1 and not key:find("[%s%c.]")
end

---Picks a legend letter. An entity or a liquid gets its initial and a tile a symbol, if one is
---free.
---@param name? string
---@return string
local function unused_letter(name)
  local source_style = document.source_style
  local initial = (name or ""):match("[^:]*$"):match("^%a") or ""
  for letter in (initial:lower() .. initial:upper() .. SIGNS):gmatch(".") do
    if not source_style.taken[letter] then
      return letter
    end
  end
  local letter
  repeat
    local code = RANGE_JUMPS[source_style.next] or source_style.next or 0xc0
    letter, source_style.next = utf8.char(code), code + 1
  until not source_style.taken[letter]
  return letter
end

---@param entry_text string
---@param name? string
---@param legend table<string, string> the entry is added to this
---@return string
local function letter_for(entry_text, name, legend)
  local source_style = document.source_style
  local letter = source_style.letters[entry_text] or unused_letter(name)
  source_style.letters[entry_text], source_style.taken[letter], legend[letter] =
    letter, true, entry_text
  return letter
end

---Caches of each entry's text, in the entity list and in the legend. Entries are immutable.
---@type table<Entry, string>, table<Entry, string>
local as_listed, as_spawn

---Identifies the document that the caches are for. They are remade for each, as a weak table never
---shrinks.
---@type SourceStyle?
local cached_for

---@param entry Entry
---@return string
local function listed_text(entry)
  if not as_listed[entry] then
    local first, written = { "x", "y", "centered", "known_as" }, spelling.to_file("entity", entry)
    as_listed[entry] = ("    %s,\n"):format(inline(written, first, "assemblage"))
  end
  return as_listed[entry]
end

---@param entry Entry
---@return string
local function spawn_text(entry)
  if not as_spawn[entry] then
    local spawn = immutable.with(entry, "spawn", entry.assemblage)
    spawn.assemblage, spawn.x, spawn.y, spawn.centered = nil, nil, nil, nil
    as_spawn[entry] = world_writer.legend_entry_text(spawn)
  end
  local contents = document.cell(document.FRONT, entry.x, entry.y)
  return contents
      and world_writer.legend_entry_text(contents):sub(1, -3) .. "," .. as_spawn[entry]:sub(2)
    or as_spawn[entry]
end

---The entities that can be drawn in the map, by their cells' numbers; and the others, as lines.
---@param legend table<string, string>
---@return table<integer, string>
---@return string[]
local function sort_entities(legend)
  local bounds, drawn, listed = document.bounds, {}, {}
  for _, number in ipairs(document.numbers()) do
    local entry = document.entities[number]
    local column, row =
      math.tointeger(entry.x - bounds.x), math.tointeger(bounds.y + bounds.h - 1 - entry.y)
    local inside = column
      and row
      and column >= 0
      and column < bounds.w
      and row >= 0
      and row < bounds.h
    local cell = inside and entry.centered == true and entry.assemblage and row * bounds.w + column
    if
      cell
      and not drawn[cell]
      and entry.known_as == nil
      and entry.tile == nil
      and entry.liquid == nil
      and entry.spawn == nil
    then
      drawn[cell] = letter_for(spawn_text(entry), entry.assemblage, legend)
    else
      listed[#listed + 1] = listed_text(entry)
    end
  end
  return drawn, listed
end

---@param rows string
---@param indent string
---@return string
local function long_string(rows, indent)
  local level = ""
  while rows:find("]" .. level .. "]", 1, true) do
    level = level .. "="
  end
  return ("[%s[\n%s%s]%s]"):format(level, rows, indent, level)
end

---Each layer's text, or false for one with nothing in it.
---@param drawn table<integer, string>
---@param legend table<string, string>
---@return (string|false)[]
local function write_maps(drawn, legend)
  local letters, maps, entry_texts = {}, {}, {}
  for symbol in immutable.sorted_pairs(backend("first_uses")) do
    local contents = document.contents[symbol]
    letters[symbol] =
      letter_for(world_writer.legend_entry_text(contents), contents.liquid, entry_texts)
  end
  for layer = 1, document.layer_count() do
    local indent = layer <= document.BACK and "  " or "      "
    local request = { layer = layer, letters = letters, indent = indent .. "  " }
    request.others = layer == document.FRONT and drawn or {}
    local written = backend("write_layer", request)
    for _, symbol in ipairs(written.symbols) do
      legend[letters[symbol]] = entry_texts[letters[symbol]]
    end
    local needed = written.symbols[1] or layer == document.FRONT and document.bounds.w > 0
    maps[layer] = needed and long_string(written.text, indent) or false
  end
  return maps
end

---@param lines string[]
---@param key string
---@param items string[]
local function add_block(lines, key, items)
  lines[#lines + 1] = items[1] and ("  %s = {\n%s  },\n"):format(key, table.concat(items)) or nil
end

---@param record table
---@param indent string
---@return string[]
local function keyed_lines(record, indent)
  local lines = {}
  for key, value in immutable.sorted_pairs(record) do
    lines[#lines + 1] = ("%s%s = %s,\n"):format(indent, serialize.key(key), serialize.value(value))
  end
  return lines
end

---@return string
function world_writer.text()
  local bounds, source_style, legend = document.bounds, document.source_style, {}
  if cached_for ~= source_style then
    as_listed, as_spawn = native.weak_table("k"), native.weak_table("k")
    cached_for = source_style
  end

  -- An ambiguous entry stays only while it is used, so that painting over it mends the world.
  for letter, entry in pairs(source_style.declared) do
    local stays = not spelling.has_ambiguous_name(entry)
    legend[letter] = stays and world_writer.legend_entry_text(entry) or nil
  end
  local drawn, listed = sort_entities(legend)
  local maps, rest = write_maps(drawn, legend), immutable.copy(document.settings)
  local lines, entries, layers = { source_style.preamble, "return {\n" }, {}, {}
  rest.origin, rest.layers = (bounds.x ~= 0 or bounds.y ~= 0) and { bounds.x, bounds.y } or nil, nil
  for _, key in ipairs(LEADING) do
    if key == "root" then
      add_block(lines, key, keyed_lines(spelling.to_file("root", rest.root or {}), "    "))
    elseif rest[key] ~= nil then
      lines[#lines + 1] = ("  %s = %s,\n"):format(key, serialize.value(rest[key]))
    end
    rest[key] = nil
  end
  lines[#lines + 1] = table.concat(keyed_lines(rest, "  "))
  for letter, entry_text in immutable.sorted_pairs(legend) do
    entries[#entries + 1] = ("    %s = %s,\n"):format(serialize.key(letter), entry_text)
  end
  add_block(lines, "legend", entries)
  lines[#lines + 1] = maps[document.FRONT] and ("  map = %s,\n"):format(maps[document.FRONT]) or nil
  lines[#lines + 1] = maps[document.BACK] and ("  back = %s,\n"):format(maps[document.BACK]) or nil
  for i, style in ipairs(document.settings.layers or {}) do
    local map = maps[document.BACK + i]
    local keys = table.concat(keyed_lines(style, "      "))
    layers[i] = ("    {\n%s%s    },\n"):format(
      keys,
      map and ("      map = %s,\n"):format(map) or ""
    )
  end
  add_block(lines, "layers", layers)
  add_block(lines, "entities", listed)
  local text = table.concat(lines) .. "}\n"
  return source_style.crlf and (text:gsub("\n", "\r\n")) or text
end

---The document as the table that its file would return.
---@return table
function world_writer.world_file()
  return assert(load(world_writer.text(), "=the world", "t", {}))()
end

return world_writer
