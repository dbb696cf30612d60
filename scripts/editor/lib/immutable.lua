-- Copy-on-write helpers for tables. The editor never mutates a table that the undo history may
-- hold.

local native = require "native"

local immutable = {}

immutable.sorted_pairs = native.deterministic.pairs

---@param record? table|false
---@return table
function immutable.copy(record)
  local copy = {}
  for key, value in pairs(record or {}) do
    copy[key] = value
  end
  return copy
end

---@param record? table|false
---@param key any
---@param value any
---@return table
function immutable.with(record, key, value)
  local copy = immutable.copy(record)
  copy[key] = value
  return copy
end

---@param a any
---@param b any
---@return boolean
function immutable.deep_equal(a, b)
  if a == b or type(a) ~= "table" or type(b) ~= "table" then
    return a == b
  end
  for key, value in pairs(a) do
    if not immutable.deep_equal(value, b[key]) then
      return false
    end
  end
  for key in pairs(b) do
    if a[key] == nil then
      return false
    end
  end
  return true
end

---Rounds to three decimals, and returns an integer if the result is whole.
---@param number number
---@return number
function immutable.round(number)
  number = math.floor(number * 1000 + 0.5) / 1000
  return math.tointeger(number) or number
end

return immutable
