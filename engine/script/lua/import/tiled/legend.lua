-- Turns tile layers into a world's maps, with the tiles that they need and a character for each.

local Node = require "import.node"
local Legend = require "import.legend"
local art = require "import.tiled.art"
local cells = require "import.tiled.cells"
local names = require "import.names"
local properties = require "import.tiled.properties"
local solidity = require "import.tiled.solidity"
local tiles = require "import.tiles"
local tilesets = require "import.tiled.tilesets"

local legend = {}

---The characters of the map's one world.
legend.characters = Legend.new()

---What a cell shows.
---@class TiledCellStyle
---@field picture? ImportPicture
---@field solidity? TiledSolidity
---@field offset_x number in tiles
---@field offset_y number upward

---The style of an empty cell that is solid only because another layer is solid there.
---@type TiledCellStyle
local INVISIBLE = { offset_x = 0, offset_y = 0 }

---By a cell's four bytes.
---@type table<string, TiledCellStyle|false>
local looks = { [cells.EMPTY] = false }

---Tiles whose properties have been warned of.
---@type table<ImportNode, boolean>
local warned = {}

---@param map TiledMap
---@param gid integer
---@param referrer ImportNode
---@return TiledCellStyle|false
local function read_look(map, gid, referrer)
  if gid & tilesets.ID_MASK == 0 then
    return false
  end
  local tileset, id = tilesets.find(map.tileset_list, gid, referrer)
  if not id then
    return false
  end
  local tile, picture = tileset.tiles[id], art.of_tile(tileset, id, gid)
  local class = tile and tile:text("type", tile:text("class", "")) or ""
  local found, x, y = properties.merged(class, tile), tilesets.offset(tileset)
  local own = tile and solidity.take(found, tile, gid)
  if tile and not warned[tile] then
    warned[tile] = true
    properties.warn(tile, found)
    if map.assemblages[names.find("assemblage", class)] then
      tile:warn("in a tile layer it is only a tile; place it as an object to make an entity")
    end
  end
  if math.max(math.abs(x) / map.cell_w, math.abs(y) / map.cell_h) > tiles.OFFSET_LIMIT then
    tileset.node:fail("its tile offset is over the limit of %d cells", tiles.OFFSET_LIMIT)
  end
  if picture.width ~= map.cell_w or picture.height ~= map.cell_h then
    map.overlaps = map.overlaps or picture.width > map.cell_w or picture.height > map.cell_h
  end
  map.overlaps = map.overlaps or x ~= 0 or y ~= 0
  local offset_x, offset_y = x / map.cell_w, -y / map.cell_h
  return { picture = picture, solidity = own, offset_x = offset_x, offset_y = offset_y }
end

---Finds each cell's look, and counts the solid ones.
---@param map TiledMap
---@param layer TiledLayer
function legend.scan_layer(map, layer)
  local solids = 0
  for y, row in ipairs(layer.rows) do
    local x = map.area.x
    for cell in (row:find("[^\0]") and row or ""):gmatch("....") do
      local look = looks[cell]
      if look == nil then
        local label = ("%s: cell %d, %d"):format(layer.node.label, x, map.area.y + y - 1)
        local referrer = Node.new(layer.node.raw, layer.node.file, label)
        look = read_look(map, string.unpack("<I4", cell), referrer)
        looks[cell] = look
      end
      solids, x = look and solidity.in_layer(look.solidity, layer) and solids + 1 or solids, x + 1
    end
  end
  layer.solids = solids
  if solids > 0 and (layer.x ~= 0 or layer.y ~= 0) then
    layer.node:warn("its offset moves its pictures, but not the cells that are solid")
  end
end

---@param map TiledMap
---@param look TiledCellStyle
---@param cell_solidity? TiledSolidity
---@return string
local function key_for(map, look, cell_solidity)
  local name = (look.picture and look.picture.name or "unseen")
    .. (cell_solidity and cell_solidity.suffix or "")
  tiles.define(map.node, {
    name = map.prefix .. name,
    picture = look.picture,
    cell_w = map.cell_w,
    cell_h = map.cell_h,
    offset_x = look.offset_x,
    offset_y = look.offset_y,
    solid = cell_solidity and true,
    one_way = cell_solidity and cell_solidity.one_way,
    slope = cell_solidity and cell_solidity.slope,
  })
  return legend.characters:key(map.prefix .. name)
end

---From a cell's bytes to its character.
---@param key_of fun(look: TiledCellStyle|false): string|false
---@return table<string, string>
local function character_lookup(key_of)
  return setmetatable({}, {
    __index = function(known, cell)
      known[cell] = key_of(looks[cell]) or "."
      return known[cell]
    end,
  })
end

---@param map TiledMap
---@param layer TiledLayer
---@return string[]
function legend.rows(map, layer)
  local rows = {}
  local characters = character_lookup(function(look)
    return look and key_for(map, look, solidity.in_layer(look.solidity, layer))
  end)
  for y, row in ipairs(layer.rows) do
    rows[y] = row:gsub("....", characters)
  end
  return rows
end

---The most solid collision of any layer in row `y`, keyed by each cell's byte offset in the row.
---@param layers TiledLayer[]
---@param y integer
---@return table<integer, TiledSolidity>
local function most_solid(layers, y)
  local found = {}
  for _, layer in ipairs(layers) do
    for at, cell in (layer.solids > 0 and layer.rows[y] or ""):gmatch("()(....)") do
      local look = looks[cell]
      local cell_solidity = look and solidity.in_layer(look.solidity, layer)
      if cell_solidity and not (found[at] and found[at].rank > cell_solidity.rank) then
        found[at] = cell_solidity
      end
    end
  end
  return found
end

---Only the front layer collides, so it is solid wherever any layer is.
---@param map TiledMap
---@param front? TiledLayer
---@param layers TiledLayer[] all the tile layers
---@return string[]
function legend.front_rows(map, front, layers)
  local rows, blank, by_solidity = {}, cells.EMPTY:rep(map.area.w), {}
  for y = 1, map.area.h do
    local solidities, row = most_solid(layers, y), {}
    for at, cell in (front and front.rows[y] or blank):gmatch("()(....)") do
      local cell_solidity = solidities[at]
      by_solidity[cell_solidity or false] = by_solidity[cell_solidity or false]
        or character_lookup(function(look)
          return (look or cell_solidity ~= nil) and key_for(map, look or INVISIBLE, cell_solidity)
        end)
      row[#row + 1] = by_solidity[cell_solidity or false][cell]
    end
    rows[y] = table.concat(row)
  end
  return rows
end

---Even a map with no tiles has a size of cell, which `loam map` looks for in the legend.
---@param map TiledMap
function legend.finish(map)
  if #legend.characters.entries == 0 then
    key_for(map, INVISIBLE, solidity.SOLID)
  end
end

return legend
