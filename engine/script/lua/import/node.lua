-- An element of an imported file, such as a map, a layer or an object. A node knows its location,
-- for messages, and validates each value as it is read, from either XML text or typed JSON.

local files = require "files"
local native = require "native"
local serialize = require "serialize"

---@class ImportNode
---@field raw table laid out as in its format's JSON
---@field file string
---@field label? string such as: layer "Ground"
---@field base? ImportNode a template's object, which has the values that this one lacks
local Node = {}
Node.__index = Node

local QUOTE_LIMIT = 60
local PLACES_SHOWN = 3
local FLAGS = { ["1"] = true, ["0"] = false, ["true"] = true, ["false"] = false }

---Far beyond any map, and small enough that sums and products of two stay exact.
Node.NUMBER_LIMIT = 1 << 26

---Whether `Node:report` has reported any error.
Node.has_errors = false

---The keys that were null in each JSON value. They count as left out, except where a number is
---wanted: Tiled writes null for one that has become NaN, and a default would hide that.
---@type table<table, table<string|integer, boolean>>
Node.nulls = {}

---Each warning and its places, by its text and also in order.
---@type table<string|integer, { text: string, places: string[], count: integer }>
local warnings = {}

---@param raw table
---@param file string
---@param label? string
---@return ImportNode
function Node.new(raw, file, label)
  return setmetatable({ raw = raw, file = file, label = label }, Node)
end

---@param text string
---@return string
function Node.shorten(text)
  return #text > QUOTE_LIMIT and text:sub(1, utf8.offset(text, 0, QUOTE_LIMIT) - 1) .. "..." or text
end

---A user's value, fit for a message.
---@param value any
---@return string
function Node.quote(value)
  if type(value) == "table" then
    return "a list or an object"
  end
  return serialize.value(type(value) == "string" and Node.shorten(value) or value)
end

---@return string
function Node:place()
  local line = math.type(self.raw["#line"]) and ":" .. self.raw["#line"] or ""
  return self.file .. line .. (self.label and ": " .. self.label or "")
end

---@param text string
---@param ... any
---@return any never
function Node:fail(text, ...)
  error(self:place() .. ": " .. text:format(...), 0)
end

---Like `fail`, but the import reads on, to find more mistakes.
---@param problem string
function Node:report(problem)
  native.report(self:place() .. ": " .. problem)
  Node.has_errors = true
end

---@param text string
---@param ... any
function Node:warn(text, ...)
  text = text:format(...)
  if not warnings[text] then
    warnings[text] = { text = text, places = {}, count = 0 }
    warnings[#warnings + 1] = warnings[text]
  end
  local warning = warnings[text]
  warning.count = warning.count + 1
  warning.places[warning.count] = warning.count <= PLACES_SHOWN and self:place() or nil
end

function Node.print_warnings()
  for _, warning in ipairs(warnings) do
    for i, place in ipairs(warning.places) do
      local more = i == PLACES_SHOWN and warning.count - i or 0
      local tail = more > 0 and (" (and in %d more places)"):format(more) or ""
      io.stderr:write(place, ": warning: ", warning.text, tail, "\n")
    end
  end
end

---@param key string|integer
---@return any
function Node:get(key)
  if self.raw[key] == nil and self.base then
    return self.base:get(key)
  end
  return self.raw[key]
end

---With no default, the value is required.
---@param key string
---@param default any
---@param wanted string
---@param convert fun(value: any): any gives nil for a wrong one
---@return any
function Node:read(key, default, wanted, convert)
  local value = self:get(key)
  if value == nil and default == nil then
    self:fail("%s is missing", key)
  elseif value == nil then
    return default
  end
  local result = convert(value)
  if result == nil then
    self:fail("%s: expected %s, got %s", key, wanted, Node.quote(value))
  end
  return result
end

---@param key string
function Node:refuse_null(key)
  if Node.nulls[self.raw] and Node.nulls[self.raw][key] then
    self:fail("%s: expected a number, got null", key)
  elseif self.base and self.raw[key] == nil then
    self.base:refuse_null(key)
  end
end

---@param key string
---@param default? number
---@param low? integer
---@param high? integer
---@return number
function Node:number(key, default, low, high)
  low, high = low or -Node.NUMBER_LIMIT, high or Node.NUMBER_LIMIT
  self:refuse_null(key)
  return self:read(key, default, ("a number from %d to %d"):format(low, high), function(value)
    local number = tonumber(value)
    return number and number >= low and number <= high and number or nil
  end)
end

---@param key string
---@param default? integer
---@param low? integer
---@param high? integer
---@return integer
function Node:integer(key, default, low, high)
  low, high = low or -Node.NUMBER_LIMIT, high or Node.NUMBER_LIMIT
  self:refuse_null(key)
  return self:read(key, default, ("a whole number from %d to %d"):format(low, high), function(value)
    local number = math.tointeger(tonumber(value))
    return number and number >= low and number <= high and number or nil
  end)
end

---@param key string
---@param default? string
---@return string
function Node:text(key, default)
  return self:read(key, default, "text", function(value)
    return type(value) == "string" and value or nil
  end)
end

---@param key string
---@param default? boolean
---@return boolean
function Node:flag(key, default)
  return self:read(key, default, "true or false", function(value)
    return FLAGS[tostring(value)]
  end)
end

---Tiled puts alpha first, and Loam last.
---@param key string
---@return integer? color 0xRRGGBBAA
function Node:color(key)
  return self:text(key, "") ~= ""
      and self:read(key, nil, 'a colour such as "#60e060"', function(value)
        local alpha, rest = value:match("^#?(%x?%x?)(%x%x%x%x%x%x)$")
        return rest and #alpha ~= 1 and tonumber(rest .. (alpha == "" and "ff" or alpha), 16) or nil
      end)
    or nil
end

---@param key string
---@return ImportNode?
function Node:child(key)
  local raw = self:read(key, false, "an object", function(value)
    return type(value) == "table" and value or nil
  end)
  return raw and Node.new(raw, self.file, self.label) or nil
end

---A list of so many numbers, such as a pair of coordinates.
---@param key string
---@param count integer
---@return number ...
function Node:numbers(key, count)
  local list = self.raw[key]
  for i = 1, count do
    local number = type(list) == "table" and list[i]
    if type(number) ~= "number" or math.abs(number) > Node.NUMBER_LIMIT then
      self:fail("%s: expected a list of %d numbers, none beyond %d", key, count, Node.NUMBER_LIMIT)
    end
  end
  return table.unpack(list, 1, count)
end

---A template's lists are not included.
---@param key string
---@param noun? string labels each by its id or name; with none, they share this node's label
---@return ImportNode[]
function Node:children(key, noun)
  local list, count, nodes = self.raw[key] or {}, 0, {}
  for _ in pairs(type(list) == "table" and list or { false }) do
    count = count + 1
  end
  for i = 1, count do
    if type(list) ~= "table" or type(list[i]) ~= "table" then
      self:fail("%s: expected a list of objects", key)
    end
    nodes[i] = Node.new(list[i], self.file, noun and Node.name(noun, list[i]) or self.label)
  end
  return nodes
end

---@param noun string
---@param raw table
---@return string
function Node.name(noun, raw)
  local name = raw.name and raw.name ~= "" and " " .. Node.quote(raw.name) or ""
  local numbered = raw.id and (noun ~= "layer" or name == "")
  return noun .. (numbered and " " .. Node.quote(tonumber(raw.id) or raw.id) or "") .. name
end

---The path of a file named by `key`, relative to this node's own file.
---@param key string
---@return string
function Node:resolve(key)
  local name = self:text(key):gsub("\\", "/")
  return files.is_absolute(name) and name or (self.file:match("^.*/") or "") .. name
end

---Like `resolve`, but fails if the file does not exist.
---@param key string
---@param noun string
---@return string
function Node:path(key, noun)
  local path = self:resolve(key)
  if files.mode(path) ~= "file" then
    self:fail("its %s is missing: there is no file %s", noun, serialize.value(path))
  end
  return path
end

return Node
