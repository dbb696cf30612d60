-- Serializes plain data as Lua source that reads back exactly.

local native = require "native"

local serialize = {}

local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\", ["\n"] = "\\n", ["\t"] = "\\t" }

local KEYWORDS = {}
for word in
  ([[and break do else elseif end false for function goto if in local nil not or repeat
  return then true until while]]):gmatch("%a+")
do
  KEYWORDS[word] = true
end

---@param character string
---@return string
local function escape(character)
  return ESCAPES[character] or ("\\%03d"):format(character:byte())
end

---Formats a number with the fewest digits that read back as the same value.
---@param number number
---@return string
local function numeral(number)
  if math.type(number) == "integer" then
    return ("%q"):format(number)
  elseif number ~= number or math.abs(number) == math.huge then
    return number ~= number and "0 / 0" or number > 0 and "1e999" or "-1e999"
  end
  local text
  for digits = 14, 17 do
    text = ("%." .. digits .. "g"):format(number)
    if tonumber(text) == number then
      break
    end
  end
  return text:find("[.e]") and text or text .. ".0"
end

---@param key string|integer
---@return string
function serialize.key(key)
  local plain = type(key) == "string" and key:find("^[%a_][%w_]*$") and not KEYWORDS[key]
  return plain and key --[[@as string]] or "[" .. serialize.value(key) .. "]"
end

---Serializes a value on one line.
---@param value any
---@return string
function serialize.value(value)
  if type(value) == "string" then
    return '"' .. value:gsub(utf8.len(value) and '[%c"\\]' or '[%c"\\\128-\255]', escape) .. '"'
  elseif type(value) == "number" then
    return numeral(value)
  elseif type(value) ~= "table" then
    return tostring(value)
  end
  local parts = {}
  for i, item in ipairs(value) do
    parts[i] = serialize.value(item)
  end
  local listed = #parts
  for key, item in native.deterministic.pairs(value) do
    if math.type(key) ~= "integer" or key < 1 or key > listed then
      parts[#parts + 1] = serialize.key(key) .. " = " .. serialize.value(item)
    end
  end
  return #parts == 0 and "{}" or "{ " .. table.concat(parts, ", ") .. " }"
end

---Serializes a table's entries, one to a line, without the braces.
---@param record table
---@param indent string
---@return string
function serialize.lines(record, indent)
  local lines = {}
  for key, value in native.deterministic.pairs(record) do
    lines[#lines + 1] = ("%s%s = %s,\n"):format(indent, serialize.key(key), serialize.value(value))
  end
  return table.concat(lines)
end

return serialize
