-- Writes the pack. If any of that fails, or the pack doesn't load, all that was written is removed.

local art = require "tiled.art"
local attachments = require "tiled.attachments"
local files = require "files"
local legend = require "tiled.legend"
local native = require "native"
local serialize = require "serialize"
local world_names = require "world_names"

local output = {}

local FILE_LIMIT_MB = 64
local USUAL_CELL = 16

---Nine decimals place a thing well within a pixel, and keep 0.1 + 0.2 readable.
---@param number number
---@return string
local function coordinate(number)
  return serialize.value(tonumber(("%.9f"):format(number)) + 0.0)
end

---Formats each field as "key = value", skipping nil fields.
---@param keys string[] in their order
---@param fields table
---@return string[]
local function assignments(keys, fields)
  local parts = {}
  for _, key in ipairs(keys) do
    parts[#parts + 1] = fields[key] ~= nil
        and serialize.key(key) .. " = " .. serialize.value(fields[key])
      or nil
  end
  return parts
end

---@param kind string
---@param name string
---@param keys string[]
---@param fields table
---@return string
local function definition(kind, name, keys, fields)
  local head, parts = kind .. " " .. serialize.value(name), assignments(keys, fields)
  local line = ("%s { %s }\n"):format(head, table.concat(parts, ", "))
  return #line <= 100 and line or ("%s {\n  %s,\n}\n"):format(head, table.concat(parts, ",\n  "))
end

---@param map TiledMap
---@return string
local function tiles_text(map)
  local lines = {}
  for _, picture in ipairs(art.pictures) do
    if picture.animated then
      local fields = { image = art.file(picture), fps = picture.fps }
      fields.frames = picture.fps and picture.count
      if picture.stops then
        fields.loop = false
      end
      local keys = { "image", "frames", "fps", "loop" }
      lines[#lines + 1] = definition("animation", map.prefix .. picture.name, keys, fields)
    end
  end
  lines[#lines + 1] = #lines > 0 and "\n" or nil
  local keys = {
    "image",
    "animation",
    "color",
    "solid",
    "one_way",
    "slope",
    "cell_w",
    "cell_h",
    "offset_x",
    "offset_y",
    "category",
  }
  for _, tile in ipairs(legend.tiles) do
    local look, picture = tile.look, tile.look.picture
    lines[#lines + 1] = definition("tile", map.prefix .. tile.name, keys, {
      image = picture and not picture.animated and art.file(picture) or nil,
      animation = picture and picture.animated and map.prefix .. picture.name or nil,
      color = not picture and "#00000000" or nil,
      solid = tile.solidity and true,
      one_way = tile.solidity and tile.solidity.one_way,
      slope = tile.solidity and tile.solidity.slope,
      cell_w = map.cell_w ~= USUAL_CELL and map.cell_w or nil,
      cell_h = map.cell_h ~= USUAL_CELL and map.cell_h or nil,
      offset_x = look.offset_x ~= 0 and look.offset_x or nil,
      offset_y = look.offset_y ~= 0 and look.offset_y or nil,
      category = map.pack,
    })
  end
  return table.concat(lines)
end

---@param rows string[]
---@param indent string
---@return string
local function map_text(rows, indent)
  local inner = "\n  " .. indent
  return indent .. "map = [[" .. inner .. table.concat(rows, inner) .. "\n" .. indent .. "]],"
end

---@param entity table
---@return string
local function entity_text(entity)
  local parts, keys = { entity[1] and serialize.value(entity[1]) }, {}
  parts[#parts + 1] = ("x = %s, y = %s"):format(coordinate(entity.x), coordinate(entity.y))
  for key in native.deterministic.pairs(entity) do
    keys[#keys + 1] = key ~= 1 and key ~= "x" and key ~= "y" and key or nil
  end
  table.move(assignments(keys, entity), 1, #keys, #parts + 1, parts)
  return "    { " .. table.concat(parts, ", ") .. " },"
end

---@class TiledWorld
---@field name string
---@field game? string
---@field depends string[]
---@field origin integer[]
---@field rows string[]
---@field layers { rows: string[], style: table }[]
---@field entities table[]

---@param map TiledMap
---@param world TiledWorld
---@return string
local function world_text(map, world)
  local lines = { "return {", ("  format = %d,"):format(world_names.FORMAT) }
  for _, line in ipairs(assignments({ "game", "origin" }, world)) do
    lines[#lines + 1] = "  " .. line .. ","
  end
  lines[#lines + 1] = "  legend = {"
  for _, tile in ipairs(legend.tiles) do
    local entry = serialize.value({ tile = map.prefix .. tile.name })
    lines[#lines + 1] = ("    %s = %s,"):format(serialize.key(tile.key), entry)
  end
  lines[#lines + 1] = "  },\n" .. map_text(world.rows, "  ")
  lines[#lines + 1] = world.layers[1] and "  layers = {"
  for _, layer in ipairs(world.layers) do
    local keys = { "name", "depth", "color", "offset_x", "offset_y", "visible" }
    local style = table.concat(assignments(keys, layer.style), ",\n      ")
    lines[#lines + 1] = "    {\n      " .. style .. ",\n" .. map_text(layer.rows, "      ")
    lines[#lines + 1] = "    },"
  end
  lines[#lines + 1] = world.layers[1] and "  },"
  lines[#lines + 1] = world.entities[1] and "  entities = {"
  for _, entity in ipairs(world.entities) do
    lines[#lines + 1] = entity_text(entity)
  end
  lines[#lines + 1] = world.entities[1] and "  },"
  lines[#lines + 1] = "}\n"
  return table.concat(lines, "\n")
end

---Makes the folders above a new file, and lists all that is new in `made`.
---@param path string
---@param made string[]
---@return string path
local function prepare(path, made)
  for slash in path:gmatch(".()/") do
    local folder = path:sub(1, slash - 1)
    if files.mode(folder) ~= "directory" then
      files.make_folder(folder)
      made[#made + 1] = folder
    end
  end
  if files.mode(path) then
    error(path .. ": this is there already; name a new or an empty folder", 0)
  end
  made[#made + 1] = path
  return path
end

---@param verb string
---@param argument any
local function drive_or_raise(verb, argument)
  local _, problem = native.drive(verb, argument)
  if problem then
    error(problem, 0)
  end
end

---@param map TiledMap
---@param world TiledWorld
---@param folder string
---@return string path of the world file
function output.write(map, world, folder)
  local text, made = world_text(map, world), {}
  if #text > FILE_LIMIT_MB << 20 then
    map.node:fail("its world file would be larger than the limit of %d MB", FILE_LIMIT_MB)
  end
  local manifest = { name = map.pack, version = "1.0", api = 1, depends = world.depends }
  local fields =
    table.concat(assignments({ "name", "version", "api", "depends" }, manifest), ",\n  ")
  local path = ("%s/worlds/%s.lua"):format(folder, world.name)
  local written, problem = pcall(function()
    files.write(prepare(folder .. "/pack.lua", made), "return {\n  " .. fields .. ",\n}\n")
    files.write(prepare(folder .. "/assemblages/tiles.lua", made), tiles_text(map))
    files.write(prepare(path, made), text)
    for _, picture in ipairs(art.pictures) do
      local file = prepare(folder .. "/assets/" .. art.file(picture), made)
      drive_or_raise("write_image", { picture = picture, path = file })
    end
    for _, copy in ipairs(attachments.copies) do
      local bytes, why = files.read({ path = copy.source, shown = copy.source })
      files.write(prepare(folder .. "/assets/" .. copy.name, made), bytes or error(why, 0))
    end
    drive_or_raise("check_pack", folder .. "/")
  end)
  if not written then
    for i = #made, 1, -1 do
      os.remove(made[i])
    end
    error(problem, 0)
  end
  return path
end

return output
