-- Makes a picture of at most 14 by 14 pixels into an icon.

local Canvas = require "art.canvas"

---@param picture Canvas
---@return Canvas icon 16 by 16, centred and outlined.
return function(picture)
  local left, top = (16 - picture.width) // 2, (16 - picture.height) // 2
  return Canvas.new(16, 16):stamp(picture, left, top):outlined("K")
end
