-- `loam import` on maps as a real project has them: with classes, files that properties name, and
-- tilesets whose images have changed since.

local lfs = require "lfs"
local maps = require "maps"
local support = require "support"
local case, has, equal = support.case, support.has, support.equal
local write, tmx, layer, sheet = support.write, maps.tmx, maps.layer, maps.sheet

local CELLS = "1,2,3,4, 5,0,7,8, 9,10,11,16"
local CLEAR = "#00000000"

local function objects(text)
  return '<objectgroup name="o" draworder="index">' .. text .. "</objectgroup>"
end

local function json(object)
  return '{"orientation":"orthogonal","width":4,"height":3,"tilewidth":8,"tileheight":8,'
    .. ('"layers":[{"type":"objectgroup","name":"o","objects":[%s]}]}'):format(object)
end

local function refuses(path, ...)
  support.refused({ "import", path, "-o", "new" }, ...)
  equal(lfs.attributes("new", "mode"), nil)
end

local function warnings_of(path, ...)
  return (select(2, maps.import(path, ...)))
end

case("a tile that its tileset has lost is left out of cells, objects and animations", function()
  maps.image("sheet.png", 32, 24)
  local frames = '<tile id="0"><animation><frame tileid="15" duration="100"/>'
    .. '<frame tileid="0" duration="100"/><frame tileid="1" duration="100"/></animation></tile>'
  local placed = '<object id="1" gid="14" x="24" y="24" width="8" height="8"/>'
    .. '<object id="2" gid="14" type="key" x="8" y="16" width="8" height="8"/>'
  write("map.tmx", tmx(sheet(frames) .. layer("a", CELLS) .. objects(placed)))
  local warnings = maps.draw("map.tmx")
  has(warnings, 'cell 3, 2: warning: tile 16 is left out, as tileset "sheet" has no id 15')
  has(warnings, "object 1: warning: tile 14 is left out")
  has(warnings, "its frame, tile 15, is not in the tileset")
  equal(maps.pixel("loam.png", 28, 20), CLEAR)
  equal(maps.pixel("loam.png", 20, 20), maps.pixel("sheet.png", 20, 20))
  has(support.read("out/assemblages/tiles.lua"), "frames = 2, fps = 10")
  maps.play('t:equal(world.find("key")[1].position.y, 1)')
end)

case("tiles keep their rows and columns when their image is widened or narrowed", function()
  maps.image("sheet.png", 32, 32)
  write("map.tmx", tmx(sheet() .. layer("a", CELLS)))
  equal(maps.draw("map.tmx"), "")
  os.rename("loam.png", "before.png")
  maps.tiled("tiled", "--export-map", "json", "map.tmx", "map.tmj")
  local counted = sheet():gsub(' width="32"', ""):gsub("name", 'columns="4" name')
  write("columns.tmx", tmx(counted .. layer("a", CELLS)))
  for _, path in ipairs({ "map.tmx", "map.tmj", "columns.tmx" }) do
    maps.image("sheet.png", 48, 32)
    has(maps.draw(path), 'tileset "sheet": warning: its image has 6 columns, but had 4')
    equal(maps.difference("loam.png", "before.png"), 0)
    maps.image("sheet.png", 24, 32)
    has(maps.draw(path), "tile 4 is left out")
    equal(maps.pixel("loam.png", 28, 4), CLEAR)
    equal(maps.pixel("loam.png", 20, 20), maps.pixel("before.png", 20, 20))
  end
end)

case("an image layer repeats from its offset, both ways, to cover the map", function()
  maps.image("sheet.png", 32, 32)
  maps.image("sky.png", 7, 5)
  for _, repeats in ipairs({ 'repeatx="1"', 'repeaty="1"', 'repeatx="1" repeaty="1"' }) do
    local image = '<imagelayer name="sky" offsetx="10" offsety="3" %s><image source="sky.png"/>'
    local ground = layer("a", "0,0,0,0, 0,0,0,0, 1,0,0,2")
    write("map.tmx", tmx(sheet() .. image:format(repeats) .. "</imagelayer>" .. ground))
    equal(maps.draw("map.tmx"), "")
    for _, at in ipairs({ { 0, 4 }, { 31, 7 }, { 11, 0 }, { 16, 23 }, { 1, 14 }, { 12, 5 } }) do
      local x, y = at[1] - 10, at[2] - 3
      local covered = (repeats:find("x") or x // 7 == 0) and (repeats:find("y") or y // 5 == 0)
      local wanted = covered and maps.pixel("sky.png", x % 7, y % 5) or CLEAR
      equal(maps.pixel("loam.png", at[1], at[2]), wanted)
    end
  end
  local vast = '<imagelayer repeatx="1" repeaty="1"><image source="sky.png"/></imagelayer>'
  write("map.tmx", tmx(vast, { width = 400, height = 400 }))
  has(warnings_of("map.tmx"), "past the limit of 100000 copies, and is placed once")
end)

case("an object's opacity multiplies its layer's", function()
  maps.image("sheet.png", 32, 32)
  local group = '<objectgroup opacity="0.5"><object id="1" gid="1" y="8" opacity="0.5"/>'
    .. '</objectgroup><objectgroup><object id="2" type="key" x="24" opacity="0.5"/></objectgroup>'
  write("map.tmx", tmx(sheet() .. group))
  has(maps.draw("map.tmx"), "object 2: warning: an assemblage takes no rotation, tint or opacity")
  has(support.read("out/worlds/map.lua"), 'color = "#ffffff40"')
end)

case("a null is no number, but may stand for anything else that is left out", function()
  write("map.tmj", json('{"id":1,"type":"key","x":null,"y":8}'))
  refuses("map.tmj", "map.tmj: object 1: x: expected a number, got null")
  write("key.tj", '{"object":{"type":"key","width":null}}')
  write("map.tmj", json('{"id":1,"template":"key.tj"}'))
  refuses("map.tmj", "key.tj: width: expected a number, got null")
  write("map.tmj", json('{"id":1,"type":"key","name":null,"properties":null,"polygon":null}'))
  equal(warnings_of("map.tmj"), "")
end)

case("a file property is a path from the file that has it", function()
  write("mod/scripts/a.lua", 'component "note" { fields = { path = "none" } }')
  maps.image("art/hero.png", 4, 4)
  maps.image("kit/art/hero.png", 6, 6)
  local function files(image, note)
    return maps.properties({ "sprite.image", image, "file" }, { "note.path", note, "file" })
  end
  local template = '<template><object type="key">%s</object></template>'
  write("kit/key.tx", template:format(files("art/hero.png", "text/../key.txt")))
  local placed = '<object id="1" type="key">%s</object><object id="2" template="../kit/key.tx"/>'
    .. '<object id="3" type="key">%s</object>'
  placed = placed:format(files("../art/hero.png", "own.txt"), files("platformer:heart.png", ""))
  write("maps/map.tmx", tmx(objects(placed)))
  equal(warnings_of("maps/map.tmx", "--mod", "mod"), "")
  equal(support.read("out/assets/files/hero.png"), support.read("art/hero.png"))
  equal(support.read("out/assets/files/hero--2.png"), support.read("kit/art/hero.png"))
  maps.play(
    [[local keys = world.find("key")
    t:equal(keys[1].sprite.image, "out:files/hero.png")
    t:equal(keys[2].sprite.image, "out:files/hero--2.png")
    t:equal(keys[3].sprite.image, "platformer:heart.png")
    t:equal(keys[1].note.path, "own.txt")
    t:equal(keys[2].note.path, "../kit/key.txt")
    t:equal(keys[3].note.path, "none")]],
    "--mod",
    "mod"
  )
  for name, problem in pairs({ ["gone.png"] = "its image is missing", ["map.tmx"] = "format" }) do
    local property = maps.properties({ "sprite.image", name, "file" })
    write("map.tmx", tmx(objects('<object id="1" type="key">' .. property .. "</object>")))
    refuses("map.tmx", 'map.tmx:3: object 1: property "sprite.image": ', problem)
  end
end)

local PROJECT = [[{ "folders": ["%s"], "propertyTypes": [
  { "name": "Mood", "type": "enum", "values": ["sad"] },
  { "name": "Walk", "type": "class", "members": [
    { "name": "speed", "type": "float", "value": 6 } ] },
  { "name": "Look", "type": "class", "members": [
    { "name": "image", "type": "file", "value": "" },
    { "name": "color", "type": "color", "value": "#80112233" } ] },
  { "name": "enemy", "type": "class", "members": [
    { "name": "gravity.scale", "type": "float", "value": 0.5 },
    { "name": "walker", "type": "class", "propertyType": "Walk", "value": { "speed": 7 } } ] },
  { "name": "Wall", "type": "class", "members": [
    { "name": "solid", "type": "bool", "value": true } ] }
] }]]

case("objects, class properties, tiles and layers have their classes' defaults", function()
  write("game.tiled-project", PROJECT:format("maps"))
  maps.image("maps/sheet.png", 32, 32)
  local placed = '<object id="1" type="enemy"/><object id="2" type="enemy"><properties>'
    .. '<property name="walker" type="class" propertytype="Walk"/>'
    .. '<property name="sprite" type="class" propertytype="Look"/>'
    .. '<property name="gravity.scale" value="2"/></properties></object>'
  local layers = layer("a", "0,0,0,0, 0,0,0,0, 1,2,0,0")
    .. layer("b", "0,0,0,0, 0,0,0,0, 0,0,2,0", 'class="Wall"')
  write("maps/map.tmx", tmx(sheet('<tile id="0" type="Wall"/>') .. layers .. objects(placed)))
  equal(warnings_of("maps/map.tmx"), "")
  maps.play([[local enemies = world.find("enemy")
    t:equal(enemies[1].walker.speed, 7)
    t:equal(enemies[1].gravity.scale, 0.5)
    t:equal(enemies[2].walker.speed, 6)
    t:equal(enemies[2].gravity.scale, 2)
    t:equal(enemies[2].sprite.color, "#11223380")
    for x, solid in ipairs { true, false, true } do
      t:equal(defs.tile[world.tile(x - 1, 0)].solid, solid)
    end]])

  write("game.tiled-project", PROJECT:format("elsewhere"))
  has(warnings_of("maps/map.tmx"), 'object 2: warning: the class "Walk" is in no project')
end)

case("in JSON, a member has the type that its class gives it", function()
  write("game.tiled-project", PROJECT:format("."))
  maps.image("hero.png", 4, 4)
  local look = '{"name":"sprite","type":"class","propertytype":"Look","value":{"image":"hero.png"}}'
  write("map.tmj", json('{"id":1,"type":"key","properties":[' .. look .. "]}"))
  equal(warnings_of("map.tmj"), "")
  maps.play('t:equal(world.find("key")[1].sprite.image, "out:files/hero.png")')
end)

case("an object types file gives defaults too, in either format", function()
  write("map.tmx", tmx(objects('<object id="1" type="enemy"/>')))
  write("game.tiled-project", '{ "objectTypesFile": "types" }')
  has(warnings_of("map.tmx"), 'game.tiled-project: warning: there is no file "types"')
  for speed, text in ipairs({
    '<objecttypes><objecttype name="enemy"><property name="walker.speed" type="int" default="1"/>'
      .. "</objecttype></objecttypes>",
    '[{ "name": "enemy", "properties": [{ "name": "walker.speed", "type": "int", "value": 2 }] }]',
  }) do
    write("types", text)
    equal(warnings_of("map.tmx"), "")
    maps.play(('t:equal(world.find("enemy")[1].walker.speed, %d)'):format(speed))
  end
end)

case("a project that is damaged, or whose class contains itself, is refused", function()
  write("map.tmx", tmx(objects('<object id="1" type="enemy"/>')))
  write("game.tiled-project", PROJECT:sub(1, 150))
  refuses("map.tmx", "game.tiled-project:4: the file ends too soon")
  write("game.tiled-project", (PROJECT:gsub('Type": "Walk"', 'Type": "enemy"')))
  refuses("map.tmx", 'game.tiled-project: class "enemy": classes are nested over 100 deep')
end)

support.main()
