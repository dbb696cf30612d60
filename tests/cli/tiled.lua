-- `loam import` and `loam map`, held against Tiled's own rasterizer. tiled_refusals.lua has the
-- maps that must not import.

local maps = require "maps"
local support = require "support"
local case, run, has, equal = support.case, support.run, support.has, support.equal
local write, tmx, layer, sheet = support.write, maps.tmx, maps.layer, maps.sheet

local H, V, D, HEXAGONAL = 1 << 31, 1 << 30, 1 << 29, 1 << 28
local CELLS = "1,2,3,4, 5,0,7,8, 9,10,11,16"
local SOLID = maps.properties({ "solid", "true", "bool" })

-- Qt keeps colours multiplied by alpha, in 8 bits, and rounds again at each translucent layer.
local ROUNDING = 2

local function write_map(body, changes)
  maps.image("sheet.png", 32, 32)
  write("map.tmx", tmx(body, changes))
end

-- It must match as it is, and again once Tiled has turned it into JSON.
local function matches_in_both_formats(within)
  maps.matches("map.tmx", within)
  maps.tiled("tiled", "--export-map", "json", "map.tmx", "map.tmj")
  maps.matches("map.tmj", within)
end

case("the tile layers of Tiled's own examples are drawn as Tiled draws them", function()
  local examples = support.shell("dpkg -L tiled | grep '/examples$'")
  support.shell("cp -rL " .. support.quote(examples) .. " examples && gunzip -r examples")
  local found = support.shell("grep -rl orthogonal examples --include=*.tmx --include=*.json")
  local count = 0
  for path in found:gmatch("[^\n]+") do
    local world, text = maps.import(path), support.read(path)
    has(run(0, { "check", "out" }), "no problems")
    count = count + 1
    if text:find("<layer ") then
      write(world, (support.read(world):gsub("\n  entities = {.*", "\n}")))
      run(0, { "map", world, "-o", "loam.png" })
      local words = { path, "tiled.png" }
      for name in text:gmatch('<layer [^>]-name="(.-)"') do
        table.insert(words, "--show-layer=" .. name)
      end
      maps.tiled("tmxrasterizer", table.unpack(words))
      local difference = maps.difference("loam.png", "tiled.png")
      local within = text:find("<layer [^>]-opacity") and ROUNDING or 0
      assert(difference <= within, ("%s differs by %g"):format(path, difference))
    end
  end
  assert(count >= 18, "some examples are missing")
end)

case("every encoding gives the same cells", function()
  local gids = { 1, 2, 3, 4, 5, 0, 7 | H, 8, 9, 10, 11 | V | D, 16 }
  local bytes = maps.pack(gids)
  write_map(sheet() .. layer("a", table.concat(gids, ",\n")))
  matches_in_both_formats()
  local expected = support.read("out/worlds/map.lua")
  local elements = table.concat(gids, " "):gsub("%d+", '<tile gid="%0"/>'):gsub(' gid="0"', "")
  write("map.tmx", tmx(sheet() .. layer("a", "<data>" .. elements .. "</data>")))
  equal(support.read((maps.import("map.tmx"))), expected)
  for compression, text in pairs({
    [""] = maps.base64(bytes),
    zlib = maps.base64(maps.zlib(bytes)),
    gzip = maps.base64(bytes, "gzip"),
    zstd = maps.base64(bytes, "zstd -q"),
  }) do
    local data = ('<data encoding="base64" compression="%s">\n %s\n</data>'):format(
      compression,
      text
    )
    write("map.tmx", tmx(sheet() .. layer("a", data)))
    equal(support.read((maps.import("map.tmx"))), expected)
    local fields = '"encoding":"base64","compression":"%s","data":"%s"'
    fields = fields:format(compression, text:gsub("\n", ""))
    write("map.json", (support.read("map.tmj"):gsub('"data":%b[]', fields)))
    equal(support.read((maps.import("map.json"))), expected)
  end
end)

case("tilesets have margins, spacing, offsets and colour keys, in either format", function()
  maps.image("art/spaced.png", 45, 37, function(x, y)
    return table.unpack((x + y) % 5 == 0 and { 255, 0, 255, 255 } or { x * 5, y * 6, 9, 255 })
  end)
  write(
    "art/spaced.tsx",
    '<tileset name="spaced" tilewidth="8" tileheight="8" margin="3" spacing="2">'
      .. '<tileoffset x="3" y="-2"/><image source="spaced.png" trans="ff00ff"/></tileset>'
  )
  local layers = layer("under", CELLS) .. layer("over", "17,18,19,20, 21,0,0,24, 25,26,27,28")
  write_map(sheet() .. '<tileset firstgid="17" source="art/spaced.tsx"/>' .. layers)
  maps.matches("map.tmx")
  maps.tiled("tiled", "--export-tileset", "json", "art/spaced.tsx", "art/spaced.tsj")
  write("map.tmx", (support.read("map.tmx"):gsub("spaced.tsx", "spaced.tsj")))
  matches_in_both_formats()
end)

case("tiles of any size are flipped in every way, in cells that are not square", function()
  maps.image("tall.png", 7, 19)
  maps.image("small.png", 5, 3)
  local collection = '<tileset firstgid="1" name="things" tilewidth="7" tileheight="19">'
    .. '<tile id="0"><image source="tall.png"/></tile>'
    .. '<tile id="5"><image source="small.png"/></tile></tileset>'
  local gids = { 1, 1 | H, 1 | V, 1 | D, 1 | H | V, 1 | H | D, 1 | V | D, 1 | H | V | D }
  table.move({ 6, 6 | D, 6 | HEXAGONAL, H }, 1, 4, 9, gids)
  write_map(collection .. layer("a", table.concat(gids, ",")), { tilewidth = 12, tileheight = 10 })
  matches_in_both_formats()
end)

case("a tile may be a part of its own image", function()
  local tile = '<tile id="0" x="8" y="16" width="8" height="8"><image source="sheet.png"/></tile>'
  local cells = layer("a", "1,0,0,0, 0,0,0,0, 0,0,0,1")
  write_map('<tileset firstgid="1" name="parts">' .. tile .. "</tileset>" .. cells)
  maps.draw("map.tmx")
  write("map.tmx", tmx(sheet() .. layer("a", "10,0,0,0, 0,0,0,0, 0,0,0,10")))
  maps.tiled("tmxrasterizer", "map.tmx", "tiled.png")
  equal(maps.difference("loam.png", "tiled.png"), 0)
end)

case("tiles that overhang their cells cross the strips of a tall picture whole", function()
  maps.image("post.png", 5, 40)
  local set = '<tileset firstgid="1" name="posts" tilewidth="5" tileheight="40">'
    .. '<tileoffset x="0" y="9"/><tile id="0"><image source="post.png"/></tile></tileset>'
  local cells = layer("a", ("1,0,0,"):rep(133) .. "1"):gsub('height="3"', 'height="100"')
  write_map(set .. cells, { height = 100, tilewidth = 7, tileheight = 23 })
  maps.matches("map.tmx")
end)

case("an infinite map keeps its negative chunks where they are", function()
  local function chunk(x, y, gid)
    local text = '<chunk x="%d" y="%d" width="16" height="16">%s</chunk>'
    return text:format(x, y, (gid .. ",0,3,"):rep(85) .. gid)
  end
  local function chunks(name, ...)
    return layer(name, '<data encoding="csv">' .. table.concat({ ... }) .. "</data>")
  end
  local body = chunks("a", chunk(0, 0, 1), chunk(-32, -16, 2)) .. chunks("b", chunk(-16, 16, 5))
  write_map(sheet() .. body .. chunks("empty"), { infinite = 1 })
  matches_in_both_formats()
  maps.play([[
    t:equal(table.concat({ world.bounds() }, " "), "-32 -32 48 48")
    t:equal(world.tile(-32, 15), "out_sheet_1")
    t:equal(world.tile(0, -1), "out_sheet_0")
  ]])
end)

case("groups pass on their offsets and visibility, and image layers keep their order", function()
  maps.image("far.png", 20, 13)
  maps.image("near.png", 9, 9, function(x, y)
    return x % 2 * 255, 0, y * 20, 255
  end)
  write_map(table.concat({
    sheet(),
    layer("lowest", CELLS, 'offsetx="4"'),
    '<imagelayer name="far" offsetx="2" offsety="3"><image source="far.png"/></imagelayer>',
    layer("low", "0,6,0,0, 0,0,0,0, 0,0,0,0", 'offsety="1"'),
    layer("plain", "1,0,0,0, 0,0,2,0, 0,0,0,3"),
    '<imagelayer name="near" offsetx="4"><image source="near.png" trans="ff0000"/></imagelayer>',
    '<group name="g" offsetx="5" offsety="-3"><group name="h" offsetx="-7" offsety="9">',
    layer("moved", "0,9,0,0, 0,0,0,0, 4,0,0,4", 'offsetx="-1"'),
    '</group></group><group name="unseen" visible="0">',
    layer("hidden", CELLS),
    '<imagelayer name="hidden too"><image source="far.png"/></imagelayer></group>',
  }))
  matches_in_both_formats()
  has(support.read("out/worlds/map.lua"), 'name = "g/h/moved"')
end)

case("opacity and tint multiply through groups", function()
  write_map(table.concat({
    sheet(),
    layer("plain", "1,2,0,0, 5,6,0,0, 0,0,0,0"),
    '<group name="g" opacity="0.8" tintcolor="#ff80c0">',
    layer("veil", CELLS, 'opacity="0.5" tintcolor="#c0ffff"'),
    "</group>",
  }))
  matches_in_both_formats(ROUNDING)
  has(support.read("out/worlds/map.lua"), 'color = "#c080c066"')
end)

case("a frame that lasts longer is repeated", function()
  local function animate(first, second)
    local frames = '<frame tileid="5" duration="%d"/><frame tileid="2" duration="%d"/>'
    local tile = '<tile id="0"><animation>' .. frames:format(first, second) .. "</animation></tile>"
    write_map(sheet(tile) .. layer("a", CELLS))
  end
  animate(100, 300)
  matches_in_both_formats()
  maps.play([[
    local animation = defs.animation[defs.tile[world.tile(0, 2)].animation]
    t:equal(animation.frames, 4)
    t:equal(animation.fps, 10)
  ]])
  local third = " ( sheet.png -crop 8x8+16+0 )"
  local words = "( sheet.png -crop 8x8+8+8 )" .. third:rep(3)
  support.shell("convert " .. words:gsub("[()]", "'%0'") .. " +append PNG32:strip.png")
  equal(maps.difference("out/assets/tiles/sheet_0.png", "strip.png"), 0)

  animate(100, 0)
  maps.import("map.tmx")
  has(support.read("out/assemblages/tiles.lua"), "loop = false")
  animate(1001, 1000)
  has(select(2, maps.import("map.tmx")), "tile 0: warning: its animation is fitted into 512 even")
end)

case("tile objects are placed, scaled, turned, flipped and ordered as in Tiled", function()
  local centred = sheet('<tileoffset x="1" y="2"/>'):gsub(
    'firstgid="1"',
    'firstgid="17" objectalignment="center"'
  )
  write_map(table.concat({
    sheet(),
    centred,
    '<objectgroup name="things">',
    '<object id="1" gid="2" x="5" y="14"/><object id="2" gid="3" x="2" y="10"/>',
    ('<object id="3" gid="%d" x="14" y="24" width="16" height="8"/>'):format(4 | H),
    ('<object id="4" gid="%d" x="16" y="1" width="8" height="16" rotation="90"/>'):format(5 | V),
    '<object id="5" gid="20" x="6" y="18" width="8" height="8"/>',
    '<object id="6" gid="1" x="24" y="16" visible="0"/></objectgroup>',
    layer("over", "0,0,0,0, 9,0,0,0, 0,0,0,0"),
  }))
  matches_in_both_formats()
end)

case("a tile or a layer is solid by its property, whichever layer it is in", function()
  write_map(table.concat({
    sheet('<tile id="1">' .. SOLID .. "</tile>"),
    layer("sky", "1,1,0,0, 0,0,0,0, 0,0,0,2"),
    layer("ground", "0,0,0,0, 0,1,0,0, 2,2,1,0"),
    '<group name="g" visible="0">' .. SOLID,
    layer("walls", "0,0,0,0, 0,3,0,3, 0,0,0,0"),
    '</group><objectgroup name="o"><object id="1" x="0" y="4" width="12" height="2">',
    SOLID .. "</object></objectgroup>",
  }))
  maps.import("map.tmx")
  maps.play([[
    local seen = ""
    for y = 2, 0, -1 do
      for x = 0, 3 do
        local tile = world.tile(x, y)
        seen = seen .. (not tile and "." or defs.tile[tile].solid and "#" or "o")
      end
    end
    t:equal(seen, "...." .. ".#.#" .. "##o#")
    local ledge = world.query("solid")[1]
    t:equal(ledge.position.y, 2.25)
    t:equal(ledge.size.w, 1.5)
    local box = world.spawn("enemy", 3, 2.1, { walker = false })
    t:wait(1)
    t:equal(box.position.y, 2)
  ]])
  write("map.tmx", (support.read("map.tmx"):gsub("<objectgroup.*</objectgroup>", "")))
  maps.matches("map.tmx")
end)

local function slope_tile(id, left, right)
  local heights = maps.properties(
    { "slope.left", left, "float" },
    { "slope.right", right, "float" }
  )
  return ('<tile id="%d">%s</tile>'):format(id, heights)
end

-- Each row of the map, from the top, with a word for each cell.
local function footings_are(wanted)
  maps.play(([[
    local rows = {}
    for y = 2, 0, -1 do
      local row = {}
      for x = 0, 3 do
        local tile = world.tile(x, y) and defs.tile[world.tile(x, y)] or {}
        local slope = tile.slope and ("%%g:%%g"):format(tile.slope.left, tile.slope.right)
        row[x + 1] = tile.solid and (slope or tile.one_way and "-" or "#") or "."
      end
      rows[#rows + 1] = table.concat(row, " ")
    end
    t:equal(table.concat(rows, ", "), %q)
  ]]):format(wanted))
end

case("a tile is a slope or one-way by its properties, and the firmest layer wins", function()
  local one_way = maps.properties({ "one_way", "true", "bool" })
  write_map(table.concat({
    sheet(slope_tile(1, 0, 0.5) .. '<tile id="2">' .. one_way .. "</tile>"),
    '<group name="g">' .. SOLID .. layer("ground", "0,0,0,0, 3,3,2,0, 1,2,3,1") .. "</group>",
    '<group name="h">' .. one_way .. layer("planks", "4,0,0,0, 0,0,4,0, 4,0,0,0") .. "</group>",
    layer("ramps", ("0,2,%d,0, 0,2,0,0, 0,0,0,2"):format(H | 2)),
    '<objectgroup name="o"><object id="1" x="0" y="4" width="12" height="2">',
    one_way .. "</object></objectgroup>",
  }))
  equal(select(2, maps.import("map.tmx")), "")
  footings_are("- 0:0.5 0.5:0 ., - 0:0.5 0:0.5 ., # 0:0.5 - #")
  maps.play('t:equal(world.query("solid")[1].solid.one_way, true)')
  write("map.tmx", (support.read("map.tmx"):gsub("<objectgroup.*</objectgroup>", "")))
  matches_in_both_formats()
end)

case("a slope that is flipped is a slope for as long as it is a floor", function()
  local cells = { 1, H | 1, V | 1, D | 1, D | H | 1, D | V | 1, D | 2, D | V | 2 }
  table.move({ D | V | H | 2, D | 3, H | V | 3, 0 }, 1, 4, 9, cells)
  write_map(
    sheet(slope_tile(0, 0, 1) .. slope_tile(1, 1, 0) .. slope_tile(2, 0, 0.5))
      .. layer("a", table.concat(cells, ","))
  )
  has(select(2, maps.import("map.tmx")), "tile 0: warning: a slope is only a floor")
  footings_are("0:1 1:0 # 0:1, 1:0 # # 0:1, 1:0 # # .")
end)

case("objects become their assemblages, with the properties of templates and tiles", function()
  local speed = maps.properties({ "walker.speed", 7, "int" }, { "gravity.scale", 0.5, "float" })
  write(
    "art/set.tsx",
    (sheet('<tile id="3" type="enemy">' .. speed .. "</tile>"):gsub("sheet%.", "../%0"))
  )
  write(
    "art/fast.tx",
    '<template><tileset firstgid="40" source="set.tsx"/><object gid="43" width="8" height="8">'
      .. maps.properties({ "walker.speed", 9, "int" })
      .. "</object></template>"
  )
  write(
    "art/slow.tj",
    '{"type":"template","object":{"type":"enemy","width":8,"height":8,"properties":['
      .. '{"name":"walker","type":"class","value":{"speed":1}}]}}'
  )
  write_map(table.concat({
    '<tileset firstgid="1" source="art/set.tsx"/><objectgroup name="o" draworder="index">',
    '<object id="1" type="enemy" x="8" y="8" width="8" height="8">',
    maps.properties({ "walker.speed", "4" }, { "sprite.color", "#80112233", "color" }),
    ('</object><object id="2" gid="%d" x="0" y="8"/>'):format(4 | H),
    '<object id="3" template="art/fast.tx" x="16" y="8"/>',
    '<object id="4" template="art/slow.tj" x="24" y="0"/>',
    '<object id="5" template="art/fast.tx" x="16" y="24"><properties>',
    '<property name="walker" type="class"><properties><property name="speed" value="3"/>',
    "</properties></property></properties></object>",
    '<object id="6" class="key" x="4" y="24"><point/></object>',
    '<object id="7" x="1" y="1"><point/>',
    maps.properties({ "camera.follow", 6, "object" }),
    "</object></objectgroup>",
    layer("leaves", "1,0,0,0, 0,0,0,0, 0,0,0,0", 'opacity="0.5"'),
  }))
  equal(select(2, maps.import("map.tmx")), "")
  maps.play([[
    local enemies, key = world.find("enemy"), world.find("key")[1]
    t:equal(#enemies, 5)
    for i, speed in ipairs { 4, 7, 9, 1, 3 } do
      t:equal(enemies[i].walker.speed, speed)
    end
    t:near(enemies[1].position.x + enemies[1].size.w / 2, 1.5, 1e-9)
    t:equal(enemies[1].position.y, 1)
    t:equal(enemies[1].sprite.color, "#11223380")
    t:equal(enemies[2].facing.direction, "left")
    t:equal(enemies[3].gravity.scale, 0.5)
    t:equal(enemies[3].position.y, 2)
    t:near(key.position.x + key.size.w / 2, 0.5, 1e-9)
    t:equal(key.position.y, 0)
    t:equal(world.query("camera")[1].camera.follow, key)
    t:ok(defs.world["out:map"].layers[1].depth > enemies[1].sprite.layer)
  ]])
end)

case("the game and the mods say which assemblages there are", function()
  support.files({
    ["caves/pack.lua"] = 'return { name = "caves" }',
    ["caves/scripts/game.lua"] = 'game "caves" {}',
    ["bats/pack.lua"] = 'return { name = "bats", depends = { "caves" } }',
    ["bats/assemblages/bat.lua"] = 'assemblage "bat" { velocity = {} }',
    ["moths/assemblages/moth.lua"] = 'assemblage "moth" { extends = "enemy" }',
  })
  local objects = '<object id="1" type="bat"/><object id="2" type="moth"/>'
  write("map.tmx", tmx("<objectgroup>" .. objects .. "</objectgroup>"))
  has(select(2, maps.import("map.tmx", "--mod", "moths")), 'its class "bat" is no assemblage')
  has(support.read("out/pack.lua"), 'depends = { "platformer", "moths" }')
  maps.play('t:equal(world.count("moth"), 1)', "--mod", "moths")
  for _, flag in ipairs({ "--game", "--mod" }) do
    maps.import("map.tmx", flag, "caves", "--mod", "bats")
    has(support.read("out/pack.lua"), 'depends = { "caves", "bats" }')
    maps.play('t:equal(world.count("bat"), 1)', flag, "caves", "--mod", "bats")
  end
end)

case("whatever is left out is named", function()
  local tile = '<tile id="0" type="key">%s<objectgroup><object id="1"/></objectgroup></tile>'
  local set = sheet('<tileoffset x="1"/>' .. tile:format(maps.properties({ "slippery", 1 })))
  write_map(
    table.concat({
      maps.properties({ "music", "jig" }),
      "<novelty/>",
      (set:gsub("name=", 'tilerendersize="grid" fillmode="preserve-aspect-fit" name=')),
      layer("far", CELLS, 'parallaxx="0.5" mode="add"', maps.properties({ "fog", 1 })),
      layer("wall", CELLS, 'offsetx="3"', SOLID),
      '<objectgroup name="o"><object id="1"><text>Hello</text></object>',
      '<object id="2"><polygon points="0,0 1,1 0,1"/></object>',
      '<object id="3"><polyline points="0,0 1,1"/></object><object id="4"><ellipse/></object>',
      '<object id="5" name="Bob" type="enemmy"/><object id="6" type="enemy" rotation="5">',
      maps.properties({ "mood", "sad" }),
      "</object></objectgroup>",
    }),
    { backgroundcolor = "#102030", renderorder = "left-up" }
  )
  local _, warnings = maps.import("map.tmx")
  for _, wanted in ipairs({
    'map.tmx:2: warning: the property "music" is left out',
    "<novelty>",
    "background colour",
    'render order "left-up"',
    'tileset "sheet": warning: tilerendersize',
    "fillmode",
    'tile 0: warning: the property "slippery"',
    "tile 0: warning: collision shapes",
    "tile 0: warning: in a tile layer it is only a tile",
    'layer "far": warning: parallax',
    'blend mode "add"',
    'layer "far": warning: the property "fog"',
    'layer "wall": warning: its offset moves its pictures, but not',
    "object 1: warning: text objects",
    "object 2: warning: polygon objects",
    "object 3: warning: polyline objects",
    "object 4: warning: ellipse objects",
    'object 5 "Bob": warning: its class "enemmy" is no assemblage; did you mean "enemy"?',
    "object 6: warning: an assemblage takes no rotation",
    'object 6: warning: the property "mood"',
  }) do
    has(warnings, wanted)
  end
end)

case("a map may use hundreds of different tiles", function()
  local gids = {}
  for i = 1, 20 * 20 do
    gids[i] = i
  end
  maps.image("fine.png", 40, 40)
  local set = sheet():gsub('"8"', '"2"'):gsub('"32"', '"40"'):gsub("sheet", "fine")
  local cells = layer("a", table.concat(gids, ",")):gsub('"[43]"', '"20"')
  write("map.tmx", tmx(set .. cells, { width = 20, height = 20, tilewidth = 2, tileheight = 2 }))
  maps.matches("map.tmx")
  has(support.read("out/worlds/map.lua"), '["\u{4e00}"]')
end)

case("an image that is too wide for a pack is placed in pieces", function()
  maps.image("wide.png", 4104, 8)
  local body = '<imagelayer name="wide"><image source="wide.png"/></imagelayer>'
  write("map.tmx", tmx(body, { width = 513, height = 1 }))
  maps.matches("map.tmx")
end)

case("JSON from before Tiled 1.2 has its tiles and properties by name", function()
  maps.image("sheet.png", 32, 32)
  write(
    "map.json",
    [[{ "orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
      "tilesets": [{ "firstgid": 1, "tiles": { "2": { "image": "sheet.png" } },
        "tileproperties": { "2": { "solid": true } } }],
      "layers": [{ "type": "tilelayer", "width": 1, "height": 1, "data": [3] },
        { "type": "objectgroup",
          "objects": [{ "type": "enemy", "properties": { "walker.speed": 6 } }] }] }]]
  )
  maps.import("map.json")
  maps.play([[
    t:ok(defs.tile[world.tile(0, 0)].solid)
    t:equal(world.find("enemy")[1].walker.speed, 6)
  ]])
end)

case("a byte-order mark, CRLF, a DOCTYPE, spaces and accents change nothing", function()
  write_map(sheet() .. layer("a", (CELLS:gsub(" ", "\n"))))
  matches_in_both_formats()
  local expected = support.read("loam.png")
  write("els meus/full d'èxit.png", support.read("sheet.png"))
  for _, extension in ipairs({ "tmx", "tmj" }) do
    local text = support.read("map." .. extension):gsub("sheet.png", "full d'èxit.png")
    text = text:gsub("<map", '<!DOCTYPE map SYSTEM "map.dtd">\n%0'):gsub("\n", "\r\n")
    local path, folder = "els meus/món nou." .. extension, "paquets nous/ví " .. extension
    write(path, "\u{FEFF}" .. text)
    run(0, { "import", path, "-o", folder .. "/" })
    run(0, { "map", folder .. "/worlds/m-n-nou.lua", "-o", "la làmina.png" })
    assert(support.read("la làmina.png") == expected, extension .. " is drawn differently")
  end
end)

case("text stays text, and names make safe files", function()
  local text, escaped = ']]"\\\n} error("x") --é', "]]&quot;\\&#10;} error(&quot;x&quot;) --é"
  write("notes/scripts/note.lua", 'component "note" { fields = { text = "" } }')
  write_map(table.concat({
    (sheet():gsub('name="sheet"', 'name="../../up"')),
    (sheet():gsub('name="sheet"', 'name="UP"'):gsub('firstgid="1"', 'firstgid="17"')),
    layer(escaped, "1,17,0,0, 0,0,0,0, 0,0,0,0", 'opacity="0.5"'),
    '<objectgroup><object id="1">' .. maps.properties({ "note.text", escaped }),
    "</object></objectgroup>",
  }))
  maps.import("map.tmx", "--mod", "notes")
  equal(support.shell("LC_ALL=C ls out/assets/tiles"), "up--2_0.png\nup_0.png")
  local checks = [[
    t:equal(world.query("note")[1].note.text, %q)
    t:equal(defs.world["out:map"].layers[1].name, %q)
  ]]
  maps.play(checks:format(text, text), "--mod", "notes")
end)

case("a world is drawn as its file places it, over nothing, with exact blending", function()
  write(
    "world.lua",
    [=[return { map = [[
      ...
      ...
    ]], origin = { -7, 100 }, entities = {
      { x = -7, y = 100, size = { w = 2 }, sprite = { color = "#ff000080" } },
      { x = -6, y = 100, size = { h = 2 }, sprite = { color = "#0000ff80", layer = 1 } },
    } }]=]
  )
  run(0, { "map", "world.lua", "-o", "a.png" })
  equal(table.concat({ maps.pixels("a.png") }, "x", 1, 2), "48x32")
  equal(maps.pixel("a.png", 15, 16), "#ff000080")
  equal(maps.pixel("a.png", 16, 16), "#5500aac0")
  equal(maps.pixel("a.png", 31, 15), "#0000ff80")
  equal(maps.pixel("a.png", 15, 15), "#00000000")
  write("world.lua", (support.read("world.lua"):gsub("map = %b[],", "")))
  run(0, { "map", "world.lua", "-o", "a.png" })
  equal(table.concat({ maps.pixels("a.png") }, "x", 1, 2), "32x32")
end)

case("a game is drawn as its first world", function()
  run(0, { "map", "platformer", "-o", "game.png" })
  run(0, { "map", support.root .. "/worlds/platformer/1-first-roll.lua", "-o", "first.png" })
  assert(support.read("game.png") == support.read("first.png"), "the pictures differ")
  local _, height = maps.pixels("game.png")
  equal(maps.pixel("game.png", 0, 0), "#00000000")
  equal(maps.pixel("game.png", 0, height - 1):sub(-2), "ff")
end)

support.main()
