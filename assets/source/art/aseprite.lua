-- Saves layered animations as an Aseprite file in RGBA. `gzip` compresses the cels.

local palette = require "art.palette"
local png = require "art.png"

local aseprite = {}

---@class SpriteFrame
---@field milliseconds integer
---@field cels table<string, Canvas> By the name of their layer.

---@class SpriteTag
---@field name string
---@field frames SpriteFrame[]

---@class LayeredSprite
---@field width integer
---@field height integer
---@field layers string[] From the bottom up.
---@field tags SpriteTag[]

local FILE_MAGIC, FRAME_MAGIC = 0xa5e0, 0xf1fa
local FILE_HEADER, FRAME_HEADER, CHUNK_HEADER = 128, 16, 6
local LAYER, CEL, TAGS, PALETTE = 0x2004, 0x2005, 0x2018, 0x2019
local VISIBLE_AND_EDITABLE, COMPRESSED_IMAGE, HAS_LAYER_OPACITY = 3, 2, 1

---A zlib stream holds the same deflated data as a gzip file, with another header and checksum.
---@param bytes string
---@return string
local function zlib(bytes)
  local path = os.tmpname()
  assert(io.open(path, "wb")):write(bytes):close()
  local pipe = assert(io.popen(("gzip -9 -n < '%s'"):format(path)))
  local deflated = pipe:read("a"):sub(11, -9)
  assert(pipe:close(), "gzip failed")
  os.remove(path)
  local low, high = 1, 0
  for i = 1, #bytes do
    low = (low + bytes:byte(i)) % 65521
    high = (high + low) % 65521
  end
  return "\x78\xda" .. deflated .. string.pack(">I2I2", high, low)
end

---@param kind integer
---@param data string
---@return string
local function chunk(kind, data)
  return string.pack("<I4I2", CHUNK_HEADER + #data, kind) .. data
end

---@param layer integer Counted from 0.
---@param canvas Canvas Must not be blank. Its clear margins are left out.
---@return string
local function cel_chunk(layer, canvas)
  local left, top, right, bottom = canvas.width, canvas.height, 0, 0
  for index in pairs(canvas.pixels) do
    local x, y = index % canvas.width, index // canvas.width
    left, right = math.min(left, x), math.max(right, x)
    top, bottom = math.min(top, y), math.max(bottom, y)
  end
  local pixels = {}
  for y = top, bottom do
    for x = left, right do
      local colour = canvas:get(x, y)
      pixels[#pixels + 1] = colour and png.rgba(colour) or "\0\0\0\0"
    end
  end
  local place = string.pack("<I2i2i2BI2c7", layer, left, top, 255, COMPRESSED_IMAGE, "")
  local size = string.pack("<I2I2", right - left + 1, bottom - top + 1)
  return chunk(CEL, place .. size .. zlib(table.concat(pixels)))
end

---@return string chunk The whole palette, for whoever edits the file.
---@return integer colours
local function palette_chunk()
  local entries = {}
  for key in pairs(palette) do entries[#entries + 1] = key end
  table.sort(entries)
  for i, key in ipairs(entries) do entries[i] = "\0\0" .. png.rgba(key) end
  local range = string.pack("<I4I4I4c8", #entries, 0, #entries - 1, "")
  return chunk(PALETTE, range .. table.concat(entries)), #entries
end

---@param tags SpriteTag[]
---@return string
local function tags_chunk(tags)
  local parts, first = { string.pack("<I2c8", #tags, "") }, 0
  for _, tag in ipairs(tags) do
    -- The zeros mean forward, repeating for ever, and labelled in black.
    parts[#parts + 1] = string.pack("<I2I2c13s2", first, first + #tag.frames - 1, "", tag.name)
    first = first + #tag.frames
  end
  return chunk(TAGS, table.concat(parts))
end

---@param sprite LayeredSprite
---@param path string
function aseprite.save(sprite, path)
  local swatches, colours = palette_chunk()
  local chunks, frames = { swatches }, {}
  for _, name in ipairs(sprite.layers) do
    local layer = string.pack("<I2c10Bc3s2", VISIBLE_AND_EDITABLE, "", 255, "", name)
    chunks[#chunks + 1] = chunk(LAYER, layer)
  end
  chunks[#chunks + 1] = tags_chunk(sprite.tags)
  for _, tag in ipairs(sprite.tags) do
    for _, frame in ipairs(tag.frames) do
      for index, name in ipairs(sprite.layers) do
        if frame.cels[name] then chunks[#chunks + 1] = cel_chunk(index - 1, frame.cels[name]) end
      end
      local data = table.concat(chunks)
      frames[#frames + 1] = string.pack("<I4I2I2I2xxI4", FRAME_HEADER + #data, FRAME_MAGIC,
        #chunks, frame.milliseconds, #chunks) .. data
      chunks = {}
    end
  end
  local body = table.concat(frames)
  local header = string.pack("<I4I2I2I2I2I2I4I2c12I2BBc92", FILE_HEADER + #body, FILE_MAGIC,
    #frames, sprite.width, sprite.height, 32, HAS_LAYER_OPACITY, 100, "", colours, 1, 1, "")
  assert(io.open(path, "wb")):write(header, body):close()
end

return aseprite
