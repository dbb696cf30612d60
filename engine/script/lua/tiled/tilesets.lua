-- Tilesets, and the tile that a global id stands for.

local Node = require "tiled.node"
local document = require "tiled.document"
local native = require "native"
local properties = require "tiled.properties"
local stable_sort = require "sandbox.stable_sort"

local tilesets = {}

---Of a global id, without its flip bits.
tilesets.ID_MASK = 0x0fffffff

local SLUG_LIMIT = 32

---@class TiledSet
---@field part TiledPart
---@field slug string unique, and safe in a file's name
---@field tiles table<integer, TiledPart> those that it says more about, by id
---@field used table<integer, boolean>
---@field resized? boolean it has been warned of, for an image whose width has changed

---@alias TiledShelf { first: integer, set: TiledSet }[] in the order of their first global ids

---A rectangle of an image that the importer has open.
---@class TiledCut
---@field sheet integer
---@field x integer
---@field y integer
---@field w integer
---@field h integer
---@field key? integer the colour that is see-through, as 0xRRGGBB

---@type table<string, TiledSet>
local by_path = {}

---@type table<string, { sheet: integer, width: integer, height: integer }>
local sheets = {}

---How many times each has been asked for.
---@type table<string, integer>
local slugs = {}

---Of small letters, digits, "-" and nothing else, so that it is safe as a file's name.
---@param name string
---@param otherwise string
---@return string
function tilesets.plain_name(name, otherwise)
  name = name:lower():gsub("[^a-z0-9]+", "-"):sub(1, SLUG_LIMIT):match("^%-?(.-)%-?$")
  return name == "" and otherwise or name
end

---A plain name that nothing else has.
---@param name string
---@param otherwise string
---@return string
function tilesets.slug(name, otherwise)
  local slug = tilesets.plain_name(name, otherwise)
  slugs[slug] = (slugs[slug] or 0) + 1
  return slugs[slug] == 1 and slug or slug .. "--" .. slugs[slug]
end

---@param part TiledPart
---@return TiledSet
local function read_set(part)
  local name = part:text("name", "")
  part.label = "tileset " .. Node.quote(name)
  local set = { part = part, slug = tilesets.slug(name, "tiles"), tiles = {}, used = {} }
  if part:text("image", "") ~= "" then
    part:path("image", "image")
  end
  for _, tile in ipairs(part:children("tiles", "tile")) do
    tile.label = part.label .. ": " .. tile.label
    set.tiles[tile:integer("id", nil, 0, tilesets.ID_MASK)] = tile
    if tile:text("image", "") ~= "" then
      tile:path("image", "image")
    end
  end
  return set
end

---@param parts TiledPart[] each a tileset, or the name of one's file
---@return TiledShelf
function tilesets.read(parts)
  local shelf = {}
  for i, part in ipairs(parts) do
    shelf[i] = { first = part:integer("firstgid", nil, 1, tilesets.ID_MASK) }
    if part:get("source") then
      local path = part:path("source", "tileset")
      local real = native.realpath(path) or path
      by_path[real] = by_path[real] or read_set(document.open(path, "tileset"))
      shelf[i].set = by_path[real]
    else
      shelf[i].set = read_set(part)
    end
  end
  stable_sort(shelf, function(a, b)
    return a.first < b.first
  end)
  return shelf
end

---The whole of a part's `image`.
---@param part TiledPart
---@return TiledCut
function tilesets.image(part)
  local path = part:path("image", "image")
  local real = native.realpath(path) or path
  if not sheets[real] then
    local sheet, why = native.drive("open_image", path)
    sheets[real] = sheet or part:fail("%s: %s", path, why)
  end
  local sheet, key = sheets[real], part:color("transparentcolor")
  return {
    sheet = sheet.sheet,
    x = 0,
    y = 0,
    w = sheet.width,
    h = sheet.height,
    key = key and key >> 8,
  }
end

---@param tile TiledPart of an image collection
---@return TiledCut
local function cut_own(tile)
  local cut = tilesets.image(tile)
  cut.x, cut.y = tile:integer("x", 0, 0, cut.w - 1), tile:integer("y", 0, 0, cut.h - 1)
  cut.w = tile:integer("width", cut.w - cut.x, 1, cut.w - cut.x)
  cut.h = tile:integer("height", cut.h - cut.y, 1, cut.h - cut.y)
  return cut
end

---Ids count along the rows of the image as it was when the tileset was saved. If it has gained or
---lost columns since, each keeps its row and column, as when Tiled offers to adjust the tiles.
---@param set TiledSet
---@param id integer
---@return TiledCut? cut nil if the set has no such tile
function tilesets.cut(set, id)
  local part, tile = set.part, set.tiles[id]
  if tile and tile:text("image", "") ~= "" then
    return cut_own(tile)
  elseif part:text("image", "") == "" then
    return nil
  end
  local cut = tilesets.image(part)
  local w, h = part:integer("tilewidth", nil, 1), part:integer("tileheight", nil, 1)
  local margin, spacing = part:integer("margin", 0, 0), part:integer("spacing", 0, 0)
  local columns = math.max(0, (cut.w - margin + spacing) // (w + spacing))
  local rows = (cut.h - margin + spacing) // (h + spacing)
  local saved_width = part:integer("imagewidth", 0)
  local saved = saved_width > 0 and (saved_width - margin + spacing) // (w + spacing)
    or part:integer("columns", 0)
  saved = saved > 0 and saved or math.max(columns, 1)
  if saved ~= columns and not set.resized then
    set.resized = true
    local text = "its image has %d columns, but had %d when the tileset was saved; each tile keeps "
    part:warn(text .. "its row and column", columns, saved)
  end
  local column, row = id % saved, id // saved
  if column < columns and row < rows then
    cut.x, cut.y = margin + column * (w + spacing), margin + row * (h + spacing)
    cut.w, cut.h = w, h
    return cut
  end
end

---Says, once for each, what a tile in use and its set have that is left out.
---@param set TiledSet
---@param id integer
local function warn_of(set, id)
  local part, tile = set.part, set.tiles[id]
  if not next(set.used) then
    properties.warn(part, properties.of(part))
    if part:text("tilerendersize", "tile") ~= "tile" then
      part:warn("tilerendersize is not supported; its tiles keep their own size")
    end
    if part:text("fillmode", "stretch") ~= "stretch" then
      part:warn("fillmode is not supported; its tile objects are stretched")
    end
  end
  if not set.used[id] and tile and tile:get("objectgroup") then
    tile:warn("collision shapes are left out; the property solid fills the whole tile")
  end
  set.used[id] = true
end

---Tiled still opens a map that uses a tile which has been cropped or removed from its tileset.
---@param shelf TiledShelf
---@param gid integer with its flip bits
---@param user TiledPart blamed if there is no such tile
---@return TiledSet set
---@return integer? id within that set; nil, with a warning, if the set no longer has it
function tilesets.find(shelf, gid, user)
  local global, low, high = gid & tilesets.ID_MASK, 0, #shelf
  while low < high do
    local middle = (low + high + 1) // 2
    if shelf[middle].first <= global then
      low = middle
    else
      high = middle - 1
    end
  end
  if low == 0 then
    user:fail("tile %d is in no tileset", global)
  end
  local set, id = shelf[low].set, global - shelf[low].first
  if not set.used[id] and not tilesets.cut(set, id) then
    user:warn("tile %d is left out, as %s has no id %d", global, set.part.label, id)
    return set, nil
  end
  warn_of(set, id)
  return set, id
end

---@param set TiledSet
---@return number x
---@return number y downward, in pixels
function tilesets.offset(set)
  local offset = set.part:child("tileoffset")
  return offset and offset:number("x", 0) or 0, offset and offset:number("y", 0) or 0
end

return tilesets
