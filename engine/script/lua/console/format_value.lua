-- Formats any value on one line, for the console, the debugger and test failures.

local native = require "native"

local DEPTH, ENTRIES = 3, 12

local pairs, tostring = native.deterministic.pairs, native.deterministic.tostring

---@param value any
---@param depth? integer
---@return string
local function format_value(value, depth)
  if type(value) == "string" then
    return ("%q"):format(value)
  elseif
    math.type(value) == "float" and math.abs((tonumber(tostring(value)) or value) - value) > 0
  then
    return ("%.17g"):format(value)
  elseif type(value) ~= "table" or depth == DEPTH then
    return tostring(value)
  end
  local parts = {}
  for key, item in pairs(value) do
    local name = key == #parts + 1 and "" or tostring(key) .. " = "
    parts[#parts + 1] = #parts == ENTRIES and "..." or name .. format_value(item, (depth or 0) + 1)
    if #parts > ENTRIES then
      break
    end
  end
  return #parts == 0 and "{}" or "{ " .. table.concat(parts, ", ") .. " }"
end

return format_value
