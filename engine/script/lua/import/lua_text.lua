-- Writes definitions and world files as Lua that a person can read.

local native = require "native"
local serialize = require "serialize"
local world_names = require "world_names"

local lua_text = {}

local COLUMNS = 100
local USUAL_ORDER = { "type", "name", "world", "side", "x", "y", "w", "h" }

---Nine decimals place a thing well within a pixel, and keep 0.1 + 0.2 readable.
---@param number number
---@return string
local function coordinate(number)
  return serialize.value(tonumber(("%.9f"):format(number)) + 0.0)
end

---The named keys of a table: those that are listed, and then the rest in alphabetical order.
---@param fields table
---@param first string[]
---@return string[]
local function ordered_keys(fields, first)
  local keys, listed = {}, {}
  for _, key in ipairs(first) do
    keys[#keys + 1], listed[key] = fields[key] ~= nil and key or nil, true
  end
  for key in native.deterministic.pairs(fields) do
    keys[#keys + 1] = not listed[key] and type(key) == "string" and key or nil
  end
  return keys
end

---A line that starts with `head` and ends with a value. A table that does not fit has a line for
---each entry.
---@param head string
---@param value any
---@param first? string[] the keys that come before the others
---@return string
local function wrapped(head, value, first)
  if type(value) ~= "table" or next(value) == nil then
    return head .. serialize.value(value)
  end
  local indent, entries = head:match("^ *"), {}
  for i, item in ipairs(value) do
    entries[i] = wrapped(indent .. "  ", item)
  end
  for _, key in ipairs(ordered_keys(value, first or USUAL_ORDER)) do
    entries[#entries + 1] = wrapped(("%s  %s = "):format(indent, serialize.key(key)), value[key])
  end
  local block = table.concat(entries, ",\n")
  local line = #block < 4 * COLUMNS
    and ("%s{%s }"):format(head, (("\n" .. block):gsub("\n *", " ")))
  return line and #line < COLUMNS and line or ("%s{\n%s,\n%s}"):format(head, block, indent)
end

---@param kind string
---@param name string
---@param fields table
---@param first? string[] the keys that come before the others
---@return string
function lua_text.definition(kind, name, fields, first)
  return wrapped(("%s %s "):format(kind, serialize.value(name)), fields, first) .. "\n"
end

---@param manifest Manifest
---@return string
function lua_text.manifest(manifest)
  return wrapped("return ", manifest, { "name", "version", "api", "depends" }) .. "\n"
end

---@param rows string[]
---@param indent string
---@return string
local function map_text(rows, indent)
  local inner = "\n  " .. indent
  return indent .. "map = [[" .. inner .. table.concat(rows, inner) .. "\n" .. indent .. "]],"
end

---@param entity table
---@return string
local function entity_text(entity)
  local parts = { entity[1] and serialize.value(entity[1]) }
  for _, key in ipairs(ordered_keys(entity, { "x", "y", "centered" })) do
    local format = (key == "x" or key == "y") and coordinate or serialize.value
    parts[#parts + 1] = serialize.key(key) .. " = " .. format(entity[key])
  end
  return "    { " .. table.concat(parts, ", ") .. " },"
end

---@class ImportWorld
---@field node ImportNode
---@field name string its path within the pack's worlds, with no ".lua"
---@field origin? integer[]
---@field root? table
---@field legend ImportLegend
---@field rows string[]
---@field layers { rows: string[], style: table }[]
---@field entities table[]

---@param world ImportWorld
---@param game? string
---@return string
function lua_text.world(world, game)
  local lines = { "return {", ("  format = %d,"):format(world_names.FORMAT) }
  lines[#lines + 1] = game and wrapped("  game = ", game) .. ","
  lines[#lines + 1] = world.origin and wrapped("  origin = ", world.origin) .. ","
  lines[#lines + 1] = world.root and wrapped("  root = ", world.root) .. ","
  lines[#lines + 1] = "  legend = {"
  for _, entry in ipairs(world.legend.entries) do
    local meaning = serialize.value({ tile = entry.tile })
    lines[#lines + 1] = ("    %s = %s,"):format(serialize.key(entry.key), meaning)
  end
  lines[#lines + 1] = "  },\n" .. map_text(world.rows, "  ")
  lines[#lines + 1] = world.layers[1] and "  layers = {"
  for _, layer in ipairs(world.layers) do
    lines[#lines + 1] = "    {"
    for _, key in ipairs(ordered_keys(layer.style, { "name", "depth" })) do
      lines[#lines + 1] = wrapped(("      %s = "):format(key), layer.style[key]) .. ","
    end
    lines[#lines + 1] = map_text(layer.rows, "      ") .. "\n    },"
  end
  lines[#lines + 1] = world.layers[1] and "  },"
  lines[#lines + 1] = world.entities[1] and "  entities = {"
  for _, entity in ipairs(world.entities) do
    lines[#lines + 1] = entity_text(entity)
  end
  lines[#lines + 1] = world.entities[1] and "  },"
  lines[#lines + 1] = "}\n"
  return table.concat(lines, "\n")
end

return lua_text
