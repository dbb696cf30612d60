-- Tilesets, and the rectangles that tiles, entities and fields take from them.

local identifiers = require "import.ldtk.identifiers"
local pictures = require "import.pictures"

local tilesets = {}

---@class LdtkTileset
---@field node ImportNode
---@field name string
---@field size integer of a tile, in pixels
---@field tags table<integer, string[]> the enum values of each tile that has any, by its id
---@field image? ImportImageRect once it has been used

---@type table<integer, LdtkTileset>
local by_uid = {}

---@param node ImportNode
---@return table<integer, string[]>
local function read_tags(node)
  local tags = {}
  for _, tag in ipairs(node:children("enumTags")) do
    local name = identifiers.snake_case(tag:text("enumValueId"))
    local ids = tag:child("tileIds")
    for _, id in ipairs(ids and name ~= "" and ids.raw or {}) do
      tags[id] = tags[id] or {}
      table.insert(tags[id], name)
    end
  end
  return tags
end

---@param definitions ImportNode
function tilesets.read(definitions)
  local scope = {}
  for _, node in ipairs(identifiers.children(definitions, "tilesets", "tileset")) do
    by_uid[node:integer("uid")] = {
      node = node,
      name = identifiers.name(node, scope, 100),
      size = node:integer("tileGridSize", nil, 1, pictures.SIDE_LIMIT),
      tags = read_tags(node),
    }
    if node:children("customData")[1] then
      node:warn("its tiles' custom data is left out; enum tags are imported")
    end
  end
end

---@param referrer ImportNode
---@param key string under which it has the tileset's uid
---@return LdtkTileset
function tilesets.find(referrer, key)
  local uid = referrer:integer(key)
  return by_uid[uid] or referrer:fail("%s: the project has no tileset %d", key, uid)
end

---@param tileset LdtkTileset
---@return ImportImageRect?
local function image_of(tileset)
  local node = tileset.node
  if tileset.image == nil then
    tileset.image = node:get("relPath") and pictures.open(node, "relPath") or false
    if not tileset.image then
      local why = node:get("embedAtlas") and "LDtk's own icons are not in the project"
        or "it has no image"
      node:warn("%s, so its tiles are left out", why)
    end
  end
  return tileset.image or nil
end

---@param tileset LdtkTileset
---@param x integer
---@param y integer
---@param w integer
---@param h integer
---@param referrer ImportNode
---@return ImportImageRect? cut nil, with a warning, if the image lacks it
function tilesets.cut(tileset, x, y, w, h, referrer)
  local image = image_of(tileset)
  if image and x >= 0 and y >= 0 and x + w <= image.w and y + h <= image.h then
    return { sheet = image.sheet, x = x, y = y, w = w, h = h }
  elseif image then
    local text = "a tile is left out, as it is outside the image of %s, which is %d by %d"
    referrer:warn(text, tileset.node.label, image.w, image.h)
  end
end

---Reads what LDtk calls a tileset rectangle.
---@param node ImportNode
---@return ImportImageRect? cut
---@return LdtkTileset tileset
function tilesets.rectangle(node)
  local tileset, x, y = tilesets.find(node, "tilesetUid"), node:integer("x"), node:integer("y")
  local w, h = node:integer("w", nil, 1), node:integer("h", nil, 1)
  return tilesets.cut(tileset, x, y, w, h, node), tileset
end

---A name for a cut's picture, which stays the same as the tileset grows.
---@param tileset LdtkTileset
---@param cut ImportImageRect
---@return string
function tilesets.name_of(tileset, cut)
  local name = ("%s_%d_%d"):format(tileset.name, cut.x, cut.y)
  local is_tile = cut.w == tileset.size and cut.h == tileset.size
  return is_tile and name or ("%s_%dx%d"):format(name, cut.w, cut.h)
end

return tilesets
