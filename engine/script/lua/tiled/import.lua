-- `loam import`: reads a whole Tiled map, and only then writes it as a pack. One Lua state makes
-- one import, so the modules beside this keep what they find.

local Node = require "tiled.node"
local art = require "tiled.art"
local cells = require "tiled.cells"
local classes = require "tiled.classes"
local discover = require "packs.discover"
local document = require "tiled.document"
local entities = require "tiled.entities"
local files = require "files"
local layers = require "tiled.layers"
local legend = require "tiled.legend"
local loader = require "packs.loader"
local names = require "tiled.names"
local native = require "native"
local new_pack = require "tools.new_pack"
local output = require "tiled.output"
local properties = require "tiled.properties"
local tilesets = require "tiled.tilesets"

local import = {}

local OFFSET_LIMIT = 1000000

---@class TiledImportRequest
---@field data string the engine's data folder
---@field map string
---@field folder string
---@field game? string as it was typed
---@field mods string[] as they were typed
---@field loaded { name: string }[]

---@class TiledMap
---@field node TiledNode
---@field pack string the name of the new pack
---@field prefix string of its definitions' names
---@field cell_w integer
---@field cell_h integer
---@field tileset_list TiledTilesetList
---@field area TiledArea
---@field floor integer the world's y of the top of Tiled's row 0
---@field assemblages table<string, table> by canonical name
---@field overlaps? boolean some tile reaches past its cell

---@param data string
---@return string?
function import.first_game(data)
  for _, name in ipairs(discover.bundled_names(data)) do
    if name ~= "core" and name ~= "editor" then
      return name
    end
  end
end

---@param request TiledImportRequest
---@return TiledMap
local function open(request)
  local pack = new_pack.choose_name(request)
  for _, other in ipairs(request.loaded) do
    if other.name == pack then
      error(
        ('%s: there is a pack named "%s" already; choose another'):format(request.folder, pack),
        0
      )
    end
  end
  local node = document.open(request.map, "map")
  local orientation = node:text("orientation")
  if orientation ~= "orthogonal" then
    node:fail("the orientation %s is not supported; only orthogonal is", Node.quote(orientation))
  end
  names.open(pack, request.loaded)
  classes.read(node)
  properties.warn(node, properties.of(node))
  if node:color("backgroundcolor") then
    node:warn("the background colour is left out")
  end
  return {
    node = node,
    pack = pack,
    prefix = pack .. "_",
    cell_w = node:integer("tilewidth", nil, 1, art.SIDE_LIMIT),
    cell_h = node:integer("tileheight", nil, 1, art.SIDE_LIMIT),
    tileset_list = tilesets.read(node:children("tilesets")),
    assemblages = assert(native.definitions("assemblage")),
  }
end

---Chooses the layer to become the world's `map`: the one with the most solid cells, among the
---visible tile layers with no offset or tint.
---@param list TiledLayer[]
---@return integer place 0 if no layer qualifies
local function choose_front(list)
  local best = 0
  for i, layer in ipairs(list) do
    local plain = layer.visible and layer.x == 0 and layer.y == 0 and not art.tint(layer.color)
    if layer.type == "tilelayer" and plain and (best == 0 or layer.solids > list[best].solids) then
      best = i
    end
  end
  return best
end

---@param map TiledMap
---@param layer TiledLayer
---@return table
local function style_of(map, layer)
  local x, y = layer.x / map.cell_w, -layer.y / map.cell_h
  if math.max(math.abs(x), math.abs(y)) > OFFSET_LIMIT then
    layer.node:fail("its offset is over the limit of %d cells", OFFSET_LIMIT)
  end
  local style = { name = layer.name, depth = layer.depth, color = art.tint(layer.color) }
  style.offset_x, style.offset_y = x ~= 0 and x or nil, y ~= 0 and y or nil
  if not layer.visible then
    style.visible = false
  end
  return style
end

---@param map TiledMap
---@return TiledWorld
local function convert(map)
  local list, tiled = layers.read(map.node), {}
  for _, layer in ipairs(list) do
    tiled[#tiled + 1] = layer.type == "tilelayer" and layer or nil
  end
  map.area = cells.read(map.node, tiled)

  -- An infinite map has no last row, and its things should stay put as it grows.
  map.floor = map.node:flag("infinite", false) and 0 or map.area.y + map.area.h
  local readers = {
    tilelayer = legend.scan_layer,
    objectgroup = entities.read_group,
    imagelayer = entities.read_image,
  }
  for _, layer in ipairs(list) do
    readers[layer.type](map, layer)
  end
  local render_order = map.node:text("renderorder", "right-down")
  if map.overlaps and render_order ~= "right-down" then
    map.node:warn(
      "the render order %s is not supported; it is right-down",
      Node.quote(render_order)
    )
  end

  local front = choose_front(list)
  layers.stack(list, front)
  local world = {
    origin = { map.area.x, map.floor - map.area.y - map.area.h },
    rows = legend.front_rows(map, list[front], tiled),
    layers = {},
    entities = entities.finish(map),
  }
  for _, layer in ipairs(tiled) do
    if layer ~= list[front] then
      table.insert(world.layers, { rows = legend.rows(map, layer), style = style_of(map, layer) })
    end
  end
  legend.finish(map)
  return world
end

---@param request TiledImportRequest
---@param game? string
---@return string[] depends
---@return string options that load them
local function dependencies(request, game)
  local depends, listed, options = { game }, { [game or "core"] = true }, ""
  if request.game and not discover.bundled(request.data, request.game) then
    options = " --game " .. new_pack.shell_word(request.game)
  end
  for _, typed in ipairs(request.mods) do
    local name = assert(discover.locate(request.data, typed)).pack.name
    depends[#depends + 1], listed[name] = not listed[name] and name or nil, true
    options = options .. " --mod " .. new_pack.shell_word(typed)
  end
  return depends, options
end

---@param request TiledImportRequest
function import.run(request)
  request.folder = request.folder:match("^(.-[^/])/*$") or request.folder
  local map = open(request)
  local world = convert(map)
  if Node.has_errors then
    return
  end
  local options
  world.name = tilesets.plain_name(select(2, files.split(request.map)):match("^[^.]*"), "map")
  world.game = loader.game ~= "core" and loader.game or nil
  world.depends, options = dependencies(request, world.game)
  local path = output.write(map, world, request.folder)
  Node.print_warnings()
  local text = "Wrote a pack in %s. Try:\n  loam play %s%s\n"
  io.stdout:write(text:format(request.folder, new_pack.shell_word(path), options))
end

return import
