-- A save outlives the mods that it was made with, and the names that they gave things.

local support = require "support"
local case, run, has = support.case, support.run, support.has

local ENDLESS = support.root .. "/tests/formats/worlds/endless-1.lua"

-- What is always loaded: a kind, and a component, for the mod to add to.
local BASE = [[
component "tag" { fields = { gem = { type = "gem" }, maker = { type = "assemblage" } } }
gem "pebble" {}
command "go" { run = function(x) world.find("rover")[1].position.x = x end }
command "things" { run = function() print(#world.query("position") .. " things") end }]]

-- It leaves the same at x = 0 and at x = 3000.
local MOD = [[
tile "marble" { solid = true, weight = 1, tension = 1000 }
tile "ivy" {}
liquid "oil" {}
gem "ruby" { worth = 9 }
component "glow" { fields = { power = 0, friend = { type = "entity" } } }
component "blessed" {}
patch.component "pack" { fields = { weight = 0 } }
assemblage "golem" { glow = {}, lifetime = { seconds = 1.5 }, size = {} }
event "chime" {}
handler "chime" { event = "chime", run = function(data) print("chime " .. data.note) end }

command "build" { run = function()
  for _, x in ipairs({ 0, 3000 }) do
    local y = world.surface(x)
    world.set_tile(x, y - 1, "marble")
    world.set_tile(x, 70, "ivy")
    world.set_tile(x, 10, nil)
    world.set_liquid(x, 10, "oil")
    local golem = world.spawn("golem", x, 60, { glow = { power = 4 }, size = { w = 3 } })
    world.spawn("chest", x, 60, {
      glow = { power = 7, friend = golem }, blessed = {}, pack = { weight = 5 },
      tag = { gem = "ruby", maker = "golem" },
    })
  end
  world.root.glow = { power = 2 }
  world.after(1, "chime", { note = "C" })
end }

command "inspect" { run = function(x)
  local chest, golem = world.find("chest")[1], world.find("golem")[1]
  assert(world.count("chest") == 1 and world.count("golem") == 1 and chest.position.x == x)
  assert(world.tile(x, world.surface(x) - 1) == "marble" and world.tile(x, 70) == "ivy")
  assert(world.liquid(x, 10) == "oil" and defs.gem.ruby.worth == 9)
  assert(chest.glow.power == 7 and chest.glow.friend == golem and chest.blessed)
  assert(chest.pack.weight == 5 and chest.tag.gem == "ruby" and chest.tag.maker == "golem")
  assert(golem.glow.power == 4 and golem.size.w == 3 and world.root.glow.power == 2)
  print("whole")
end }]]

local function play(ticks, ...)
  return run(
    0,
    { "play", ENDLESS, "--mod=base", "--headless", "--save=a.save", "--ticks", ticks, ... }
  )
end

local function lay_out()
  support.files({
    ["base/scripts/kinds.lua"] = 'kind "gem" { fields = { worth = 1 } }',
    ["base/scripts/base.lua"] = BASE,
    ["mod/scripts/mod.lua"] = MOD,
  })
end

local function make_save()
  lay_out()
  play(2, "--mod=mod", "--exec=build")
end

-- Changes both chunks too, so that they are written again.
local function visit_both_places()
  play(120, "--exec=world.set_tile(1, 75, 'moss')")
  play(120, "--exec=go 3000", "--exec=world.set_tile(3001, 75, 'moss')")
  has(play(1, "--exec=things"), "2 things")
end

local function expect_whole_on_return()
  has(play(1, "--mod=mod"), "chime C")
  has(play(1, "--mod=mod", "--exec=inspect 3000", "--exec=go 0"), "whole")
  local out = play(1, "--mod=mod", "--exec=inspect 0")
  has(out, "whole")
  support.lacks(out, "chime")
end

case("all that a mod defined is whole when it returns, near and far", function()
  make_save()
  visit_both_places()
  expect_whole_on_return()
end)

-- The sample is what make_save and visit_both_places left, in the release of that format.
case("so it is if the mod went missing in format 1, whenever it returns", function()
  local sample = support.read(support.root .. "/tests/formats/missing-mod-1.save")
  lay_out()
  support.write("a.save", sample)
  expect_whole_on_return()
  support.write("a.save", sample)
  play(1)
  expect_whole_on_return()
end)

case("meanwhile its tiles are as solid as they were, and its names are known", function()
  make_save()
  play(0, "--exec=world.spawn('crate', 0.25, 72)", "--exec=world.set_tile(0, 60, 'marble')")
  play(120)
  local probe =
    [[--exec=print(world.find('crate')[1].position.y, world.tile(0, 70), defs.tile.marble.solid,
    defs.gem.ruby.worth, world.find('chest')[1].tag.gem, next(defs.gem, 'pebble'))]]
  has(play(0, probe), "61.0\tivy\ttrue\t1.0\truby\tnil")
end)

case("without the mod, saving on the way changes nothing, and a recording replays", function()
  make_save()
  local start = support.read("a.save")
  local straight = play(90, "--exec=roam", "--hash", "--record=a.rec"):match("%x+\n$")
  has(run(0, { "replay", "a.rec", "--verify" }), "all 90 ticks match")
  support.write("a.save", start)
  play(40, "--exec=roam")
  support.equal(play(50, "--hash"):match("%x+\n$"), straight)
end)

case("what play did meanwhile stands", function()
  make_save()
  play(1, "--exec=world.find('chest')[1].tag.maker = 'crate'", "--exec=world.set_tile(0, 70, nil)")
  local probe = "--exec=print(world.find('chest')[1].tag.maker, world.tile(0, 70))"
  local copy = support.read("a.save")
  has(play(0, "--mod=mod", probe), "crate\tnil")
  support.write("a.save", copy)
  play(1, "--exec=world.destroy(world.find('chest')[1])", "--exec=world.spawn('chest', 0, 0)")
  has(play(0, "--mod=mod", "--exec=print(world.find('chest')[1].glow)"), "nil")
end)

case("a mod may return with everything renamed, and with new fields", function()
  make_save()
  visit_both_places()
  local renamed = MOD
  for _, name in ipairs({ "marble", "oil", "ruby", "glow", "golem", "chime" }) do
    renamed = renamed
      :gsub(name, name .. "2")
      :gsub(('"%s2" {'):format(name), ('%%0 renamed_from = "%s",'):format(name), 1)
  end
  renamed = renamed:gsub("power = 0", "hue = 8, might = { default = 0, renamed_from = 'POWER' }")
  support.write("mod/scripts/mod.lua", (renamed:gsub("power", "might"):gsub("POWER", "power")))
  local probe = "--exec=print(world.root.glow2.hue, defs.gem.ruby == defs.gem.ruby2)"
  has(play(1, "--mod=mod", probe), "8.0\ttrue\nchime2 C")
  has(play(1, "--mod=mod", "--exec=inspect 3000", "--exec=go 0"), "whole")
  has(play(0, "--mod=mod", "--exec=inspect 0"), "whole")
end)

case("a mod may make the terrain taller", function()
  make_save()
  support.write("tall/scripts/a.lua", 'patch.terrain "hills" { height = 200 }')
  has(play(1, "--mod=mod", "--mod=tall", "--exec=inspect 0", "--exec=go 3000"), "whole")
  has(play(0, "--mod=mod", "--mod=tall", "--exec=inspect 3000"), "whole")
end)

local MARBLE = [[
tile "marble" { solid = true, weight = 25, tension = 400, drops = "marble" }
item "marble" { places = "marble", %s }]]

local COUNT = [[
command "count" { run = function(item)
  print(require("survival:inventory").count(world.find("player")[1], item) .. " carried")
end }]]

case(
  "the survival game is played and drawn without a mod's item, and follows its rename",
  function()
    local function survive(...)
      return run(0, { "play", "survival", "--headless", "--save=a.save", "--mod=count", ... })
    end
    support.write("count/scripts/a.lua", COUNT)
    support.write("mod/scripts/a.lua", MARBLE:format(""))
    local lay = "--exec=world.set_tile(2, world.surface(2) - 1, 'marble')"
    survive("--mod=mod", "--ticks=5", "--exec=give marble 7", lay)
    survive("--ticks=30", "--screenshot=a.png")
    has(survive("--mod=mod", "--ticks=0", "--exec=count marble"), "7 carried")
    support.write(
      "mod/scripts/a.lua",
      (MARBLE:gsub("marble", "alabaster"):format('renamed_from = "marble"'))
    )
    has(survive("--mod=mod", "--ticks=1", "--exec=count alabaster"), "7 carried")
  end
)

support.main()
