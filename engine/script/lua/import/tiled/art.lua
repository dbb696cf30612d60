-- The picture of each tile in use, for each way that it is flipped, with its animation.

local pictures = require "import.pictures"
local tilesets = require "import.tiled.tilesets"

local art = {}

---The flip bits of a global tile id. A fourth bit rotates hexagonal tiles, and is ignored here.
local FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29

---@param a integer
---@param b integer
---@return integer
local function common_divisor(a, b)
  return b == 0 and a or common_divisor(b, a % b)
end

---Loam's animation frames all have one duration, so a longer Tiled frame is repeated.
---@param picture ImportPicture
---@param tileset TiledTileset
---@param tile ImportNode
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
  local count, shown = math.min(total // step, pictures.SIDE_LIMIT // picture.width), 0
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

---@param tileset TiledTileset
---@param id integer
---@param gid integer for its flip bits
---@return ImportPicture
function art.of_tile(tileset, id, gid)
  local flips = (gid & FLIP_X ~= 0 and "h" or "")
    .. (gid & FLIP_Y ~= 0 and "v" or "")
    .. (gid & FLIP_DIAGONAL ~= 0 and "d" or "")
  local name = ("%s_%d%s"):format(tileset.slug, id, flips)
  if pictures.by_name[name] then
    return pictures.by_name[name]
  end
  local tile, cut = tileset.tiles[id], assert(tilesets.tile_rect(tileset, id))
  local picture = pictures.plan(name, cut, tile or tileset.node)
  picture.across, picture.down, picture.diagonal = art.flips(gid)
  if picture.diagonal then
    picture.width, picture.height = cut.h, cut.w
  end
  if tile then
    animate(picture, tileset, tile)
  end
  return pictures.keep(picture, tileset.node)
end

---@param gid integer
---@return boolean across
---@return boolean down
---@return boolean diagonal which Tiled does first
function art.flips(gid)
  return gid & FLIP_X ~= 0, gid & FLIP_Y ~= 0, gid & FLIP_DIAGONAL ~= 0
end

return art
