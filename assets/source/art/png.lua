-- Saves a canvas as a PNG by way of ImageMagick.

local palette = require "art.palette"

local png = {}

---@param colour Colour
---@return string bytes Red, green, blue and alpha.
function png.rgba(colour)
  if colour:sub(-1) == "~" then return png.rgba(colour:sub(1, -2)):sub(1, 3) .. "\x50" end
  local first, last = palette[colour:sub(1, 1)], palette[colour:sub(-1)]
  assert(first and last, "not in the palette: " .. colour)
  local halfway = (first & last) + (((first ~ last) & 0xfefefe) >> 1)
  return string.pack(">I4", halfway << 8 | 0xff)
end

---@param canvas Canvas
---@param path string
---@param zoom? integer
function png.save(canvas, path, zoom)
  local parts = {
    ("P7\nWIDTH %d\nHEIGHT %d\n"):format(canvas.width, canvas.height),
    "DEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n",
  }
  for index = 0, canvas.width * canvas.height - 1 do
    local colour = canvas.pixels[index]
    parts[#parts + 1] = colour and png.rgba(colour) or "\0\0\0\0"
  end
  local command = "convert pam:- -sample %d00%% -strip 'PNG32:%s'"
  local pipe = assert(io.popen(command:format(zoom or 1, path), "w"))
  pipe:write(table.concat(parts))
  assert(pipe:close(), "convert could not write " .. path)
end

return png
