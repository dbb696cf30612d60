-- Writes LDtk projects, in the layout of LDtk 1.5. Definitions and instances are matched by their
-- identifiers, which stand in for uids until the project is written.

local support = require "support"

local projects = {}

projects.NULL = setmetatable({}, { __name = "null" })

local NULL = projects.NULL

function projects.json(value)
  if value == NULL then
    return "null"
  elseif type(value) == "string" then
    return '"'
      .. value:gsub('[%c"\\]', function(character)
        return ("\\u%04x"):format(character:byte())
      end)
      .. '"'
  elseif type(value) ~= "table" then
    return tostring(value)
  end
  local parts, is_list = {}, value[1] ~= nil or next(value) == nil
  for key, item in pairs(value) do
    parts[#parts + 1] = (is_list and "" or projects.json(key) .. ": ") .. projects.json(item)
  end
  if is_list then
    return "[" .. table.concat(parts, ",") .. "]"
  end
  table.sort(parts)
  return "{\n\t" .. table.concat(parts, ",\n\t") .. "\n}"
end

local uids, uid_count = {}, 0

function projects.uid(identifier)
  if not uids[identifier] then
    uid_count = uid_count + 1
    uids[identifier] = uid_count
  end
  return uids[identifier]
end

local uid = projects.uid

local function with(record, changes)
  for key, value in pairs(changes or {}) do
    record[key] = value
  end
  return record
end

local function definition(identifier, record, changes)
  return with(with(record, { identifier = identifier, uid = uid(identifier) }), changes)
end

-- Cut from "sheet.png", unless `changes` has another relPath.
function projects.tileset(identifier, size, changes)
  return definition(identifier, { tileGridSize = size, relPath = "sheet.png" }, changes)
end

function projects.rectangle(tileset, x, y, w, h)
  return { tilesetUid = uid(tileset), x = x, y = y, w = w, h = h }
end

function projects.layer_type(identifier, kind, changes)
  return definition(identifier, { __type = kind, gridSize = 8, tilesetDefUid = NULL }, changes)
end

-- Its values count from 1, and are red, green, blue and then white.
function projects.int_grid_type(identifier, names, changes)
  local values, colors = {}, { "#FF0000", "#00FF00", "#0000FF" }
  for i, name in ipairs(names) do
    values[i] = { value = i, identifier = name, color = colors[i] or "#FFFFFF", groupUid = 0 }
  end
  return projects.layer_type(identifier, "IntGrid", with({ intGridValues = values }, changes))
end

function projects.field_type(identifier, type, changes)
  local record = { __type = type, canBeNull = true, defaultOverride = NULL, doc = NULL }
  return definition(identifier, with(record, { allowOutOfLevelRef = true }), changes)
end

function projects.entity_type(identifier, fields, changes)
  local record = { width = 8, height = 8, pivotX = 0, pivotY = 0, color = "#FF00FF", tags = {} }
  return definition(identifier, with(record, { fieldDefs = fields or {} }), changes)
end

-- From their identifiers to their values.
function projects.fields(values)
  local list = {}
  for identifier, value in pairs(values or {}) do
    list[#list + 1] = { __identifier = identifier, defUid = uid(identifier), __value = value }
  end
  return list
end

function projects.entity(identifier, iid, x, y, values, changes)
  local record = { __identifier = identifier, defUid = uid(identifier), iid = iid, px = { x, y } }
  return with(with(record, { fieldInstances = projects.fields(values), __tile = NULL }), changes)
end

function projects.tile(x, y, source_x, source_y, changes)
  return with({ px = { x, y }, src = { source_x, source_y }, f = 0, t = 0, a = 1 }, changes)
end

function projects.layer(identifier, changes)
  return with({
    __identifier = identifier,
    layerDefUid = uid(identifier),
    __gridSize = 8,
    __opacity = 1,
    __pxTotalOffsetX = 0,
    __pxTotalOffsetY = 0,
    __tilesetDefUid = uid("Sheet"),
    visible = true,
    intGridCsv = {},
    autoLayerTiles = {},
    gridTiles = {},
    entityInstances = {},
  }, changes)
end

-- `rows` is words of digits, with a dot for 0.
function projects.int_grid(identifier, rows, changes)
  local cells, width = {}, #rows:match("%S+")
  for digit in rows:gmatch("%S") do
    cells[#cells + 1] = tonumber(digit) or 0
  end
  local record = { intGridCsv = cells, __cWid = width, __cHei = #cells // width }
  return projects.layer(identifier, with(record, changes))
end

-- Of 4 by 3 cells. Its layers are from the front.
function projects.level(identifier, layers, changes)
  return with({
    identifier = identifier,
    iid = "iid-" .. identifier,
    pxWid = 32,
    pxHei = 24,
    worldX = 0,
    worldY = 0,
    __bgColor = "#102030",
    bgRelPath = NULL,
    externalRelPath = NULL,
    __neighbours = {},
    fieldInstances = {},
    layerInstances = layers,
  }, changes)
end

function projects.project(definitions, levels, changes)
  return with({
    __header__ = { fileType = "LDtk Project JSON" },
    jsonVersion = "1.5.3",
    defaultGridSize = 8,
    worldLayout = "Free",
    defs = with({ tilesets = { projects.tileset("Sheet", 8) }, layers = {} }, definitions),
    levels = levels,
    worlds = {},
  }, changes)
end

-- The pack "keep", a game seen from above, with more Lua if it is given.
function projects.game(lua)
  support.files({
    ["keep/pack.lua"] = "return {}",
    ["keep/scripts/game.lua"] = 'game "keep" { gravity = 0 }\n' .. (lua or ""),
  })
end

-- Imports it into "keep" as "castle.ldtk", and gives the output and the warnings.
function projects.import(project)
  support.write("castle.ldtk", projects.json(project))
  if not support.read("keep/pack.lua") then
    projects.game()
  end
  return support.run(0, { "import", "castle.ldtk", "-o", "keep" })
end

-- Runs the body of a scenario in an imported world.
function projects.play(world, body)
  local scenario = 'local ldtk = require "core:ldtk"\n'
    .. 'scenario "imported" { world = %q, run = function(t)\n%s\nend }'
  support.write("keep/tests/imported.lua", scenario:format(world, body))
  support.has(support.run(0, { "test", "keep" }), "1 passed, 0 failed")
end

return projects
