-- The faint shape that shows what belongs in an empty slot.

local icon = require "art.survival.icon"

---@param picture Canvas
---@return Canvas
return function(picture)
  return icon(picture):shaded(function(x, y, colour)
    return colour == "K" and "_" or x + y < 15 and "d" or "cd"
  end)
end
