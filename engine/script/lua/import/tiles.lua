-- The `tile` definitions of the pack, and the animations that they need.

local lua_text = require "import.lua_text"
local pictures = require "import.pictures"

local tiles = {}

---How far a tile's picture may be from its cell, in cells.
tiles.OFFSET_LIMIT = 256

local COUNT_LIMIT = 65000
local USUAL_CELL = 16
local INVISIBLE = "#00000000"

local ANIMATION_KEYS = { "image", "frames", "fps", "loop" }
local TILE_KEYS = { "image", "animation", "color", "solid", "one_way", "slope", "cell_w", "cell_h" }

---@class ImportTile
---@field name string
---@field picture? ImportPicture
---@field color? string a tile with neither this nor a picture is invisible
---@field cell_w integer
---@field cell_h integer
---@field offset_x? number in tiles
---@field offset_y? number upward
---@field solid? boolean
---@field one_way? boolean
---@field slope? { left: number, right: number }

---In the order that they were first used, and also by name.
---@type table<integer|string, ImportTile>
local defined = {}

---Does nothing if there is a tile of that name already.
---@param node ImportNode blamed if there are too many
---@param tile ImportTile
function tiles.define(node, tile)
  if defined[tile.name] then
    return
  elseif #defined == COUNT_LIMIT then
    node:fail("it uses more than the limit of %d different tiles", COUNT_LIMIT)
  end
  defined[#defined + 1], defined[tile.name] = tile, tile

  -- A tile's `image` must be a cell in size, but its `animation` may be of any size.
  local picture = tile.picture
  if picture and (picture.width ~= tile.cell_w or picture.height ~= tile.cell_h) then
    picture.animated = true
  end
end

---@param prefix string of the animations' names
---@param category string
---@return string
function tiles.text(prefix, category)
  local lines = {}
  for _, picture in ipairs(pictures.all) do
    if picture.animated then
      local fields = { image = pictures.file(picture), fps = picture.fps }
      fields.frames = picture.fps and picture.count
      if picture.stops then
        fields.loop = false
      end
      local name = prefix .. picture.name
      lines[#lines + 1] = lua_text.definition("animation", name, fields, ANIMATION_KEYS)
    end
  end
  lines[#lines + 1] = #lines > 0 and "\n" or nil
  for _, tile in ipairs(defined) do
    local picture = tile.picture
    lines[#lines + 1] = lua_text.definition("tile", tile.name, {
      image = picture and not picture.animated and pictures.file(picture) or nil,
      animation = picture and picture.animated and prefix .. picture.name or nil,
      color = tile.color or not picture and INVISIBLE or nil,
      solid = tile.solid,
      one_way = tile.one_way,
      slope = tile.slope,
      cell_w = tile.cell_w ~= USUAL_CELL and tile.cell_w or nil,
      cell_h = tile.cell_h ~= USUAL_CELL and tile.cell_h or nil,
      offset_x = tile.offset_x ~= 0 and tile.offset_x or nil,
      offset_y = tile.offset_y ~= 0 and tile.offset_y or nil,
      category = category,
    }, TILE_KEYS)
  end
  return table.concat(lines)
end

return tiles
