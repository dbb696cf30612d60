-- Sprites that look as LDtk draws its entities and its levels' background images.

local names = require "import.names"
local pictures = require "import.pictures"
local tilesets = require "import.ldtk.tilesets"

local sprites = {}

---A sprite's pixels to a tile, whatever the project's are.
local SPRITE_PIXELS = 16
local SCALE_LIMIT = 1000

local BACKGROUND_LAYER = -100

---A repeating background is placed in blocks of about this many pixels a side.
local BLOCK = 1024
local BLOCK_LIMIT = 10000

local NO_BORDERS = { top = 0, right = 0, bottom = 0, left = 0 }

---What a sprite has for the fields that are left out.
sprites.DEFAULTS = { color = "#ffffffff", scale_x = 1, scale_y = 1, offset_x = 0, offset_y = 0 }

---@param name string
---@param cut ImportImageRect
---@param node ImportNode
---@param w integer
---@param h integer
---@param borders ImportBorders
---@return ImportPicture
local function repeated(name, cut, node, w, h, borders)
  local picture = pictures.plan(("%s_in_%dx%d"):format(name, w, h), cut, node, w, h)
  picture.borders = borders
  return pictures.keep(picture, node)
end

---@param type ImportNode an entity's definition
---@param cut ImportImageRect
---@return ImportBorders
local function borders_of(type, cut)
  local top, right, bottom, left = type:numbers("nineSliceBorders", 4)
  for _, border in ipairs({ top, right, bottom, left }) do
    if math.type(border) ~= "integer" or border < 0 then
      type:fail("nineSliceBorders: expected whole numbers from 0")
    end
  end
  if left + right >= cut.w or top + bottom >= cut.h then
    type:warn("its nine-slice borders leave no middle, so the whole tile repeats")
    return NO_BORDERS
  end
  return { top = top, right = right, bottom = bottom, left = left }
end

---Fits a tile into an entity's box, by the entity's render mode.
---@param type LdtkEntityType
---@param rectangle ImportNode
---@param w integer the box, in pixels
---@param h integer
---@return ImportPicture?
---@return number? width as it is shown
---@return number? height
local function fit(type, rectangle, w, h)
  local cut, tileset = tilesets.rectangle(rectangle)
  local mode = type.node:text("tileRenderMode", "FitInside")
  if not cut then
    return nil
  elseif mode == "Repeat" or mode == "NineSlice" then
    local name, borders = tilesets.name_of(tileset, cut), NO_BORDERS
    if mode == "NineSlice" then
      name, borders = name .. "_" .. type.name, borders_of(type.node, cut)
    end
    return repeated(name, cut, rectangle, w, h, borders), w, h
  end
  local scale = mode == "FitInside" and math.min(w / cut.w, h / cut.h)
    or mode == "Cover" and math.max(w / cut.w, h / cut.h)
    or 1
  local shown_w, shown_h = cut.w * scale, cut.h * scale
  if mode == "Stretch" then
    shown_w, shown_h = w, h
  elseif mode == "Cover" or mode == "FullSizeCropped" then
    shown_w, shown_h = math.min(shown_w, w), math.min(shown_h, h)
    local kept_w = math.max(1, math.floor(shown_w / scale + 0.5))
    local kept_h = math.max(1, math.floor(shown_h / scale + 0.5))
    cut.x = cut.x + math.floor((cut.w - kept_w) * math.max(0, math.min(type.pivot_x, 1)))
    cut.y = cut.y + math.floor((cut.h - kept_h) * math.max(0, math.min(type.pivot_y, 1)))
    cut.w, cut.h = kept_w, kept_h
  end
  return pictures.of_image(tilesets.name_of(tileset, cut), cut, rectangle), shown_w, shown_h
end

---@param picture ImportPicture
---@param w number as it is shown, in tiles
---@param h number
---@return table
local function scaled(picture, w, h)
  return {
    image = pictures.file(picture),
    scale_x = math.min(w * SPRITE_PIXELS / picture.width, SCALE_LIMIT),
    scale_y = math.min(h * SPRITE_PIXELS / picture.height, SCALE_LIMIT),
  }
end

---@param color integer 0xRRGGBBAA, whose alpha is ignored
---@param alpha number
---@return string
local function with_alpha(color, alpha)
  return ("#%06x%02x"):format(color >> 8, math.floor(255 * alpha + 0.5))
end

---An entity with no tile is a box of its colour.
---@param project LdtkProject
---@param type LdtkEntityType
---@param look { w: integer, h: integer, tile?: ImportNode, color: integer, alpha: number }
---@return table sprite with every field of `sprites.DEFAULTS`
function sprites.of_entity(project, type, look)
  local node, cell, picture, w, h = type.node, project.cell, nil, nil, nil
  if look.tile then
    picture, w, h = fit(type, look.tile, look.w, look.h)
  end
  if not picture then
    local fill = node:text("renderMode", "") == "Tile" and 1 or node:number("fillOpacity", 1, 0, 1)
    local color = with_alpha(look.color, node:flag("hollow", false) and 0 or fill * look.alpha)
    return { color = color, scale_x = 1, scale_y = 1, offset_x = 0, offset_y = 0 }
  end

  -- The picture's pivot is on the box's, and a sprite stands on the middle of the box's bottom.
  local sprite = scaled(picture, w / cell, h / cell)
  sprite.color = with_alpha(0xffffffff, node:number("tileOpacity", 1, 0, 1) * look.alpha)
  sprite.offset_x = (look.w - w) * (type.pivot_x - 0.5) / cell
  sprite.offset_y = (look.h - h) * (1 - type.pivot_y) / cell
  return sprite
end

---The fields of a sprite that are not as in `base`.
---@param sprite table
---@param base table
---@return table
function sprites.difference(sprite, base)
  local different = {}
  for field, value in pairs(sprite) do
    different[field] = value ~= base[field] and value or nil
  end
  return different
end

---@param level LdtkLevel
---@param picture ImportPicture
---@param x number its top left corner, in the level's pixels
---@param y number
---@param w number
---@param h number
local function add_background(level, picture, x, y, w, h)
  local left, bottom = level:to_world(x, y + h)
  local size = { w = math.max(w / level.cell, 0.001), h = math.max(h / level.cell, 0.001) }
  local sprite = sprites.difference(scaled(picture, size.w, size.h), sprites.DEFAULTS)
  sprite.layer = BACKGROUND_LAYER
  table.insert(level.entities, { x = left, y = bottom, size = size, sprite = sprite })
end

---@param level LdtkLevel
---@param whole ImportImageRect
---@param name string
local function repeat_background(level, whole, name)
  local step_x, step_y = whole.w * math.ceil(BLOCK / whole.w), whole.h * math.ceil(BLOCK / whole.h)
  if math.ceil(level.width / step_x) * math.ceil(level.height / step_y) > BLOCK_LIMIT then
    level.node:fail("its background would repeat past the limit of %d pieces", BLOCK_LIMIT)
  end
  for y = 0, level.height - 1, step_y do
    for x = 0, level.width - 1, step_x do
      local w, h = math.min(step_x, level.width - x), math.min(step_y, level.height - y)
      add_background(level, repeated(name, whole, level.node, w, h, NO_BORDERS), x, y, w, h)
    end
  end
end

---An image that is too large for a pack is placed in pieces.
---@param level LdtkLevel
---@param whole ImportImageRect
---@param name string
---@param position ImportNode
local function fit_background(level, whole, name, position)
  local left, top = position:numbers("topLeftPx", 2)
  local scale_x, scale_y = position:numbers("scale", 2)
  local crop_x, crop_y, crop_w, crop_h = position:numbers("cropRect", 4)
  if math.min(scale_x, scale_y) <= 0 or math.max(scale_x, scale_y) > SCALE_LIMIT then
    position:fail("its background's scale must be above 0, and at most %d", SCALE_LIMIT)
  end
  local right = math.min(math.ceil(crop_x + crop_w), whole.w)
  local bottom = math.min(math.ceil(crop_y + crop_h), whole.h)
  for y = math.max(math.floor(crop_y), 0), bottom - 1, pictures.SIDE_LIMIT do
    for x = math.max(math.floor(crop_x), 0), right - 1, pictures.SIDE_LIMIT do
      local w = math.min(right - x, pictures.SIDE_LIMIT)
      local h = math.min(bottom - y, pictures.SIDE_LIMIT)
      local cut = { sheet = whole.sheet, x = x, y = y, w = w, h = h }
      local picture =
        pictures.of_image(("%s_%d_%d_%dx%d"):format(name, x, y, w, h), cut, level.node)
      local across, down = left + (x - crop_x) * scale_x, top + (y - crop_y) * scale_y
      add_background(level, picture, across, down, w * scale_x, h * scale_y)
    end
  end
end

---The names of background images, by their sheets.
---@type table<integer, string>
local background_names = {}

---@param level LdtkLevel
function sprites.add_background(level)
  local node = level.listed
  if not node:get("bgRelPath") then
    return
  end
  local whole, stem = pictures.open(node, "bgRelPath"), node:text("bgRelPath"):gsub("%.%w*$", "")
  background_names[whole.sheet] = background_names[whole.sheet]
    or ("backgrounds/" .. names.slug(stem:match("[^/\\]*$"), "image"))
  if node:get("bgPos") == "Repeat" then
    repeat_background(level, whole, background_names[whole.sheet])
  elseif node:get("__bgPos") then
    fit_background(level, whole, background_names[whole.sheet], assert(node:child("__bgPos")))
  end
end

return sprites
