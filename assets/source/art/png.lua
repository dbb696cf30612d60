-- Saves a canvas as a PNG by way of ImageMagick.

local palette = require "art.palette"

local png = {}

---@param canvas Canvas
---@param path string
function png.save(canvas, path)
  local parts = {
    ("P7\nWIDTH %d\nHEIGHT %d\n"):format(canvas.width, canvas.height),
    "DEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n",
  }
  for index = 0, canvas.width * canvas.height - 1 do
    local colour = canvas.pixels[index]
    if colour and not palette[colour] then error(("%s: no colour %q"):format(path, colour)) end
    parts[#parts + 1] = string.pack(">I4", colour and palette[colour] << 8 | 0xff or 0)
  end
  local pipe = assert(io.popen(("convert pam:- -strip 'PNG32:%s'"):format(path), "w"))
  pipe:write(table.concat(parts))
  assert(pipe:close(), "convert could not write " .. path)
end

return png
