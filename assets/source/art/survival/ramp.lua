-- Reads a list of colours, so that a ramp with half tones still fits on a line.

---@param text string Colours parted by spaces.
---@return Colour[]
return function(text)
  local colours = {}
  for colour in text:gmatch("%S+") do
    colours[#colours + 1] = colour
  end
  return colours
end
