-- Plans the images of the new pack: one for each tile in use and each way that it is flipped, with
-- an animation's frames side by side. engine/tools/tiled/slice_images.c draws them.

local tilesets = require "tiled.tilesets"

local art = {}

---The largest width or height of an image in a pack.
art.SIDE_LIMIT = 4096

local COUNT_LIMIT = 65000
local PIXEL_LIMIT = 128 << 20

---The flip bits of a global tile id. A fourth bit rotates hexagonal tiles, and is ignored here.
local FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29

---@class TiledPicture
---@field name string
---@field width integer of a frame, once it is flipped
---@field height integer
---@field frames { cut: TiledImageRect, repeats: integer }[]
---@field count integer of frames, with their repeats
---@field across? boolean
---@field down? boolean
---@field diagonal? boolean
---@field fps? number
---@field stops? boolean on its last frame
---@field animated? boolean the pack needs an `animation` of it

---In the order that they were first used.
---@type TiledPicture[]
art.pictures = {}

---@type table<string, TiledPicture>
local by_name = {}
local pixels = 0

---@param a integer
---@param b integer
---@return integer
local function common_divisor(a, b)
  return b == 0 and a or common_divisor(b, a % b)
end

---Loam's animation frames all have one duration, so a longer Tiled frame is repeated.
---@param picture TiledPicture
---@param tileset TiledTileset
---@param tile TiledNode
local function animate(picture, tileset, tile)
  local frames, ends, total, step = {}, {}, 0, 0
  for _, frame in ipairs(tile:children("animation")) do
    local id, duration = frame:integer("tileid", nil, 0), frame:integer("duration", nil, 0)
    local cut = tilesets.tile_rect(tileset, id)
    if cut then
      -- Tiled never leaves a frame that has no duration.
      picture.stops = duration == 0
      duration = picture.stops and math.max(step, 1) or duration
      total, step = total + duration, common_divisor(step, duration)
      frames[#frames + 1], ends[#ends + 1] = cut, total
    else
      frame:warn("its frame, tile %d, is not in the tileset, and is left out", id)
    end
    if picture.stops then
      break
    end
  end
  if #frames == 0 then
    return
  end
  local count, shown = math.min(total // step, art.SIDE_LIMIT // picture.width), 0
  if count < total // step then
    tile:warn("its animation is fitted into %d even frames, which changes its timing", count)
  end
  picture.frames, picture.count, picture.fps = {}, count, 1000 * count / total
  picture.animated = true
  for i, cut in ipairs(frames) do
    local upto = (ends[i] * count + total - 1) // total
    picture.frames[#picture.frames + 1] = upto > shown and { cut = cut, repeats = upto - shown }
      or nil
    shown = upto
  end
end

---@param name string
---@param cut TiledImageRect
---@param node TiledNode
---@param flips integer
---@return TiledPicture
local function still(name, cut, node, flips)
  if math.max(cut.w, cut.h) > art.SIDE_LIMIT then
    node:fail("a tile is %d by %d; the limit is %d a side", cut.w, cut.h, art.SIDE_LIMIT)
  end
  local diagonal = flips & FLIP_DIAGONAL ~= 0
  return {
    name = name,
    width = diagonal and cut.h or cut.w,
    height = diagonal and cut.w or cut.h,
    frames = { { cut = cut, repeats = 1 } },
    count = 1,
    across = flips & FLIP_X ~= 0,
    down = flips & FLIP_Y ~= 0,
    diagonal = diagonal,
  }
end

---@param picture TiledPicture
---@param node TiledNode
---@return TiledPicture
local function keep(picture, node)
  pixels = pixels + picture.width * picture.height * picture.count
  if #art.pictures == COUNT_LIMIT or pixels > PIXEL_LIMIT then
    local text = "the tiles in use pass the limit of %d pictures and %d pixels"
    node:fail(text, COUNT_LIMIT, PIXEL_LIMIT)
  end
  art.pictures[#art.pictures + 1], by_name[picture.name] = picture, picture
  return picture
end

---@param name string
---@param cut TiledImageRect
---@param node TiledNode
---@return TiledPicture
function art.of_image(name, cut, node)
  return keep(still(name, cut, node, 0), node)
end

---@param tileset TiledTileset
---@param id integer
---@param gid integer for its flip bits
---@return TiledPicture
function art.of_tile(tileset, id, gid)
  local flips = (gid & FLIP_X ~= 0 and "h" or "")
    .. (gid & FLIP_Y ~= 0 and "v" or "")
    .. (gid & FLIP_DIAGONAL ~= 0 and "d" or "")
  local name = ("%s_%d%s"):format(tileset.slug, id, flips)
  if by_name[name] then
    return by_name[name]
  end
  local picture =
    still(name, assert(tilesets.tile_rect(tileset, id)), tileset.tiles[id] or tileset.node, gid)
  if tileset.tiles[id] then
    animate(picture, tileset, tileset.tiles[id])
  end
  return keep(picture, tileset.node)
end

---@param gid integer
---@return boolean across
---@return boolean down
---@return boolean diagonal which Tiled does first
function art.flips(gid)
  return gid & FLIP_X ~= 0, gid & FLIP_Y ~= 0, gid & FLIP_DIAGONAL ~= 0
end

---@param picture TiledPicture
---@return string path within the pack's assets
function art.file(picture)
  return "tiles/" .. picture.name .. ".png"
end

---@param color integer 0xRRGGBBAA
---@return string? text nil for white, which changes nothing
function art.tint(color)
  return color ~= 0xffffffff and ("#%08x"):format(color) or nil
end

return art
