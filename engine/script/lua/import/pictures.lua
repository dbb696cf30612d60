-- Plans the images of the pack, each cut from a source image, with an animation's frames side by
-- side. engine/tools/import/slice_images.c draws them.

local native = require "native"

local pictures = {}

---The largest width or height of an image in a pack.
pictures.SIDE_LIMIT = 4096

local COUNT_LIMIT = 65000
local PIXEL_LIMIT = 128 << 20

---A rectangle of an image that the importer has open.
---@class ImportImageRect
---@field sheet integer
---@field x integer
---@field y integer
---@field w integer
---@field h integer
---@field key? integer the colour that is see-through, as 0xRRGGBB

---@class ImportPicture
---@field name string
---@field width integer of a frame, once it is flipped
---@field height integer
---@field frames { cut: ImportImageRect, repeats: integer }[]
---@field count integer of frames, with their repeats
---@field across? boolean
---@field down? boolean
---@field diagonal? boolean
---@field borders? ImportBorders with them, the cut repeats to fill the picture
---@field fps? number
---@field stops? boolean on its last frame
---@field animated? boolean the pack needs an `animation` of it

---The edges of a cut that do not repeat, in pixels. They must leave some of it between them.
---@alias ImportBorders { top: integer, right: integer, bottom: integer, left: integer }

---Within the pack's assets.
pictures.folder = "tiles"

---In the order that they were first used.
---@type ImportPicture[]
pictures.all = {}

---@type table<string, ImportPicture>
pictures.by_name = {}

---By the real path of each file.
---@type table<string, { sheet: integer, width: integer, height: integer }>
local sheets = {}
local pixels = 0

---The whole of the image file that a node names.
---@param node ImportNode
---@param key string
---@return ImportImageRect
function pictures.open(node, key)
  local path = node:path(key, "image")
  local real = native.realpath(path) or path
  if not sheets[real] then
    local sheet, why = native.drive("open_image", path)
    sheets[real] = sheet or node:fail("%s: %s", path, why)
  end
  local sheet = sheets[real]
  return { sheet = sheet.sheet, x = 0, y = 0, w = sheet.width, h = sheet.height }
end

---A still picture, which may be changed until it is kept.
---@param name string
---@param cut ImportImageRect
---@param node ImportNode
---@param width? integer the cut's if left out
---@param height? integer
---@return ImportPicture
function pictures.plan(name, cut, node, width, height)
  width, height = width or cut.w, height or cut.h
  if math.max(width, height) > pictures.SIDE_LIMIT then
    node:fail("a tile is %d by %d; the limit is %d a side", width, height, pictures.SIDE_LIMIT)
  end
  local frames = { { cut = cut, repeats = 1 } }
  return { name = name, width = width, height = height, frames = frames, count = 1 }
end

---@param picture ImportPicture
---@param node ImportNode
---@return ImportPicture picture the earlier one, if its name has been kept before
function pictures.keep(picture, node)
  if not pictures.by_name[picture.name] then
    pixels = pixels + picture.width * picture.height * picture.count
    if #pictures.all == COUNT_LIMIT or pixels > PIXEL_LIMIT then
      local text = "the tiles in use pass the limit of %d pictures and %d pixels"
      node:fail(text, COUNT_LIMIT, PIXEL_LIMIT)
    end
    pictures.all[#pictures.all + 1], pictures.by_name[picture.name] = picture, picture
  end
  return pictures.by_name[picture.name]
end

---@param name string
---@param cut ImportImageRect
---@param node ImportNode
---@return ImportPicture
function pictures.of_image(name, cut, node)
  return pictures.keep(pictures.plan(name, cut, node), node)
end

---@param picture ImportPicture
---@return string path within the pack's assets
function pictures.file(picture)
  return ("%s/%s.png"):format(pictures.folder, picture.name)
end

---@param color integer 0xRRGGBBAA
---@return string? text nil for white, which changes nothing
function pictures.tint(color)
  return color ~= 0xffffffff and ("#%08x"):format(color) or nil
end

return pictures
