-- What `loam import` makes of an LDtk project: how its levels look, and how they play.

local lfs = require "lfs"
local maps = require "maps"
local projects = require "ldtk_projects"
local support = require "support"
local case, run, has, equal = support.case, support.run, support.has, support.equal
local project, level, layer = projects.project, projects.level, projects.layer
local entity, tile, rectangle = projects.entity, projects.tile, projects.rectangle
local layer_type, entity_type = projects.layer_type, projects.entity_type
local field_type, import, play = projects.field_type, projects.import, projects.play
local NULL, uid = projects.NULL, projects.uid

-- No two pixels of the sheet are alike, and a third of them are holes.
local function sheet_pixel(x, y)
  return 8 * x, 8 * y, 77, (x * x + 3 * y) % 3 == 1 and 0 or 255
end

local function opaque_pixel(x, y)
  return 8 * x, 8 * y, 77, 255
end

local function color_at(x, y)
  return ("#%02x%02x%02x%02x"):format(opaque_pixel(x, y))
end

-- Gives a function from a place in the world's picture to its colour.
local function draw(world)
  run(0, { "map", "keep/worlds/" .. world .. ".lua", "-o", "loam.png" })
  local width, _, bytes = maps.pixels("loam.png")
  return function(x, y)
    return ("#%08x"):format((string.unpack(">I4", bytes, 4 * (y * width + x) + 1)))
  end
end

local function things(...)
  return layer("Things", { entityInstances = { ... } })
end

local THINGS = layer_type("Things", "Entities")

-- Paints a tile as LDtk does, into a table by "x y".
local function paint(canvas, placed, size, offset)
  for v = 0, size - 1 do
    for u = 0, size - 1 do
      local x = placed.src[1] + (placed.f & 1 ~= 0 and size - 1 - u or u)
      local y = placed.src[2] + (placed.f & 2 ~= 0 and size - 1 - v or v)
      if select(4, sheet_pixel(x, y)) > 0 then
        canvas[placed.px[1] + u + offset .. " " .. placed.px[2] + v + offset] = color_at(x, y)
      end
    end
  end
end

case("stacked, flipped and shifted tiles of any size are drawn in LDtk's order", function()
  maps.image("sheet.png", 32, 32, sheet_pixel)
  math.randomseed(10)
  local sets, types, layers, canvas = {}, { projects.int_grid_type("Walls", { "wall" }) }, {}, {}
  for i, size in ipairs({ 8, 16, 4, 8 }) do
    local list, offset, name = {}, i - 1, "Layer_" .. i
    for j = 1, 800 // (size * i) do
      local shift = math.random(2) == 1 and 5 or 0
      local x = 8 * math.random(0, 11) + math.random(-shift, shift)
      local y = 8 * math.random(0, 7) + math.random(-shift, shift)
      list[j] = tile(x, y, size * math.random(0, 1), size * math.random(0, 1))
      list[j].f = math.random(0, 3)
      paint(canvas, list[j], size, offset)
    end
    local instance = layer(name, { __gridSize = size, __tilesetDefUid = uid("Set_" .. i) })
    instance.__pxTotalOffsetX, instance.__pxTotalOffsetY = offset, offset
    instance[i % 2 == 0 and "gridTiles" or "autoLayerTiles"] = list
    sets[i] = projects.tileset("Set_" .. i, size)
    table.insert(types, 1, layer_type(name, i % 2 == 0 and "Tiles" or "AutoLayer"))
    table.insert(layers, 1, instance)
  end
  local levels = { level("Yard", layers, { pxWid = 93, pxHei = 61 }) }
  equal(select(2, import(project({ tilesets = sets, layers = types }, levels))), "")
  local pixel = draw("yard")
  for y = 0, 60 do
    for x = 0, 92 do
      local place = x .. " " .. y
      equal(place .. pixel(x, y), place .. (canvas[place] or "#00000000"))
    end
  end
end)

case("opacity, hidden layers, and an IntGrid's colours where it has no art", function()
  maps.image("sheet.png", 32, 32, opaque_pixel)
  import(project({
    layers = {
      layer_type("Hidden", "Tiles"),
      layer_type("Mist", "Tiles"),
      layer_type("Art", "AutoLayer", { autoSourceLayerDefUid = uid("Walls"), tilesetDefUid = 1 }),
      projects.int_grid_type("Walls", { "stone" }),
      projects.int_grid_type("Zones", { "red", "green" }, { gridSize = 16 }),
    },
  }, {
    level("Yard", {
      layer("Hidden", { gridTiles = { tile(0, 0, 8, 8) }, visible = false }),
      layer("Mist", {
        gridTiles = { tile(0, 0, 0, 0), tile(8, 0, 0, 0, { a = 0.4 }) },
        __opacity = 0.6,
      }),
      layer("Art"),
      projects.int_grid("Walls", ".... 1... ...."),
      projects.int_grid("Zones", ".2 ..", { __gridSize = 16 }),
    }),
  }))
  local pixel = draw("yard")
  equal(pixel(1, 1), "#08084d99")
  equal(pixel(9, 1), "#08084d3d")
  equal(pixel(1, 9), "#00000000")
  equal(pixel(16, 0) .. pixel(31, 15) .. pixel(31, 16), "#00ff00ff#00ff00ff#00000000")
end)

case("entities are drawn by their render modes, between their layers", function()
  maps.image("sheet.png", 32, 32, opaque_pixel)
  local types, placed = { entity_type("Box") }, { entity("Box", "box", 0, 16) }
  local modes = { "Repeat", "NineSlice", "FitInside", "Cover", "Stretch", "FullSizeCropped" }
  for i, mode in ipairs(modes) do
    local picture = rectangle("Sheet", 8, 8, 8, 8)
    local w, h = mode == "FullSizeCropped" and 4 or 16, mode == "NineSlice" and 16 or 8
    types[i + 1] = entity_type(mode, {}, { renderMode = "Tile", tileRenderMode = mode })
    types[i + 1].tileRect, types[i + 1].nineSliceBorders = picture, { 1, 2, 3, 4 }
    types[i + 1].pivotX, types[i + 1].pivotY = 1, 1
    placed[i + 1] = entity(mode, mode, 16 * i, h, {}, { width = w, height = h, __tile = picture })
  end
  local layers = {
    layer("Front", { gridTiles = { tile(4, 16, 24, 24) } }),
    things(table.unpack(placed)),
    layer("Back", { gridTiles = { tile(0, 16, 16, 16) } }),
  }
  import(project({
    layers = { layer_type("Front", "Tiles"), THINGS, layer_type("Back", "Tiles") },
    entities = types,
  }, { level("Yard", layers, { pxWid = 96 }) }))
  local pixel = draw("yard")
  equal(pixel(0, 16) .. pixel(4, 16), "#ff00ffff" .. color_at(24, 24))
  equal(pixel(11, 2), color_at(11, 10))
  equal(pixel(16 + 3, 0) .. pixel(16 + 15, 15), color_at(11, 8) .. color_at(15, 15))
  equal(pixel(16 + 6, 5) .. pixel(16 + 13, 12), color_at(12, 9) .. color_at(13, 12))
  equal(pixel(32 + 7, 0) .. pixel(32 + 8, 0), "#00000000" .. color_at(8, 8))
  equal(pixel(48 + 2, 0), color_at(9, 12))
  equal(pixel(64 + 15, 7), color_at(15, 15))
  equal(pixel(80 + 11, 0) .. pixel(80 + 12, 0), "#00000000" .. color_at(12, 8))
end)

case("a level's background image is cropped and scaled, or repeated", function()
  maps.image("sheet.png", 32, 32, opaque_pixel)
  local position = { topLeftPx = { 4, 0 }, scale = { 2, 2 }, cropRect = { 3, 5, 10, 12 } }
  local grid = { projects.int_grid("Walls", "1") }
  import(project({ layers = { projects.int_grid_type("Walls", { "wall" }) } }, {
    level("Cropped", grid, { bgRelPath = "sheet.png", bgPos = "Cover", __bgPos = position }),
    level("Repeated", grid, { bgRelPath = "sheet.png", bgPos = "Repeat", pxWid = 48 }),
  }))
  local pixel = draw("cropped")
  equal(pixel(4, 0) .. pixel(3, 8), "#ff0000ff#00000000")
  equal(pixel(4, 8) .. pixel(23, 23), color_at(3, 9) .. color_at(12, 16))
  equal(draw("repeated")(40, 5), color_at(8, 5))
end)

case("IntGrid values and tagged tiles become the map, solid by their names", function()
  maps.image("sheet.png", 32, 32, opaque_pixel)
  projects.game('tile "moat" { color = "#0000ff" }')
  local tags = { { enumValueId = "Solid", tileIds = { 5 } } }
  local castle = project({
    tilesets = { projects.tileset("Sheet", 8, { enumTags = tags }) },
    layers = {
      projects.int_grid_type("Zones", { "Moat", "fence", "unused" }),
      projects.int_grid_type("Collisions", { "dirt", "ladder", "oneWayPlatforms", NULL, "Floor" }),
      layer_type("Props", "Tiles"),
    },
  }, {
    level("Yard", {
      projects.int_grid("Zones", "1..2 .... 1..."),
      projects.int_grid("Collisions", ".... .... 1234"),
      layer("Props", { gridTiles = { tile(8, 0, 8, 8, { t = 5 }), tile(16, 0, 0, 0) } }),
    }),
  })
  has(import(castle), "Tiles that are not solid: zones_fence, ")
  support.write("keep/scripts/fence.lua", 'patch.tile "zones_fence" { solid = true }')
  local out = import(castle)
  has(out, "Tiles that are solid: zones_fence, collisions_dirt, collisions_4, castle_solid\n")
  has(out, "Tiles that are one-way: collisions_one_way_platforms\n")
  has(out, "Tiles that are not solid: zones_unused, collisions_ladder, collisions_floor\n")
  play(
    "yard",
    [[
    t:equal({ world.bounds() }, { 0, 0, 4, 3 })
    t:equal(world.tile(0, 0), "collisions_dirt")
    t:equal(world.tile(1, 0), "collisions_ladder")
    t:equal({ world.tile(0, 2), world.tile(1, 2), world.tile(2, 2) }, { "moat", "castle_solid" })
    t:equal({ defs.tile.collisions_dirt.solid, defs.tile.collisions_ladder.solid }, { true, false })
    t:equal(defs.tile.collisions_one_way_platforms.one_way, true)
    t:equal({ ldtk.value("Zones", 0, 0) }, { 1, "Moat" })
    t:equal({ ldtk.value("Zones", 3.9, 2.9) }, { 2, "fence" })
    t:equal({ ldtk.value("Collisions", 3, 0) }, { 4 })
    t:equal(ldtk.value("Zones", -1, 2) + ldtk.value("Zones", 4, 2) + ldtk.value("Zones", 0, 3), 0)
    t:equal(defs.backdrop[world.root.scenery.backdrop].color, "#102030")]]
  )
end)

case("fields of every type become a component", function()
  maps.image("sheet.png", 32, 32, opaque_pixel)
  local text = 'Señor "B"\n]] \\ %d'
  local fields = {
    field_type("HitPoints", "Int", { defaultOverride = { id = "V_Int", params = { 7 } } }),
    field_type("weight", "Float", { doc = "In stones." }),
    field_type("end", "Bool"),
    field_type("note", "Multilines"),
    field_type("paint", "Color", { defaultOverride = { id = "V_Int", params = { 0xff8000 } } }),
    field_type("prize", "LocalEnum.Item"),
    field_type("loot", "Array<LocalEnum.Item>"),
    field_type("flags", "Array<Bool>"),
    field_type("route", "Array<Point>"),
    field_type("icon", "Tile"),
    field_type("script", "FilePath"),
  }
  local chest = entity("TreasureChest", "a", 8, 16, {
    HitPoints = 1 << 40,
    weight = 2.5,
    ["end"] = true,
    note = text,
    paint = "#00FF00",
    prize = "Gold_Key",
    loot = { "Meat", NULL, "Meat", NULL },
    flags = { false, true },
    route = { { cx = 0, cy = 0 }, { cx = 3, cy = 2 } },
    icon = rectangle("Sheet", 0, 8, 16, 8),
    script = "notes/a b.txt",
  }, { width = 16 })
  local _, warnings = import(project({
    layers = { THINGS },
    enums = { { identifier = "Item", values = { { id = "Meat" }, { id = "Gold_Key" } } } },
    entities = { entity_type("TreasureChest", fields, { pivotX = 0.5, pivotY = 1 }) },
    levelFields = { field_type("Darkness", "Float") },
  }, {
    level("Yard", { things(chest, entity("TreasureChest", "b", 4, 8, { prize = NULL })) }, {
      fieldInstances = projects.fields({ Darkness = 0.25 }),
    }),
  }))
  equal(warnings, "")
  has(run(0, { "check", "keep" }), "no problems")
  play("yard", ("local text = %q"):format(text) .. [[
    local e, bare = ldtk.find({ id = "a" }), ldtk.find({ id = "b" }).treasure_chest
    local chest = e.treasure_chest
    t:equal({ e.position.x, e.position.y, e.size.w, e.size.h }, { 0, 1, 2, 1 })
    t:equal({ chest.hit_points, chest.weight, chest["end"] }, { 1 << 40, 2.5, true })
    t:equal({ chest.note, chest.paint, chest.prize }, { text, "#00ff00", "Gold_Key" })
    t:equal(chest.loot, { "Meat", false, "Meat", false })
    t:equal(chest.flags, { false, true })
    t:equal(chest.route, { { x = 0.5, y = 2.5 }, { x = 3.5, y = 0.5 } })
    t:equal({ chest.icon, chest.script }, { "keep:castle/sheet_0_8_16x8.png", "notes/a b.txt" })
    t:equal({ bare.hit_points, bare.paint, bare.prize, #bare.loot }, { 7, "#ff8000", "", 0 })
    t:equal(world.root.level.darkness, 0.25)]])
end)

case("an entity uses the pack's assemblage, and its fields set the pack's components", function()
  maps.image("art/flag.png", 8, 8)
  projects.game([[
    component "exit" { fields = { leads = { type = "world" } } }
    backdrop "deep_night" {}
    assemblage "guard" {
      size = { w = 0.5, h = 1.5 }, velocity = {}, walker = {}, facing = {}, sprite = {},
    }]])
  local guard = { speed = 3, direction = "Left", Sprite_image = "art/flag.png", rank = "sergeant" }
  import(project({
    layers = { THINGS },
    enums = { { identifier = "Way", values = { { id = "Left" } } } },
    entities = {
      entity_type("Guard", {
        field_type("speed", "Int"),
        field_type("direction", "LocalEnum.Way"),
        field_type("Sprite_image", "FilePath"),
        field_type("rank", "String"),
      }),
      entity_type("Exit", { field_type("leads", "String"), field_type("lamp_radius", "Float") }),
    },
    levelFields = { field_type("scenery_backdrop", "String") },
  }, {
    level("Main_yard", {
      things(
        entity("Guard", "a", 8, 16, guard),
        entity("Exit", "b", 0, 0, { leads = "Main_yard", lamp_radius = 5 })
      ),
    }, { fieldInstances = projects.fields({ scenery_backdrop = "DeepNight" }) }),
  }))
  play(
    "main_yard",
    [[
    local e, exit = world.find("guard")[1], world.find("exit")[1]
    t:equal({ e.position.x, e.position.y, e.size.h }, { 1.25, 0, 1.5 })
    t:equal({ e.walker.speed, e.facing.direction, e.guard.rank }, { 3, "left", "sergeant" })
    t:equal(e.sprite.image, "keep:castle/files/flag.png")
    t:equal({ exit.exit.leads, exit.lamp.radius }, { "keep:main_yard", 5 })
    t:equal(world.root.scenery.backdrop, "deep_night")]]
  )
end)

local HERO = [[
  assemblage "player" {
    size = { w = 0.5, h = 0.5 }, velocity = {}, body = {}, controller = { speed = 8 },
  }]]

case("references reach entities in any level, and a door's leads there", function()
  projects.game(HERO)
  local function to(id)
    return { entityIid = id, levelIid = "", layerIid = "", worldIid = "" }
  end
  local _, warnings = import(project({
    layers = { THINGS },
    entities = {
      entity_type("Player"),
      entity_type("Door", { field_type("other", "EntityRef") }),
      entity_type("Lever", {
        field_type("opens", "EntityRef"),
        field_type("all", "Array<EntityRef>"),
      }),
    },
  }, {
    level("Yard", {
      things(
        entity("Player", "hero", 0, 16),
        entity("Door", "front", 24, 16, { other = to("back") }),
        entity("Lever", "near", 0, 0, { opens = to("front"), all = { to("back"), to("front") } }),
        entity("Lever", "far", 8, 0, { opens = to("back") }),
        entity("Lever", "broken", 16, 0, { opens = to("deleted") })
      ),
    }),
    level("Hall", { things(entity("Door", "back", 8, 0)) }),
  }))
  has(warnings, 'entity "Lever" at 16, 0: field "opens": warning: it is left out, as the entity')
  play(
    "yard",
    [[
    local near, far = ldtk.find({ id = "near" }).lever, ldtk.find({ id = "far" })
    local door, link = world.find("door")[1], far.lever.opens_link
    t:equal({ near.opens, ldtk.find(near.all[2]), ldtk.find(near.all[1]) }, { door, door })
    t:equal({ link.world, link.id, far.lever.opens, far.portal }, { "keep:hall", "back" })
    t:hold("right", 0.5)
    t:equal(world.name(), "keep:hall")
    t:equal(ldtk.find(link), world.find("door")[1])
    t:equal(world.find("player")[1].position.y >= 2, true)]]
  )
end)

case("the player walks between neighbours, where their edges are open", function()
  projects.game(HERO)
  local function neighbours(...)
    local list = {}
    for i, each in ipairs({ ... }) do
      list[i] = { dir = each:match("^%S+"), levelIid = "iid-" .. each:match("%S+$") }
    end
    return list
  end
  local function room(name, x, y, rows, links, ...)
    local changes = { worldX = x, worldY = y, __neighbours = links }
    return level(name, { things(...), projects.int_grid("Walls", rows) }, changes)
  end
  import(project({
    layers = { THINGS, projects.int_grid_type("Walls", { "wall" }) },
    entities = { entity_type("Player") },
  }, {
    room("West", 0, 0, ".... .... ....", neighbours("e East"), entity("Player", "hero", 8, 16)),
    room("East", 32, 8, "1... .... ....", neighbours("w West", "s South")),
    room("South", 40, 32, "..1. .... ....", neighbours("n East")),
  }))
  play(
    "west",
    [[
    local east = world.root.ldtk_level.neighbours[1]
    t:equal(east, { world = "keep:east", side = "east", x = 4, y = -1, w = 4, h = 3 })
    local portals = world.query("portal")
    t:equal({ #portals, portals[1].position.y, portals[1].size.h }, { 1, 0, 1 })
    t:hold("right", 0.5)
    t:equal(world.name(), "keep:east")
    local player = world.find("player")[1]
    t:near(player.position.y, 1, 0.01)
    player.position = { x = 2.25, y = 0.05 }
    t:wait(0.1)
    t:equal(world.name(), "keep:south")
    player = world.find("player")[1]
    t:near(player.position.x, 1.25, 0.01)
    t:equal(player.position.y > 1.5, true)]]
  )
end)

case("several worlds in separate level files, saved on Windows, make a new pack", function()
  local function save(path, value)
    support.write(path, "\u{FEFF}" .. projects.json(value):gsub("\n", " \r\n"))
  end
  local function external(world, name)
    local path, whole = ("Château fort/%s_%s.ldtkl"):format(world, name), level(name, {})
    whole.iid, whole.layerInstances = path, { layer("Art", { gridTiles = { tile(0, 0, 0, 0) } }) }
    save("mes cartes/" .. path, whole)
    return level(name, NULL, { iid = path, externalRelPath = path })
  end
  maps.image("mes cartes/sheet.png", 32, 32)
  local worlds = {
    { identifier = "Over", levels = { external("Over", "One"), external("Over", "Two") } },
    { identifier = "Under", levels = { external("Under", "One") }, worldLayout = "Free" },
  }
  worlds[1].worldLayout = "LinearHorizontal"
  local definitions = { layers = { layer_type("Art", "Tiles") } }
  save("mes cartes/Château fort.ldtk", project(definitions, {}, { worlds = worlds }))
  local out = run(0, { "import", "mes cartes/Château fort.ldtk", "-o", "keep" })
  has(out, "Wrote 3 worlds in the pack keep. Try:\n  loam play keep/worlds/over/one.lua\n")
  has(support.read("keep/pack.lua"), 'depends = { "platformer" }')
  has(support.read("keep/worlds/under/one.lua"), 'name = "Art"')
  play(
    "over/one",
    [[
    local level = world.root.ldtk_level
    t:equal({ level.name, level.next, level.previous }, { "One", "keep:over/two" })]]
  )
end)

case("importing again replaces what was imported, and nothing else", function()
  maps.image("sheet.png", 32, 32, opaque_pixel)
  local function version(name, source, fields)
    local art = layer("Art", { gridTiles = { tile(0, 0, source, 0) } })
    return project({
      layers = { THINGS, layer_type("Art", "Tiles") },
      entities = { entity_type("Bat", fields) },
    }, { level(name, { things(entity("Bat", "a", 8, 0)), art }), level("Same", { things() }) })
  end
  local function rules(world)
    projects.game(([[
      patch.game "keep" { world = %q }
      patch.assemblage "bat" { size = { w = 0.5 } }]]):format(world))
  end
  rules("old")
  import(version("Old", 0))
  local same = lfs.attributes("keep/worlds/same.lua", "ino")
  support.write("keep/worlds/old.lua", (support.read("keep/worlds/old.lua"):gsub("\n", "\r\n")))

  -- The game still starts in the level that has gone.
  local new = version("New", 8, { field_type("fangs", "Int") })
  local words, listing = { "import", "castle.ldtk", "-o", "keep" }, "find keep -type f | sort"
  local before = support.shell(listing .. " | xargs cksum")
  support.write("castle.ldtk", projects.json(new))
  support.refused(words, "keep/scripts/game.lua:2", "keep would not load, so nothing was imported")
  equal(support.shell(listing .. " | xargs cksum"), before)

  rules("new")
  import(new)
  equal(support.shell("ls keep/worlds"), "new.lua\nsame.lua")
  equal(support.shell("ls keep/assets/castle"), "sheet_8_0.png")
  equal(lfs.attributes("keep/worlds/same.lua", "ino"), same)
  play("new", 'local e = world.find("bat")[1] t:equal({ e.position.x, e.bat.fangs }, { 1.25, 0 })')

  local edited = support.read("keep/worlds/new.lua") .. "-- mine\n"
  support.files({ ["keep/worlds/new.lua"] = edited, ["keep/worlds/old.lua"] = "return {}" })
  support.write("castle.ldtk", projects.json(version("Old", 0)))
  support.refused(
    words,
    "keep/worlds/new.lua: this was edited after it was imported",
    "keep/worlds/old.lua: this is there already"
  )
  equal(support.read("keep/worlds/new.lua"), edited)
end)

support.main()
