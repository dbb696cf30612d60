-- Reads a world file into the document. Only its shape must be right: a name that no pack defines,
-- or a value that a field would refuse, is kept as it is.

local backend = require "backend"
local document = require "document"
local errors = require "sandbox.errors"
local files = require "files"
local immutable = require "immutable"
local source = require "packs.source"
local spelling = require "spelling"
local world_names = require "world_names"
local world_writer = require "world_writer"

local world_reader = {}

local FORMAT, DEPTH_LIMIT = world_names.FORMAT, 28
local SHAPES = {
  format = "number",
  game = "string",
  map = "string",
  back = "string",
  origin = "table",
  legend = "table",
  layers = "table",
  entities = "table",
  root = "table",
}

---@param holds any
---@param path string
---@param wanted string
local function expect(holds, path, wanted)
  if not holds then
    error(("%s: expected %s"):format(path, wanted), 0)
  end
end

---@param value any
---@param path string
---@param depth integer
local function check_plain(value, path, depth)
  expect(type(value) ~= "function" and depth < DEPTH_LIMIT, path, "plain data, not nested so deep")
  expect(type(value) ~= "number" or math.abs(value) < math.huge, path, "a finite number")
  for key, item in pairs(type(value) == "table" and value or {}) do
    expect(type(key) == "string" or math.type(key) == "integer", path, "keys that are names")
    check_plain(item, depth == 0 and tostring(key) or path, depth + 1)
  end
end

---@param list? table
---@param path string
---@param types table<any, string> of some of each item's keys
local function check_items(list, path, types)
  for key, item in pairs(list or {}) do
    local listed = math.type(key) == "integer" and key >= 1 and key <= #list
    local place = ("%s[%q]"):format(path, key)
    expect(
      path == "legend" and type(key) == "string" or path ~= "legend" and listed,
      place,
      "no such key"
    )
    expect(type(item) == "table", place, "a table")
    for name, wanted in pairs(types) do
      expect(item[name] == nil or type(item[name]) == wanted, place .. "." .. name, "a " .. wanted)
    end
  end
end

---@param world_file table
---@return Bounds
local function check_shape(world_file)
  check_plain(world_file, "the file", 0)
  for key, wanted in immutable.sorted_pairs(SHAPES) do
    expect(world_file[key] == nil or type(world_file[key]) == wanted, key, "a " .. wanted)
  end
  if (world_file.format or FORMAT) > FORMAT then
    local text = "format: %s is newer than this Loam, which reads up to %d"
    error(text:format(world_file.format, FORMAT), 0)
  end
  check_items(world_file.legend, "legend", { tile = "string", liquid = "string", spawn = "string" })
  if world_file.terrain then
    error("terrain: an endless world has no map to edit. See it with: loam map", 0)
  end
  check_items(world_file.layers, "layers", { map = "string", name = "string" })
  check_items(
    world_file.entities,
    "entities",
    { "string", assemblage = "string", x = "number", y = "number" }
  )
  local origin = world_file.origin and world_file.origin[1] and world_file.origin or { 0, 0 }
  local x, y = math.tointeger(origin[1]), math.tointeger(origin[2] or false)
  expect(x and y, "origin", "two integers, such as { -5, -2 }")
  local size = backend("measure", world_file.map or "")
  return { x = x, y = y, w = size.x, h = size.y }
end

---@param world_file table
---@return { key: string, text: string }[]
local function maps_of(world_file)
  local maps =
    { { key = "map", text = world_file.map or "" }, { key = "back", text = world_file.back or "" } }
  for i, layer in ipairs(world_file.layers or {}) do
    maps[#maps + 1] = { key = ("layers[%d].map"):format(i), text = layer.map or "" }
  end
  return maps
end

---Validates the maps up front, so that loading cannot fail after the open document is discarded.
---@param world_file table
---@param bounds Bounds
local function check_maps(world_file, bounds)
  local maps = maps_of(world_file)
  backend("reshape", immutable.with(immutable.with(bounds, "layers", #maps), "trial", true))
  for _, map in ipairs(maps) do
    backend("check_layer", {
      key = map.key,
      text = map.text,
      legend = world_file.legend or {},
      w = bounds.w,
      h = bounds.h,
    })
  end
end

---@class ParsedWorld
---@field world_file table
---@field bounds Bounds
---@field text string

---Parses and validates a world file. An error names the file, the key and the cause.
---@param path string
---@return ParsedWorld
function world_reader.parse(path)
  local file = { path = path, shown = path }
  local world_file, problems = errors.collect(source.data, file)
  if not world_file then
    error(problems[1], 0)
  end
  local ran, bounds = pcall(function()
    local shape = check_shape(world_file)
    check_maps(world_file, shape)
    return shape
  end)
  if not ran then
    error(("%s:1: %s"):format(path, bounds), 0)
  end
  return { world_file = world_file, bounds = bounds, text = files.read(file) or "" }
end

---@param entry Entry
local function add(entry)
  document.last_number = document.last_number + 1
  document.entities[document.last_number] = entry
end

---@param world_file table
---@param respell Respell
local function read_maps(world_file, respell)
  local legend, source_style = {}, document.source_style
  for letter, written in immutable.sorted_pairs(world_file.legend or {}) do
    local entry = respell("legend_entry", written)
    legend[letter] = { symbol = document.symbol(entry, true), spawns = entry.spawn ~= nil }
    source_style.declared[letter], source_style.taken[letter] = entry, true
    local entry_text = world_writer.legend_entry_text(entry)
    source_style.letters[entry_text] = source_style.letters[entry_text]
      or world_writer.is_letter(letter) and letter
      or nil
  end
  for layer, map in ipairs(maps_of(world_file)) do
    local spawns = backend("read_layer", { layer = layer, text = map.text, legend = legend })
    for _, spawn in ipairs(layer <= document.BACK and spawns or {}) do
      local entry = immutable.copy(source_style.declared[spawn.letter])
      entry.assemblage, entry.spawn, entry.tile, entry.liquid = entry.spawn, nil, nil, nil
      entry.x, entry.y, entry.centered = spawn.x, spawn.y, true
      add(entry)
    end
  end
end

---Where the comment that comes next ends, if only white space lies before it.
---@param text string
---@param position integer
---@return integer? position of what follows the comment
local function skip_comment(text, position)
  local level, inside = text:match("^%s*%-%-%[(=*)%[()", position)
  if level then
    return text:match("%]" .. level .. "%]()", inside)
  end
  return text:match("^%s*%-%-[^\r\n]*()", position)
end

---All that comes before the first code, as whole lines: a byte-order mark, comments, blank lines.
---@param text string
---@return string
local function preamble_of(text)
  local start = text:match("^\239\187\191()") or 1
  local finish, following = start, skip_comment(text, start)
  while following do
    finish, following = following, skip_comment(text, following)
  end
  local line_ends = finish > start and (text:match("^%s*\n", finish) or "\n") or ""
  return ((text:sub(1, finish - 1) .. line_ends):gsub("\r+\n", "\n"))
end

---Replaces the document with a parsed world. The caller then calls `document.show_all`.
---@param parsed ParsedWorld
function world_reader.load(parsed)
  local world_file, settings = parsed.world_file, immutable.copy(parsed.world_file)
  settings.map, settings.back, settings.legend, settings.origin, settings.entities =
    nil, nil, nil, nil, nil
  local respell, format = spelling.from_file(world_file.format)
  settings.root = settings.root and respell("root", settings.root)
  settings.format, settings.layers = format, world_file.layers and world_file.layers[1] and {}
  for i, layer in ipairs(world_file.layers or {}) do
    settings.layers[i] = immutable.with(layer, "map", nil)
  end
  document.reset(parsed.bounds, settings)
  document.source_style.preamble = preamble_of(parsed.text)
  document.source_style.crlf = parsed.text:find("^[^\n]*\r\n") ~= nil
  read_maps(world_file, respell)
  for _, item in ipairs(world_file.entities or {}) do
    local entry = immutable.with(item, 1, nil)
    entry.assemblage, entry.x, entry.y = item.assemblage or item[1], item.x or 0, item.y or 0
    add(respell("entity", entry))
  end
end

return world_reader
