-- What `loam import` refuses of an LDtk project, or leaves out. It says where and why.

local maps = require "maps"
local projects = require "ldtk_projects"
local support = require "support"
local case, has, equal = support.case, support.has, support.equal
local project, level, layer = projects.project, projects.level, projects.layer
local layer_type, tile, NULL = projects.layer_type, projects.tile, projects.NULL

local function refuses(contents, ...)
  projects.game('assemblage "guard" { size = {} }')
  support.write("castle.ldtk", type(contents) == "string" and contents or projects.json(contents))
  support.refused_promptly({ "import", "castle.ldtk", "-o", "keep" }, ...)
  equal(support.shell("ls -A keep"), "pack.lua\nscripts")
end

local function with_tiles(list)
  local definitions = { layers = { layer_type("Art", "Tiles") } }
  return project(definitions, { level("Yard", { layer("Art", { gridTiles = list }) }) })
end

local function with_field(field, value)
  local guard = projects.entity("Guard", "a", 8, 0, { [field.identifier] = value })
  return project({
    layers = { layer_type("Things", "Entities") },
    entities = { projects.entity_type("Guard", { field }) },
  }, { level("Yard", { layer("Things", { entityInstances = { guard } }) }) })
end

case("a file that is no whole project is named as what it is", function()
  refuses("", "castle.ldtk:1: the file is empty")
  refuses("\xff\xfe{\0", "castle.ldtk:1: it is not JSON in UTF-8")
  refuses(projects.json(with_tiles({})):sub(1, -30), "the file ends too soon; was it cut short?")
  refuses({ frames = 1 }, "castle.ldtk: this is not an LDtk project")
  refuses(level("Yard", {}), "this is one level of an LDtk project")
  refuses(project({}, {}, { jsonVersion = "0.9.3" }), "it is from LDtk 0.9.3; open and save it")
  refuses(project({}, {}), "castle.ldtk: it has no levels")
end)

case("a file that the project needs is named, with what needs it", function()
  refuses(with_tiles({ tile(0, 0, 0, 0) }), 'castle.ldtk: tileset "Sheet": its image is missing')
  local split = project({}, { level("Yard", NULL, { externalRelPath = "castle/Yard.ldtkl" }) })
  refuses(split, 'level "Yard": its level file is missing: there is no file "castle/Yard.ldtkl"')
  support.write("castle/Yard.ldtkl", '{\n"layerInstances": [')
  refuses(split, "castle/Yard.ldtkl:2: the file ends too soon")
end)

case("a wrong value is named, with its level, layer and entity", function()
  local place = 'castle.ldtk: level "Yard": layer "Things": entity "Guard" at 8, 0: field '
  local field = projects.field_type
  refuses(with_field(field("rank", "Int"), "high"), place .. '"rank": __value: expected a whole')
  refuses(with_field(field("size_w", "Float"), -1), place .. '"size_w": size.w: ')
  refuses(with_tiles({ { px = { 1 } } }), 'layer "Art": px: expected a list of 2 numbers')
  local walls = { layers = { projects.int_grid_type("Walls", { "wall" }) } }
  refuses(
    project(walls, { level("Yard", { projects.int_grid("Walls", "11 11", { __cHei = 3 }) }) }),
    'layer "Walls": intGridCsv has 4 cells, but its size needs 6'
  )
  refuses(
    project({}, { level("BigHall", {}), level("Big_hall", {}) }),
    'level "Big_hall": it would be named "big_hall", as level "BigHall" is'
  )
end)

case("absurd sizes are refused", function()
  maps.image("sheet.png", 32, 32)
  local pile, vast, many = {}, {}, {}
  for i = 1, 257 do
    pile[i], vast[i] = tile(0, 0, 0, 0), level("L" .. i, {}, { pxWid = 32000, pxHei = 32000 })
  end
  for i = 1, 10001 do
    many[i] = { uid = i }
  end
  refuses(with_tiles(pile), 'layer "Art": its tiles are stacked over the limit of 256 high')
  refuses(project({}, { level("Yard", {}, { pxWid = 1 << 24 }) }), "it is 2097152 by 3 cells")
  refuses(project({}, vast), "the levels' layers have over 256000000 cells in all")
  refuses(project({}, many), "it has more than the limit of 10000 levels")
end)

case("what cannot be imported is left out with a warning", function()
  maps.image("sheet.png", 32, 32)
  local whole = with_tiles({ tile(0, 0, 32, 0) })
  local icons = projects.tileset("Icons", 16, { relPath = NULL, embedAtlas = "LdtkIcons" })
  local look = { renderMode = "Tile", tileRect = projects.rectangle("Icons", 0, 0, 16, 16) }
  whole.defs.tilesets[2], whole.defs.layers[1].parallaxFactorX = icons, 0.5
  local fields = { projects.field_type("size_w", "Bool") }
  whole.defs.entities = { projects.entity_type("Bat", fields, look) }
  local _, warnings = projects.import(whole)
  has(warnings, 'layer "Art": warning: a tile is left out, as it is outside the image of tileset')
  has(warnings, "tileset \"Icons\": warning: LDtk's own icons are not in the project")
  has(warnings, 'layer "Art": warning: parallax is not supported')
  has(warnings, 'field "size_w": warning: it does not set size.w, whose type is number')
end)

support.main()
