-- Writes Aseprite files for the tests, chunk by chunk, with no checks.

local aseprite = {}

---A zlib stream that stores the bytes as they are.
---@param bytes string under 64 KB
---@return string
local function zlib(bytes)
  local low, high = 1, 0
  for i = 1, #bytes do
    low = (low + bytes:byte(i)) % 65521
    high = (high + low) % 65521
  end
  return "\x78\x01\x01" .. ("<I2I2"):pack(#bytes, ~#bytes & 0xffff) .. bytes
    .. (">I2I2"):pack(high, low)
end

---@param type integer
---@param body string
---@return string
function aseprite.chunk(type, body)
  return ("<I4I2"):pack(#body + 6, type) .. body
end

aseprite.HIDDEN, aseprite.BACKGROUND, aseprite.REFERENCE = 0, 1 | 8, 1 | 64
aseprite.GROUP, aseprite.TILEMAP = 1, 2

---@param layer? table<"flags"|"type"|"depth"|"mode"|"opacity", integer>
---@return string
function aseprite.layer(layer)
  layer = layer or {}
  local body = ("<I2I2I2I4I2Bc3s2"):pack(
    layer.flags or 1, layer.type or 0, layer.depth or 0, 0, layer.mode or 0, layer.opacity or 255,
    "", "Ink"
  )
  return aseprite.chunk(0x2004, body .. (layer.type == aseprite.TILEMAP and "\0\0\0\0" or ""))
end

---@class TestCel
---@field [1]? string its pixels
---@field layer? integer from 0
---@field x? integer
---@field y? integer
---@field w? integer
---@field h? integer
---@field opacity? integer
---@field z? integer
---@field raw? boolean
---@field link? integer a frame, from 0
---@field tiles? integer[]

---@param cel TestCel
---@return string
function aseprite.cel(cel)
  local type, body = cel.raw and 0 or 2, ("<I2I2"):pack(cel.w or 1, cel.h or 1)
  if cel.link then
    type, body = 1, ("<I2"):pack(cel.link)
  elseif cel.tiles then
    local masks = ("<I2I4I4I4I4c10"):pack(32, 0x1fffffff, 1 << 31, 1 << 30, 1 << 29, "")
    type, body = 3, body .. masks .. zlib(("<I4"):rep(#cel.tiles):pack(table.unpack(cel.tiles)))
  else
    body = body .. (cel.raw and cel[1] or zlib(cel[1]))
  end
  local header = ("<I2i2i2BI2i2c5"):pack(
    cel.layer or 0, cel.x or 0, cel.y or 0, cel.opacity or 255, type, cel.z or 0, ""
  )
  return aseprite.chunk(0x2005, header .. body)
end

---@param colors string[] four bytes each
---@return string
function aseprite.palette(colors)
  local header = ("<I4I4I4c8"):pack(#colors, 0, #colors - 1, "")
  return aseprite.chunk(0x2019, header .. "\0\0" .. table.concat(colors, "\0\0"))
end

---@param side integer of a tile
---@param pixels string RGBA, of all the tiles but the empty first one
---@return string
function aseprite.tileset(side, pixels)
  local size = 4 * side * side
  local strip = zlib(("\0"):rep(size) .. pixels)
  local body = ("<I4I4I4I2I2c16s2s4"):pack(0, 2 | 4, #pixels // size + 1, side, side, "", "", strip)
  return aseprite.chunk(0x2023, body)
end

---@param tags table[] each has a name, its first and last frames from 0, a direction and a repeat
---@return string
function aseprite.tags(tags)
  local parts = { ("<I2c8"):pack(#tags, "") }
  for i, tag in ipairs(tags) do
    parts[i + 1] = ("<I2I2BI2c10s2"):pack(tag[2], tag[3], tag[4] or 0, tag[5] or 0, "", tag[1])
  end
  return aseprite.chunk(0x2018, table.concat(parts))
end

---A slice whose corner is at 1, 1, and whose pivot is at x, y on the canvas.
---@param x integer
---@param y integer
---@return string
function aseprite.pivot(x, y)
  local body = ("<I4I4I4s2I4i4i4I4I4i4i4"):pack(1, 2, 0, "Slice", 0, 1, 1, 1, 1, x - 1, y - 1)
  return aseprite.chunk(0x2022, body)
end

---@param sprite table a list of frames, which are lists of chunks and may have `milliseconds`; with
---`w`, `h`, `bits`, `flags` and `transparent` for the header
---@return string
function aseprite.file(sprite)
  local frames = {}
  for i, frame in ipairs(sprite) do
    local chunks = table.concat(frame)
    local size, milliseconds = #chunks + 16, frame.milliseconds or 100
    frames[i] = ("<I4I2I2I2I2I4"):pack(size, 0xf1fa, #frame, milliseconds, 0, #frame) .. chunks
  end
  local body = table.concat(frames)
  local header = ("<I4I2I2I2I2I2I4I2c8B"):pack(
    #body + 128, 0xa5e0, #frames, sprite.w or 1, sprite.h or 1, sprite.bits or 32,
    sprite.flags or 1, 100, "", sprite.transparent or 0
  )
  return ("c128"):pack(header) .. body
end

return aseprite
