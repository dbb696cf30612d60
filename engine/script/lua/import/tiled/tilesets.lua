-- Tilesets, and the tile that a global id stands for.

local Node = require "import.node"
local document = require "import.tiled.document"
local names = require "import.names"
local native = require "native"
local pictures = require "import.pictures"
local properties = require "import.tiled.properties"
local stable_sort = require "sandbox.stable_sort"

local tilesets = {}

---Of a global id, without its flip bits.
tilesets.ID_MASK = 0x0fffffff

---@class TiledTileset
---@field node ImportNode
---@field slug string unique, and safe in a file's name
---@field tiles table<integer, ImportNode> the tiles that have their own element, by id
---@field used table<integer, boolean>
---@field resized? boolean it has been warned of, for an image whose width has changed

---@alias TiledTilesetList { first: integer, tileset: TiledTileset }[] sorted by first global id

---@type table<string, TiledTileset>
local by_path = {}

---@param node ImportNode
---@return TiledTileset
local function read_set(node)
  local name = node:text("name", "")
  node.label = "tileset " .. Node.quote(name)
  local tileset = { node = node, slug = names.slug(name, "tiles"), tiles = {}, used = {} }
  if node:text("image", "") ~= "" then
    node:path("image", "image")
  end
  for _, tile in ipairs(node:children("tiles", "tile")) do
    tile.label = node.label .. ": " .. tile.label
    tileset.tiles[tile:integer("id", nil, 0, tilesets.ID_MASK)] = tile
    if tile:text("image", "") ~= "" then
      tile:path("image", "image")
    end
  end
  return tileset
end

---@param nodes ImportNode[] each a tileset, or the name of one's file
---@return TiledTilesetList
function tilesets.read(nodes)
  local tileset_list = {}
  for i, node in ipairs(nodes) do
    tileset_list[i] = { first = node:integer("firstgid", nil, 1, tilesets.ID_MASK) }
    if node:get("source") then
      local path = node:path("source", "tileset")
      local real = native.realpath(path) or path
      by_path[real] = by_path[real] or read_set(document.open(path, "tileset"))
      tileset_list[i].tileset = by_path[real]
    else
      tileset_list[i].tileset = read_set(node)
    end
  end
  stable_sort(tileset_list, function(a, b)
    return a.first < b.first
  end)
  return tileset_list
end

---The whole of a node's `image`.
---@param node ImportNode
---@return ImportImageRect
function tilesets.image(node)
  local whole, key = pictures.open(node, "image"), node:color("transparentcolor")
  whole.key = key and key >> 8
  return whole
end

---@param tile ImportNode of an image collection
---@return ImportImageRect
local function cut_own(tile)
  local cut = tilesets.image(tile)
  cut.x, cut.y = tile:integer("x", 0, 0, cut.w - 1), tile:integer("y", 0, 0, cut.h - 1)
  cut.w = tile:integer("width", cut.w - cut.x, 1, cut.w - cut.x)
  cut.h = tile:integer("height", cut.h - cut.y, 1, cut.h - cut.y)
  return cut
end

---Ids count along the rows of the image as it was when the tileset was saved. If it has gained or
---lost columns since, each keeps its row and column, as when Tiled offers to adjust the tiles.
---@param tileset TiledTileset
---@param id integer
---@return ImportImageRect? cut nil if the set has no such tile
function tilesets.tile_rect(tileset, id)
  local node, tile = tileset.node, tileset.tiles[id]
  if tile and tile:text("image", "") ~= "" then
    return cut_own(tile)
  elseif node:text("image", "") == "" then
    return nil
  end
  local cut = tilesets.image(node)
  local w, h = node:integer("tilewidth", nil, 1), node:integer("tileheight", nil, 1)
  local margin, spacing = node:integer("margin", 0, 0), node:integer("spacing", 0, 0)
  local columns = math.max(0, (cut.w - margin + spacing) // (w + spacing))
  local rows = (cut.h - margin + spacing) // (h + spacing)
  local saved_width = node:integer("imagewidth", 0)
  local saved = saved_width > 0 and (saved_width - margin + spacing) // (w + spacing)
    or node:integer("columns", 0)
  saved = saved > 0 and saved or math.max(columns, 1)
  if saved ~= columns and not tileset.resized then
    tileset.resized = true
    local text = "its image has %d columns, but had %d when the tileset was saved; each tile keeps "
    node:warn(text .. "its row and column", columns, saved)
  end
  local column, row = id % saved, id // saved
  if column < columns and row < rows then
    cut.x, cut.y = margin + column * (w + spacing), margin + row * (h + spacing)
    cut.w, cut.h = w, h
    return cut
  end
end

---Warns, once for each tile and tileset in use, of features that the importer leaves out.
---@param tileset TiledTileset
---@param id integer
local function warn_of(tileset, id)
  local node, tile = tileset.node, tileset.tiles[id]
  if not next(tileset.used) then
    properties.warn(node, properties.of(node))
    if node:text("tilerendersize", "tile") ~= "tile" then
      node:warn("tilerendersize is not supported; its tiles keep their own size")
    end
    if node:text("fillmode", "stretch") ~= "stretch" then
      node:warn("fillmode is not supported; its tile objects are stretched")
    end
  end
  if not tileset.used[id] and tile and tile:get("objectgroup") then
    tile:warn("collision shapes are left out; the property solid fills the whole tile")
  end
  tileset.used[id] = true
end

---Tiled still opens a map that uses a tile which has been cropped or removed from its tileset.
---@param tileset_list TiledTilesetList
---@param gid integer with its flip bits
---@param referrer ImportNode blamed if there is no such tile
---@return TiledTileset tileset
---@return integer? id within that set; nil, with a warning, if the set no longer has it
function tilesets.find(tileset_list, gid, referrer)
  local global, low, high = gid & tilesets.ID_MASK, 0, #tileset_list
  while low < high do
    local middle = (low + high + 1) // 2
    if tileset_list[middle].first <= global then
      low = middle
    else
      high = middle - 1
    end
  end
  if low == 0 then
    referrer:fail("tile %d is in no tileset", global)
  end
  local tileset, id = tileset_list[low].tileset, global - tileset_list[low].first
  if not tileset.used[id] and not tilesets.tile_rect(tileset, id) then
    referrer:warn("tile %d is left out, as %s has no id %d", global, tileset.node.label, id)
    return tileset, nil
  end
  warn_of(tileset, id)
  return tileset, id
end

---@param tileset TiledTileset
---@return number x
---@return number y downward, in pixels
function tilesets.offset(tileset)
  local offset = tileset.node:child("tileoffset")
  return offset and offset:number("x", 0) or 0, offset and offset:number("y", 0) or 0
end

return tilesets
