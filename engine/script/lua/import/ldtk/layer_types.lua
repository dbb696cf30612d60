-- The project's layer definitions, and the tiles that stand for IntGrid values in a world's `map`.

local identifiers = require "import.ldtk.identifiers"
local names = require "import.names"
local native = require "native"
local pictures = require "import.pictures"
local solidity = require "import.ldtk.solidity"
local tiles = require "import.tiles"

local layer_types = {}

local KINDS = { IntGrid = true, Entities = true, Tiles = true, AutoLayer = true }
local VALUE_LIMIT = 0xffff

---@class LdtkLayerType
---@field node ImportNode
---@field name string
---@field kind "IntGrid"|"Entities"|"Tiles"|"AutoLayer"
---@field grid integer
---@field pivot_x number of its tiles
---@field pivot_y number
---@field values table<integer, LdtkValue> of an IntGrid
---@field has_art? boolean an IntGrid that rules turn into tiles, so its colours are not drawn
---@field blocks? boolean an IntGrid with a value that stops bodies

---What a cell of `map` means: an IntGrid value, or a tile's tag.
---@class LdtkValue
---@field name string its tile's, unless `existing` is used
---@field solidity LdtkSolidity
---@field node ImportNode
---@field identifier? string of an IntGrid value
---@field color? integer
---@field existing? string a tile of the packs that has the value's name, and draws itself
---@field tile? string once it has been used

---@type table<integer, LdtkLayerType>
local by_uid = {}

---The values that were judged by their names.
---@type LdtkValue[]
local judged = {}

---@type table<string, table>?
local loaded_tiles

---@param type LdtkLayerType
---@param is_only boolean no other layer is an IntGrid
local function read_values(type, is_only)
  local groups, seen = {}, {}
  for _, group in ipairs(type.node:children("intGridValuesGroups")) do
    groups[group:integer("uid")] = identifiers.snake_case(group:text("identifier", ""))
  end
  for _, node in ipairs(identifiers.children(type.node, "intGridValues", "value")) do
    local number, identifier = node:integer("value", nil, 1, VALUE_LIMIT), node:get("identifier")
    local word = identifier and identifiers.name(node, seen) or tostring(number)
    local existing = not type.has_art and identifiers.existing("tile", word, node)
    local value = {
      name = type.name .. "_" .. word,
      node = node,
      identifier = identifier,
      color = node:color("color") or 0xffffffff,
      existing = existing and names.spell("tile", existing) or nil,
      solidity = solidity.of_name(word)
        or solidity.of_name(groups[node:integer("groupUid", 0)] or "")
        or solidity.of_name(type.name)
        or is_only and "solid"
        or "not solid",
    }
    type.values[number], type.blocks = value, type.blocks or value.solidity ~= "not solid"
  end
end

---@param node ImportNode
---@param scope table<string, ImportNode>
---@return LdtkLayerType
local function read_type(node, scope)
  if node:number("parallaxFactorX", 0) ~= 0 or node:number("parallaxFactorY", 0) ~= 0 then
    node:warn("parallax is not supported; the layer moves with the map")
  end
  return {
    node = node,
    name = identifiers.name(node, scope, 100),
    kind = node:read("__type", nil, "IntGrid, Entities, Tiles or AutoLayer", function(kind)
      return KINDS[kind] and kind
    end),
    grid = node:integer("gridSize", nil, 1, pictures.SIDE_LIMIT),
    pivot_x = node:number("tilePivotX", 0, 0, 1),
    pivot_y = node:number("tilePivotY", 0, 0, 1),
    values = {},
    has_art = (node:get("tilesetDefUid") or node:get("autoTilesetDefUid")) ~= nil,
  }
end

---@param definitions ImportNode
---@return LdtkLayerType[] types from the front
function layer_types.read(definitions)
  local types, scope, grids = {}, {}, {}
  for i, node in ipairs(identifiers.children(definitions, "layers", "layer")) do
    types[i] = read_type(node, scope)
    by_uid[node:integer("uid")] = types[i]
    grids[#grids + 1] = types[i].kind == "IntGrid" and types[i] or nil
  end
  for _, type in ipairs(types) do
    local source = type.has_art and by_uid[type.node:get("autoSourceLayerDefUid")]
    if source then
      source.has_art = true
    end
  end
  for _, type in ipairs(grids) do
    read_values(type, #grids == 1)
  end
  return types
end

---The pixels in one tile of the world: those of the finest grid that collides.
---@param types LdtkLayerType[]
---@param default integer
---@return integer
function layer_types.cell_size(types, default)
  local finest
  for _, type in ipairs(types) do
    finest = type.blocks and math.min(finest or type.grid, type.grid) or finest
  end
  for _, type in ipairs(types) do
    finest = finest or type.kind ~= "Entities" and type.grid or nil
  end
  return finest or default
end

---@param instance ImportNode
---@return LdtkLayerType
function layer_types.of(instance)
  local uid = instance:integer("layerDefUid")
  return by_uid[uid] or instance:fail("layerDefUid: the project has no layer %d", uid)
end

---The name of a value's tile, which is defined when it is first asked for.
---@param project LdtkProject
---@param value LdtkValue
---@return string
function layer_types.tile_of(project, value)
  if value.tile then
    return value.tile
  end
  local existing = identifiers.existing("tile", value.name, value.node)
  value.existing = value.existing or existing and names.spell("tile", existing)
  value.tile = value.existing or value.name
  if not value.existing then
    judged[#judged + 1] = value
    tiles.define(value.node, {
      name = value.name,
      solid = value.solidity ~= "not solid" or nil,
      one_way = value.solidity == "one-way" or nil,
      cell_w = project.cell,
      cell_h = project.cell,
    })
  end

  -- The pack's own definition or patch has the last word.
  loaded_tiles = loaded_tiles or assert(native.definitions("tile"))
  local loaded = loaded_tiles[names.find("tile", value.tile)]
  if loaded then
    value.solidity = not loaded.solid and "not solid" or loaded.one_way and "one-way" or "solid"
  end
  return value.tile
end

---Every value has a tile, even one that no level uses, since scripts and patches may name it.
---@param project LdtkProject
---@param types LdtkLayerType[]
function layer_types.define_values(project, types)
  for _, type in ipairs(types) do
    for _, value in native.deterministic.pairs(type.values) do
      layer_types.tile_of(project, value)
    end
  end
end

---@return string[] lines that tell the user which tiles stop bodies
function layer_types.notes()
  local lines = {}
  for _, class in ipairs({ "solid", "one-way", "not solid" }) do
    local listed = {}
    for _, value in ipairs(judged) do
      listed[#listed + 1] = value.solidity == class and value.name or nil
    end
    lines[#lines + 1] = listed[1]
      and ("Tiles that are %s: %s"):format(class, table.concat(listed, ", "))
  end
  return lines
end

return layer_types
