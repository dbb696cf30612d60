-- World files, Tiled import, the stubs, the reference, `check` and the console, when packs define
-- the same names. tests/unit/editor_names.lua has the editor.

local Screen = require "screen"
local maps = require "maps"
local support = require "support"
local case, equal, has, lacks, run =
  support.case, support.equal, support.has, support.lacks, support.run

local FORMATS = support.root .. "/tests/formats"

local CLASHING = [[
kind "charm" { fields = { %s = 0 } }
charm "luck" {}
tile "stone" { solid = true }
liquid "brine" {}
component "sample" { fields = { %s = 0, tile = { type = "tile", default = "stone" } } }
assemblage "crate" { size = {}, sample = {} }
command "polish" { takes = { "tile" }, run = function(tile) print("%s polished", tile) end }
]]

-- Writes the mods "amber" and "beryl", and gives the words that load them.
local function clashing_mods(game)
  for name, field in pairs({ amber = "glow", beryl = "lustre" }) do
    support.write(name .. "/pack.lua", ('return { api = 1, depends = { "%s" } }'):format(game))
    support.write(name .. "/scripts/a.lua", CLASHING:format(field, field, name))
  end
  support.write("amber/scripts/b.lua", 'tile "resin" {}\nassemblage "bead" { size = {} }')
  return "--mod=amber", "--mod=beryl"
end

case("a world file of format 2 opens with each thing its owner's", function()
  support.write("w.lua", support.read(FORMATS .. "/world-2.lua.txt"))
  local probe = [[--exec=do
    local lent, own = world.find("amber:crate")[1], world.find("crate")[1]
    print(world.tile(0, 0), world.tile(1, 0), world.tile(2, 0), world.tile(3, 0),
      (world.liquid(2, 0)), lent.sample.tile, lent["amber:sample"].tile, own["beryl:sample"].tile,
      own.position.x, world.root["amber:sample"].tile)
  end]]
  local words = { "play", "w.lua", "--headless", "--ticks=0", "--game", FORMATS, probe }
  words[#words + 1], words[#words + 2] = clashing_mods("formats")
  equal(
    run(0, words):gsub("\t", " "),
    "stone amber:stone beryl:stone resin beryl:brine beryl:stone amber:stone beryl:stone "
      .. "2.0 resin\n"
  )
end)

local function object(class, ...)
  local text = '<objectgroup name="o"><object id="1" type="%s">%s</object></objectgroup>'
  support.write("map.tmx", maps.tmx(text:format(class, maps.properties(...))))
end

case("an imported map records the owners of mods' things", function()
  object("bead", { "beryl:sample.tile", "resin" }, { "engine:walker.speed", "2" })
  local world = support.read((maps.import("map.tmx", clashing_mods("platformer"))))
  has(world, "format = 2")
  has(world, '{ "amber:bead", x = ')
  has(world, '["beryl:sample"] = { tile = "amber:resin" }, walker = { speed = 2 }')
  object("beryl:crate")
  has(support.read((maps.import("map.tmx", clashing_mods("platformer")))), '{ "beryl:crate", ')
end)

case("an ambiguous name stops an import, which gives both full names", function()
  local words = { "import", "map.tmx", "-o", "out", clashing_mods("platformer") }
  object("crate")
  support.refused(words, 'assemblage "crate": it could mean "amber:crate" or "beryl:crate"')
  object("bead", { "sample.tile", "resin" })
  support.refused(words, 'component "sample": it could mean "amber:sample" or "beryl:sample"')
  object("bead", { "amber:sample.tile", "stone" })
  support.refused(words, 'could mean "amber:stone" or "beryl:stone"')
end)

case("what an import adds is the engine's, though a mod hides that", function()
  support.write("hider/pack.lua", 'return { depends = { "platformer" } }')
  support.write("hider/scripts/a.lua", 'component "size" { fields = { shoe = 0 } }')
  local box = '<object id="1" width="8" height="8">%s</object>'
  box = box:format(maps.properties({ "size.shoe", "9" }))
  support.write("map.tmx", maps.tmx('<objectgroup name="o">' .. box .. "</objectgroup>"))
  local world = support.read((maps.import("map.tmx", "--mod=hider")))
  has(world, '["engine:size"] = { h = 1.0, w = 1.0 }, ["hider:size"] = { shoe = 9 }')
end)

case("the stubs have names as the last mod knows them", function()
  local stubs = run(0, { "api", "--luals", clashing_mods("platformer") })
  assert(load(stubs))
  has(stubs, "---@class Component.sample\n---@field lustre ")
  has(stubs, '---@field ["amber:sample"] Component.amber-sample\n')
  has(stubs, "---@return fun(body: Kind.charm)\nfunction charm(name) end")
  has(stubs, '---@return fun(body: Kind.amber-charm)\npatch["amber:charm"] = function(name) end')
  lacks(stubs, "beryl:")
end)

case("the reference has names as the last mod knows them", function()
  local page = run(0, { "api", "--markdown", clashing_mods("platformer") })
  has(page, "### amber:sample\n")
  has(page, "### charm (kind)\n\nFrom `beryl`.")
  has(page, "| `tile` | tile | stone |")
  has(page, "| `tile` | tile | amber:stone |")
  has(page, "| amber:charm | `luck` |")
  lacks(page, "beryl:")
end)

case("a dump has each of two namesakes", function()
  local dump = run(0, { "check", "--dump", "platformer", clashing_mods("platformer") })
  for _, name in ipairs({ "stone", "sample", "charm" }) do
    for _, pack in ipairs({ "amber", "beryl" }) do
      assert(dump:find(('"%s:%s":%%s*{%%s*"pack":%%s*"%s"'):format(pack, name, pack)), name)
    end
  end
end)

case("check finds state in the locals of a pack whose names are translated", function()
  local mods = { clashing_mods("platformer") }
  support.files({
    ["amber/scripts/lib/tally.lua"] = "local n = 0\nreturn { add = function() n = n + 1 end }",
    ["beryl/pack.lua"] = 'return { depends = { "amber" } }',
    ["beryl/scripts/b.lua"] = [[local tally, ticks, frames = require "amber:tally", 0, 0
      processor "count" { run = function() ticks = ticks + 1 tally.add() end }
      patch.kind "charm" { fields = { sketch = { type = "function" } } }
      charm "shown" { sketch = function() frames = frames + 1 end }
      hud "charms" { draw = function() defs.charm.shown.sketch() end }]],
  })
  local _, warnings = run(0, { "check", "beryl", mods[1] })
  has(warnings, 'beryl/scripts/b.lua:2: warning: processor "count" assigns to "ticks"')
  has(warnings, 'amber/scripts/lib/tally.lua:2: warning: processor "count" assigns to "n"')
  lacks(warnings, '"frames"')
end)

case("an entity, as the console and the debugger label it, has full names where needed", function()
  local spawn = '--exec=world.spawn("amber:crate", 0, 0, { ["beryl:sample"] = {} })'
  local words = { "play", "platformer", "--headless", "--ticks=0", spawn }
  words[#words + 1], words[#words + 2] = clashing_mods("platformer")
  local label = run(0, words):gsub("#%d+", "")
  equal(label, "amber:crate { amber:sample, beryl:sample, position, size }\n")
end)

case("the console completes full names", function()
  local level = support.root .. "/worlds/platformer/1-first-roll.lua"
  local words = { "play", level, "--renderer=software", clashing_mods("platformer") }
  local screen, game = Screen.open(words, "Tumble")
  -- Presses Tab after each part but the last.
  local function enter(...)
    for i, part in ipairs({ ... }) do
      screen:type(part)
      screen:xdotool(i < select("#", ...) and "key Tab" or "key Return")
    end
  end
  screen:xdotool("key F1")
  enter("beryl:po", " amber:re", " 1")
  game:expect("beryl polished\tresin\n")
  enter('e = world.spawn("amber:cr', '", 3, 9)')
  enter('e["amber:sa', '"].glow + 41')
  game:expect("41.0\n")

  -- Two full names match, so the word stays as it is.
  enter("amber:polish sto", "ne")
  game:expect("amber polished\tstone\n")
  game:signal("TERM")
  game:finish(0)
end)

support.main()
