-- What `loam import` and `loam map` refuse. Each refusal is quick, says where and why, and leaves
-- nothing behind.

local lfs = require "lfs"
local maps = require "maps"
local support = require "support"
local case, run, has, equal = support.case, support.run, support.has, support.equal
local write, tmx, layer, sheet = support.write, maps.tmx, maps.layer, maps.sheet

local CELLS = "1,2,3,4, 5,0,7,8, 9,10,11,16"

-- The file is map.tmj if the text is JSON.
local function refuses(text, ...)
  local path = text:find("^[{[]") and "map.tmj" or "map.tmx"
  if not lfs.attributes("sheet.png") then
    maps.image("sheet.png", 32, 32)
  end
  write(path, text)
  support.refused_promptly({ "import", path, "-o", "new/out" }, ...)
  equal(lfs.attributes("new", "mode"), nil)
end

local function packed(compression, text)
  local data = '<data encoding="base64" compression="%s">%s</data>'
  return tmx(sheet() .. layer("a", data:format(compression, text)))
end

local function json(layers)
  return '{ "orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 8,\n'
    .. ('"tileheight": 8, "layers": %s }'):format(layers)
end

local function objects(text)
  return tmx('<objectgroup name="o">\n' .. text .. "</objectgroup>")
end

case("both need an input and -o", function()
  has(select(2, run(2, { "import", "map.tmx" })), "-o DIR")
  has(select(2, run(2, { "import", "--game", "platformer", "-o", "out" })), "MAP")
  has(select(2, run(2, { "map", "platformer" })), "-o PNG")
  has(select(2, run(2, { "map", "-o", "a.png" })), "WORLD.lua")
end)

case("nothing is overwritten", function()
  support.files({ ["map.tmx"] = tmx(""), ["full/mine.txt"] = "mine" })
  support.refused({ "import", "map.tmx", "-o", "full" }, "full: this folder has files in it")
  support.refused({ "import", "map.tmx", "-o", "full/mine.txt" }, "this is a file")
  support.refused({ "import", "map.tmx", "-o", "full/mine.txt/out" }, "cannot make this folder")
  support.refused({ "import", "map.tmx", "-o", "platformer" }, 'a pack named "platformer"')
  support.refused({ "import", "map.tmx", "-o", "a/full", "--mod", "full" }, 'a pack named "full"')
  equal(support.shell("ls full; cat full/mine.txt"), "mine.txt\nmine")
  lfs.mkdir("empty")
  run(0, { "import", "map.tmx", "-o", "empty" })
  has(run(0, { "check", "empty" }), "no problems")
end)

case("a map that is imported again replaces its own files, and leaves the user's", function()
  maps.image("sheet.png", 32, 32)
  write("map.tmx", tmx(sheet() .. layer("a", CELLS)))
  run(0, { "import", "map.tmx", "-o", "out" })
  write("out/scripts/mine.lua", 'patch.tile "out_sheet_0" { solid = true }')
  write("map.tmx", tmx(sheet() .. layer("a", ("1,"):rep(12))))
  run(0, { "import", "map.tmx", "-o", "out" })
  equal(support.shell("ls out/assets/tiles"), "sheet_0.png")
  equal(support.shell("ls out/scripts"), "mine.lua")
end)

case("a pack that would not load is taken away again", function()
  maps.image("sheet.png", 32, 32)
  write("rival/scripts/tile.lua", 'assert(not packs.out, "no room for both")')
  write("map.tmx", tmx(sheet() .. layer("a", CELLS)))
  lfs.mkdir("kept")
  support.refused(
    { "import", "map.tmx", "-o", "kept/new/out", "--mod", "rival" },
    "no room for both"
  )
  equal(support.shell("find kept"), "kept")
end)

case("a slope has a height, within its cell, and is not one-way", function()
  local function sloped(...)
    return tmx(sheet('<tile id="0">' .. maps.properties(...) .. "</tile>") .. layer("a", CELLS))
  end
  refuses(
    sloped({ "slope.left", 8 }),
    'property "slope.left": value: expected a number from 0 to 1'
  )
  refuses(sloped({ "slope.left", 0 }, { "slope.right", 0 }), "tile 0: its slope has no height")
  refuses(sloped({ "slope.left", 0 }, { "one_way", "true" }), "tile 0: a slope cannot be one-way")
end)

case("only a whole orthogonal map is read", function()
  local whole = tmx(sheet() .. layer("a", CELLS))
  support.refused({ "import", "none.tmx", "-o", "out" }, "none.tmx: there is no such file")
  refuses(whole:sub(1, -30), "map.tmx:4: the file ends too soon")
  refuses("", "map.tmx:1: the file ends too soon")
  refuses(json("[]"):sub(1, -4), "map.tmj:2: the file ends too soon")
  refuses(json("[,]"), "map.tmj:2: this is not sound JSON")
  refuses(tmx("<a></b>"), "map.tmx:3: this is not sound XML: mismatched tag")
  refuses(sheet(), 'map.tmx:1: expected a Tiled map, but this is a "tileset"')
  refuses("[1]", "map.tmj: orientation is missing")
  refuses(json("[null, 3]"), "map.tmj: layers: expected a list of objects")
  for _, orientation in ipairs({ "isometric", "staggered", "hexagonal" }) do
    refuses(
      tmx("", { orientation = orientation }),
      ('map.tmx:2: the orientation "%s"'):format(orientation)
    )
  end
end)

case("a file that is missing or broken is named, with what needs it", function()
  local cells = layer("a", CELLS)
  refuses(tmx('<tileset firstgid="1" source="gone.tsx"/>'), "map.tmx:3: its tileset is", "gone.tsx")
  refuses(tmx((sheet():gsub("sheet.png", "gone.png"))), 'map.tmx:3: tileset "sheet"', "gone.png")
  refuses(objects('<object id="7" template="gone.tx"/>'), "map.tmx:4: object 7", "gone.tx")
  refuses(tmx('<tileset firstgid="1" source="map.tmx"/>'), "expected a Tiled tileset")
  write("bare.tx", "<template/>")
  refuses(objects('<object template="bare.tx"/>'), "bare.tx: this template has no object")
  write("cut.tsx", sheet():sub(1, 70))
  refuses(tmx('<tileset firstgid="1" source="cut.tsx"/>'), "cut.tsx:1: the file ends too soon")
  write("cut.png", support.read("sheet.png"):sub(1, 100))
  refuses(tmx(sheet():gsub("sheet.png", "cut.png") .. cells), "cut.png: cannot read this image")
  write("vast.png", (support.read("sheet.png"):gsub("IHDR....", "IHDR\0\1\0\0")))
  refuses(tmx(sheet():gsub("sheet.png", "vast.png") .. cells), "vast.png: it is 65536 by 32")
  refuses(tmx("<imagelayer><image><data/></image></imagelayer>"), "map.tmx:3: an embedded image")
end)

case("a layer's data must be sound, and of its size", function()
  local place, bytes = 'map.tmx:4: layer "a": ', ("\1\0\0\0"):rep(12)
  refuses(tmx(sheet() .. layer("a", "1,2")), place .. "its data has 2 cells, but its size needs 12")
  refuses(tmx(sheet() .. layer("a", CELLS .. ",1")), place .. "its data runs past the 12 cells")
  refuses(tmx(sheet() .. layer("a", "1,-2")), place .. 'cell 2 of its data is "-2"')
  refuses(tmx(layer("a", CELLS)), 'map.tmx:3: layer "a": cell 0, 0: tile 1 is in no tileset')
  refuses(tmx(sheet() .. layer("a", '<data encoding="morse"/>')), place .. 'the encoding "morse"')
  refuses(
    tmx(sheet() .. layer("a", CELLS, 'opacity="lots"')),
    place .. "opacity: expected a number"
  )
  refuses(packed("", "AAA*"), place .. "its data is not base64")
  refuses(packed("", "AAAA"), place .. "its data has 3 bytes, but its size needs 48")
  refuses(packed("lzma", "AAAA"), place .. "its compression is not supported")
  refuses(
    packed("zlib", maps.base64(maps.zlib(bytes):sub(1, -6))),
    place .. "its zlib data is damaged"
  )
  refuses(packed("zstd", maps.base64(bytes)), place .. "its zstd data is damaged")
  for compression, command in pairs({ gzip = "gzip -1", zstd = "zstd -q" }) do
    local bomb = support.shell(("head -c 50000000 /dev/zero | %s | base64"):format(command))
    refuses(packed(compression, bomb), place .. "its data runs past the 48 bytes")
  end
  local one = '[{ "type": "tilelayer", "name": "a", "width": 2, "height": 1, "data": %s }]'
  refuses(json(one:format("[0, 1e999]")), 'map.tmj: layer "a": cell 2 of its data is 1e999')
  refuses(json(one:format("[0, 1]")), 'map.tmj: layer "a": cell 1, 0: tile 1 is in no tileset')
end)

case("entity bombs and deep nesting are refused", function()
  local entities = '<!ENTITY e0 "ha">'
  for i = 1, 12 do
    entities = entities .. ('<!ENTITY e%d "%s">'):format(i, ("&e" .. i - 1 .. ";"):rep(10))
  end
  refuses("<!DOCTYPE map [" .. entities .. "]><map>&e12;</map>", "map.tmx:1: its DOCTYPE declares")
  refuses(tmx(("<group>"):rep(100000)), "map.tmx:3: elements are nested over 100 deep")
  refuses(json(("["):rep(100000)), "map.tmj:2: values are nested over 100 deep")
end)

case("absurd sizes are refused", function()
  local function chunks(...)
    local text = ""
    for _, x in ipairs({ ... }) do
      text = text .. ('<chunk x="%d" y="0" width="2" height="1">1,1</chunk>'):format(x)
    end
    return tmx(
      sheet() .. layer("a", '<data encoding="csv">' .. text .. "</data>"),
      { infinite = 1 }
    )
  end
  local large = layer("a", "0"):gsub('"[43]"', '"4000"')
  refuses(tmx("", { width = 90000, height = 90000 }), "map.tmx:2: it is 90000 by 90000 cells")
  refuses(tmx("", { width = -1 }), "map.tmx:2: width: expected a whole number")
  refuses(tmx("", { height = "1e30" }), "map.tmx:2: height: expected a whole number")
  refuses(
    tmx("", { tilewidth = 0 }),
    "map.tmx:2: tilewidth: expected a whole number from 1 to 4096"
  )
  refuses(tmx((large:gsub("4000", "50000"))), 'map.tmx:3: layer "a": it is 50000 by 50000 cells')
  refuses(tmx(large:rep(5)), "map.tmx:2: its layers have over 64000000 cells")
  refuses(tmx(layer("a", CELLS):rep(257)), "map.tmx:2: it has 257 tile layers")
  refuses(chunks(-5000000, 5000000), "map.tmx:2: it is 10000002 by 1 cells")
  refuses(chunks(0, 1), 'layer "a": chunk at 1, 0: it overlaps another chunk')
  refuses(tmx(sheet('<tileoffset x="9999"/>') .. layer("a", CELLS)), "its tile offset is over")
  refuses(
    objects(("<object/>"):rep(100001)),
    'layer "o": the map has more than the limit of 100000'
  )
  refuses(tmx(("<a/>"):rep(2000000)), "map.tmx:3: it has more than the limit of 2000000 elements")
  refuses(
    json("[" .. ("0,"):rep(5000000)),
    "map.tmj:2: it has more than the limit of 5000000 values"
  )
  local long = maps.properties({ "note", ("x"):rep(1 << 20) })
  write("long.tx", "<template><object>" .. long .. "</object></template>")
  refuses(objects(('<object template="long.tx"/>'):rep(200)), "more than the limit of 128 MB")
end)

case("each wrong override is named, with its object", function()
  local text, wrong = "", { { "walker.sped", 1 }, { "walkr.speed", 1 }, { "walker.speed", "x" } }
  for id, property in ipairs(wrong) do
    local object = '<object id="%d" name="Bob" type="enemy">%s</object>\n'
    text = text .. object:format(id, maps.properties(property))
  end
  refuses(
    objects(text),
    'map.tmx:4: object 1 "Bob": walker.sped: unknown field; did you mean "speed"?',
    'map.tmx:5: object 2 "Bob": property "walkr.speed": unknown component; did you mean "walker"?',
    'map.tmx:6: object 3 "Bob": walker.speed: expected a number, got the string "x"'
  )
  local link = maps.properties({ "camera.follow", 9, "object" })
  refuses(objects('<object id="1">' .. link .. "</object>"), "object 1: follow holds object 9")
end)

case("a world that cannot be drawn is refused", function()
  support.files({
    ["wide.lua"] = ('return { map = "%s" }'):format(("."):rep(5000)),
    ["bare.lua"] = "return {}",
    ["wrong.lua"] = 'return { map = "?" }',
  })
  support.refused(
    { "map", "wide.lua", "-o", "a.png" },
    "wide.lua: its picture would be 80000 by 16"
  )
  support.refused({ "map", "bare.lua", "-o", "a.png" }, "bare.lua: this world has no map")
  support.refused({ "map", "wrong.lua", "-o", "a.png" }, "is not in the legend")
  support.refused({ "map", "core", "-o", "a.png" }, "core: it has no first world")
  support.refused({ "map", "platformer", "-o", "none/a.png" }, "none/a.png: cannot write")
  equal(lfs.attributes("a.png"), nil)
end)

support.main()
