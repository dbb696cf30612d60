-- Makes an edge sheet of a fill.

local carve = require "art.survival.carve"

---@param fill SurvivalFill
---@param tones string The outline, then the shadow, half shadow, half light, light and highlight.
---@param changes table? Fields that differ from those of plain rough ground.
---@return Canvas
return function(fill, tones, changes)
  local line, dark, dim, soft, lit, bright = tones:match(("(%S+) ?"):rep(6))
  local material = {
    fill = fill,
    radius = 5,
    rough = 1,
    top = table.concat({ dark, bright, lit, soft }, " "),
    left = table.concat({ line, lit, soft }, " "),
    right = table.concat({ line, dark, dim }, " "),
    bottom = table.concat({ line, dark, dim, dim }, " "),
  }
  for key, value in pairs(changes or {}) do
    material[key] = value
  end
  return carve(material)
end
