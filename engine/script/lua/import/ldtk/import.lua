-- Converts an LDtk project: each level into a world, and its definitions into Loam's.

local Level = require "import.ldtk.level"
local Node = require "import.node"
local attachments = require "import.attachments"
local entities = require "import.ldtk.entities"
local field_types = require "import.ldtk.field_types"
local fields = require "import.ldtk.fields"
local identifiers = require "import.ldtk.identifiers"
local layer_types = require "import.ldtk.layer_types"
local lua_text = require "import.lua_text"
local names = require "import.names"
local native = require "native"
local pictures = require "import.pictures"
local portals = require "import.ldtk.portals"
local sprites = require "import.ldtk.sprites"
local tiles = require "import.tiles"
local tilesets = require "import.ldtk.tilesets"

local import = {}

local LEVEL_LIMIT = 10000

---The depths of the layers next to the main layer of entities, with room for its sprites between.
local BEHIND, IN_FRONT = -10, 60
local DEPTH_LIMIT = 99

---@class LdtkProject
---@field node ImportNode
---@field pack string
---@field name string
---@field prefix string of the names of its art
---@field cell integer pixels in a tile of the world
---@field levels LdtkLevel[]
---@field by_iid table<string, LdtkLevel>
---@field by_identifier table<string, LdtkLevel>
---@field entities table<string, LdtkHolder> by their iids

---@param node ImportNode a whole JSON file
---@return boolean
function import.recognises(node)
  local raw = node.raw
  return (raw.__header__ or raw.jsonVersion or raw.layerInstances) ~= nil
    or node.file:lower():find("%.ldtkl?$") ~= nil
end

---@param node ImportNode
local function check_version(node)
  if node:get("layerInstances") then
    node:fail("this is one level of an LDtk project; import the project's .ldtk file")
  elseif not node:get("jsonVersion") then
    node:fail("this is not an LDtk project, as it has no jsonVersion")
  end
  local version = node:text("jsonVersion")
  if version:find("^0%.") then
    node:fail("it is from LDtk %s; open and save it in LDtk 1.0 or later", Node.shorten(version))
  elseif not version:find("^1%.") then
    node:fail("its version is %s, and this Loam reads those of LDtk 1", Node.quote(version))
  end
end

---A project with several worlds has a folder for each.
---@param project LdtkProject
local function read_levels(project)
  local worlds, world_scope = identifiers.children(project.node, "worlds", "world"), {}
  for _, world in ipairs(worlds[1] and worlds or { project.node }) do
    local folder = worlds[1] and identifiers.name(world, world_scope) .. "/" or ""
    local nodes, scope, previous = identifiers.children(world, "levels", "level"), {}, nil
    if #project.levels + #nodes > LEVEL_LIMIT then
      project.node:fail("it has more than the limit of %d levels", LEVEL_LIMIT)
    end
    for _, node in ipairs(nodes) do
      local level = Level.read(project, node, folder .. identifiers.name(node, scope, 100))
      if previous and world:text("worldLayout", ""):find("^Linear") then
        level.previous, previous.next = previous, level
      end
      project.by_iid[node:text("iid")] = level
      project.by_identifier[node:text("identifier")] = level
      project.levels[#project.levels + 1], previous = level, level
    end
  end
  if not project.levels[1] then
    project.node:fail("it has no levels")
  end
end

---The layer of entities that play happens in: the one with a "player", or else with the most.
---@param project LdtkProject
---@param types LdtkLayerType[]
---@return integer place in `types`; 0 if there is none, as if it were in front of them all
local function main_layer(project, types)
  local weights, best = {}, 0
  for _, level in ipairs(project.levels) do
    for _, layer in ipairs(level.layers) do
      for _, instance in ipairs(layer.instances) do
        local weight = entities.type_of(instance).name == "player" and math.huge or 1
        weights[layer.type] = (weights[layer.type] or 0) + weight
      end
    end
  end
  for i, type in ipairs(types) do
    local is_better = best == 0 or (weights[type] or 0) > (weights[types[best]] or 0)
    best = type.kind == "Entities" and is_better and i or best
  end
  return best
end

---Layers of one depth keep their order, but all their tiles are behind all their sprites. So the
---depth need only change at a layer of entities.
---@param project LdtkProject
---@param types LdtkLayerType[] from the front
---@return table<LdtkLayerType, integer>
local function depths_of(project, types)
  local main, depths = main_layer(project, types), {}
  local depth = BEHIND
  for i = main + 1, #types do
    depth = types[i].kind == "Entities" and depth - 1 or depth
    depths[types[i]] = math.max(depth, -DEPTH_LIMIT)
  end
  depth = IN_FRONT
  for i = main - 1, 1, -1 do
    depths[types[i]] = math.min(depth, DEPTH_LIMIT)
    depth = types[i].kind == "Entities" and depth + 1 or depth
  end
  return setmetatable(depths, {
    __index = function()
      return 0
    end,
  })
end

---Places every entity before any field is read, as a field may refer to one in a later level.
---@param project LdtkProject
---@param depths table<LdtkLayerType, integer>
---@return LdtkHolder[]
local function place_entities(project, depths)
  local holders = {}
  for _, level in ipairs(project.levels) do
    sprites.add_background(level)
    for _, layer in ipairs(level.layers) do
      for _, node in ipairs(layer.instances) do
        holders[#holders + 1] = entities.place(project, level, layer, node, depths[layer.type])
      end
    end
  end
  for _, holder in ipairs(holders) do
    fields.apply(project, holder, holder.type.fields)
  end
  return holders
end

---@param project LdtkProject
---@param level LdtkLevel
---@param set LdtkFieldSet the levels' fields
---@param backdrops table<string, string> gains the colour of its backdrop, by its name
---@return table
local function root_of(project, level, set, backdrops)
  local root = {
    ldtk_level = {
      name = level.listed:text("identifier"),
      id = level.listed:text("iid"),
      depth = level.listed:integer("worldDepth", 0),
      previous = level.previous and level.previous.world,
      next = level.next and level.next.world,
      neighbours = portals.join_neighbours(project, level),
      int_grids = level.int_grids,
    },
  }
  if set.component then
    root[set.component] = {}
  end
  fields.apply(project, { node = level.node, level = level, record = root }, set)
  local scenery, color = names.spell("component", "scenery"), level.node:color("__bgColor")
  root[scenery] = root[scenery] or {}
  if color and not root[scenery].backdrop then
    root[scenery].backdrop = ("%s%06x"):format(project.prefix, color >> 8)
    backdrops[root[scenery].backdrop] = ("#%06x"):format(color >> 8)
  end
  return root
end

---@param level LdtkLevel
---@param root table
---@param depths table<LdtkLayerType, integer>
---@return ImportWorld
local function world_of(level, root, depths)
  local maps = {}
  for _, layer in ipairs(level.layers) do
    for _, map in ipairs(layer.maps) do
      maps[#maps + 1], map.style.depth = map, depths[layer.type]
    end
  end
  return {
    node = level.node,
    name = level.name,
    root = root,
    legend = level.legend,
    rows = level.map:text(level.legend),
    layers = maps,
    entities = level.entities,
  }
end

---@param node ImportNode the whole file
---@param pack string
---@param stem string the file's name, with no extension
---@return ImportResult
function import.convert(node, pack, stem)
  check_version(node)
  local name = names.plain_name(identifiers.snake_case(stem), "project"):gsub("-", "_")
  local project = { node = node, pack = pack, name = name, prefix = name .. "_" }
  project.levels, project.by_iid, project.by_identifier, project.entities = {}, {}, {}, {}
  pictures.folder, attachments.folder = name, name .. "/files"

  local definitions = node:child("defs") or node:fail("defs is missing") --[[@as ImportNode]]
  tilesets.read(definitions)
  field_types.read_enums(definitions)
  local types = layer_types.read(definitions)
  project.cell = layer_types.cell_size(types, node:integer("defaultGridSize", 16, 1, 4096))
  layer_types.define_values(project, types)
  local result = { worlds = {}, definitions = {} }
  for entity, text in pairs(entities.read_types(project, definitions)) do
    result.definitions[name .. "/entities/" .. entity] = text
  end
  local level_fields = identifiers.children(definitions, "levelFields", "level field")
  local set = field_types.read(project, { name = "level", node = node }, level_fields)

  read_levels(project)
  local depths, backdrops = depths_of(project, types), {}
  for _, holder in ipairs(place_entities(project, depths)) do
    if holder.destination then
      portals.join_door(holder)
    end
  end
  for i, level in ipairs(project.levels) do
    result.worlds[i] = world_of(level, root_of(project, level, set, backdrops), depths)
  end

  local shared = { entities.component_text(set) }
  for backdrop, color in native.deterministic.pairs(backdrops) do
    shared[#shared + 1] = lua_text.definition("backdrop", backdrop, { color = color })
  end
  result.definitions[name .. "/levels"] = table.concat(shared)
  result.definitions[name .. "/tiles"] = tiles.text(project.prefix, name)
  result.notes = layer_types.notes()
  return result
end

return import
