-- The figure of a Wildmark stone.

local realms = require "realms"

---The height of the highest socket's heart, and the distance between sockets, in pixels.
local TOP, GAP = 52, 17

---@param hearts table<Realm, boolean> those that are set
---@param lit boolean its grooves shine
---@return table[] parts
return function(hearts, lit)
  local parts = { { image = "wildmark_stone.png", x = -24 } }
  parts[2] = lit and { image = "wildmark_lit.png", x = -24 } or nil
  for i, name in ipairs(realms.ORDER) do
    local heart = { image = realms[name].heart .. ".png", x = -8, y = TOP - GAP * (i - 1) }
    parts[#parts + 1] = hearts[name] and heart or nil
  end
  return parts
end
