-- A save is merged with the packs that open it: mods are added, updated and removed.

local support = require "support"
local case, run, write, equal = support.case, support.run, support.write, support.equal

local EXAMPLES, FORMATS = support.root .. "/docs/examples/", support.root .. "/tests/formats/"

local GAME = [[
game "lab" { world = "room", root = { score = {} }, keep = { "score" } }
tile "stone" { solid = true }
tile "moss" {}
terrain "flat" { height = 20, surface = "5", rock = "stone" }
component "score" { fields = { points = 0 } }
component "stats" { fields = { speed = 1, armour = 0, look = { type = "image" } } }
component "shell" {}
assemblage "crab" { stats = { speed = 2 }, shell = {} }
assemblage "rover" { anchor = {} }
command "go" { run = function(x) world.find("rover")[1].position.x = x end }
]]

local ROOM = [=[return {
  legend = { ["#"] = { tile = "stone" }, m = { tile = "moss" }, c = { spawn = "crab" } },
  map = [[%s]] }]=]

local function lay_out()
  support.files({
    ["lab/pack.lua"] = "return {}",
    ["lab/scripts/game.lua"] = GAME,
    ["lab/worlds/room.lua"] = ROOM:format("c.c.\n####"),
    ["lab/worlds/far.lua"] = 'return { terrain = "flat", entities = { { "rover" } } }',
  })
end

local function mod(text, version)
  write("mod/pack.lua", ('return { version = "%s", depends = { "lab" } }'):format(version or "1"))
  write("mod/scripts/a.lua", text)
end

-- Gives what it printed, on one line. A word with no dashes in front is a line for the console.
local function play(...)
  local words = { "play", "--game=lab", "--headless", "--save=a.save", "--ticks=1" }
  for _, word in ipairs({ ... }) do
    words[#words + 1] = (word:find("^%-%-") or word:find("%.lua$")) and word or "--exec=" .. word
  end
  local out, err = run(0, words)
  return out:gsub("%s+", " "):match("^(.-) ?$"), err
end

local MOD = "--mod=mod"

local function crabs(expression)
  return ("for _, e in ipairs(world.find('crab')) do print(%s) end"):format(expression)
end

local function expect_stomp_to_work()
  local words = { "play", "platformer", "--headless", "--save=a.save", "--ticks=5" }
  words[6], words[7] =
    "--mod=" .. EXAMPLES .. "stomp",
    [[--exec=do
    local hero = world.find("player")[1]
    print(world.count("enemy") > 0, world.count("enemy") == #world.query("stompable"))
    world.pause(false)
    world.spawn("coin", hero.position.x, hero.position.y)
  end]]
  equal(run(0, words), "true\ttrue\n")
  words[7] = "--exec=print(world.root.purse.coins)"
  equal(run(0, words), "1\n")
end

case("the manual's stomp works on a save of Tumble that was made without it", function()
  local enemy = "--exec=spawn enemy 30 9"
  run(0, { "play", "platformer", "--headless", "--save=a.save", "--ticks=5", enemy })
  expect_stomp_to_work()
end)

case("and on one of format 1", function()
  write("a.save", support.read(FORMATS .. "tumble-1.save"))
  expect_stomp_to_work()
end)

local HORNS = [[
component "horns" { fields = { length = 1 }, on_add = function(e)
  e.horns.length = e.horns.length + world.root.herd.size
  world.root.herd.size = world.root.herd.size + 1
end }
component "herd" { fields = { size = 0 }, on_add = function(e) e.herd.size = 10 end }
patch.assemblage "crab" { horns = { length = 100 }, stats = { speed = 9 } }
patch.game "lab" { root = { herd = {} }, keep = append { "herd" } }]]

case("the root and every entity gain a mod's components, with on_add, the root first", function()
  lay_out()
  play()
  mod(HORNS)
  equal(play(MOD, crabs("e.horns.length")), "110.0 111.0")
  equal(play(MOD, "print(world.root.herd.size)"), "12.0")
end)

case("so do the dormant, which stay so", function()
  lay_out()
  play("lab/worlds/far.lua", "spawn crab 5000 9", "world.spawn('crab', 5001, 9).stats.speed = 3")
  mod(HORNS)
  equal(play(MOD, "print(world.count('crab'), world.root.herd.size)", "go 5000"), "0 12.0")
  equal(play(MOD, crabs("e.horns.length, e.stats.speed"), "go 0"), "110.0 9.0 111.0 3.0")
  play("go 5000")
  equal(play(crabs("e.stats.speed")), "2.0 3.0")
end)

case("a value follows the packs unless play has set it, even to what a mod gives", function()
  lay_out()
  play("world.find('crab')[2].stats.speed = 9")
  mod(HORNS)
  equal(play(MOD, crabs("e.stats.speed")), "9.0 9.0")
  equal(play(crabs("e.stats.speed")), "2.0 9.0")
end)

case("a dormant entity's override is still known for one", function()
  lay_out()
  play("lab/worlds/far.lua", "world.spawn('crab', 5000, 9, { stats = { speed = 2 } })")
  mod(HORNS)
  play(MOD, "go 5000")
  equal(play(MOD, crabs("e.stats.speed")), "2.0")
end)

case("a renamed image is followed", function()
  lay_out()
  local png = support.read(support.root .. "/assets/platformer/heart.png")
  write("mod/assets/old.png", png)
  mod('patch.assemblage "crab" { stats = { look = "old.png" } }')
  play(MOD)
  os.rename("mod/assets/old.png", "mod/assets/new.png")
  mod('patch.assemblage "crab" { stats = { look = "new.png" } }')
  equal(play(MOD, crabs("e.stats.look")), "mod:new.png mod:new.png")
end)

case("what play added or removed stays so, whatever comes and goes", function()
  lay_out()
  mod(HORNS .. '\npatch.assemblage "crab" { facing = {} }')
  play("world.find('crab')[1].shell = nil world.find('crab')[1].facing = { direction = 'left' }")
  play(MOD, "world.find('crab')[2].horns = nil")
  equal(play(crabs("e.shell ~= nil, e.facing and e.facing.direction")), "false left true nil")
  equal(play(MOD, crabs("e.horns ~= nil")), "true false")
end)

case("a mod that was updated while it was away brings its new values to what it left", function()
  lay_out()
  local golem = 'assemblage "golem" { extends = "crab", stats = { speed = %d, armour = %d } }'
  mod(golem:format(3, 3))
  play(MOD, "world.spawn('golem', 0, 0).stats.armour = 7")
  play("spawn crab 9 9")
  mod(golem:format(4, 4) .. HORNS)
  local probe = "e = world.find('golem')[1] print(e.stats.speed, e.stats.armour, e.horns ~= nil)"
  equal(play(MOD, probe, "print(#world.query('horns'))"), "4.0 7.0 true 4")
end)

case("a missing mod's root component outlasts world.load if the game would keep it", function()
  lay_out()
  mod(HORNS .. [[ component "mood" { fields = { n = 0 } }
    patch.component "score" { fields = { bonus = 0 } } patch.game "lab" { root = { mood = {} } }]])
  play(MOD, "world.root.herd.size = 50 world.root.mood.n = 5 world.root.score.bonus = 6")
  play("world.load('room')")
  local probe = "print(world.root.herd.size, world.root.mood.n, world.root.score.bonus)"
  equal(play(MOD, probe), "52.0 0.0 6.0")
end)

local BANK = [[
component "bank" {
  fields = { gold = %s, home = 0 },
  on_add = function(e) e.bank.home = e.position.x print("opened") end,
  on_remove = function(e) e.bank.gold = e.bank.gold - 1 print("closed") end,
}
%s]]
local GIVEN = 'patch.assemblage "rover" { bank = {} }'

case("a component that the packs take away comes back with its values", function()
  lay_out()
  mod(BANK:format("0", GIVEN))
  play(MOD, "lab/worlds/far.lua", "world.find('rover')[1].bank.gold = 5000", "go 7")
  mod(BANK:format("0", ""))
  equal(play(MOD, "print(world.find('rover')[1].bank)"), "closed nil")
  mod(BANK:format("0", GIVEN))
  equal(play(MOD, "b = world.find('rover')[1].bank print(b.gold, b.home)"), "opened 4999.0 0.0")
end)

case("a value that a field cannot hold comes back when it can, as play has moved it", function()
  lay_out()
  local gold = "world.find('rover')[1].bank.gold"
  local function with(field, ...)
    mod(BANK:format(field, GIVEN))
    return play(MOD, ...)
  end
  with('{ type = "integer", max = 100000 }', "lab/worlds/far.lua", gold .. " = 5000")
  equal(with('{ type = "integer", max = 10 }', "print(" .. gold .. ")", gold .. " = 7"), "10")
  equal(with('{ type = "integer", max = 11 }', "print(" .. gold .. ")"), "7")
  equal(with('{ type = "string", default = "none" }', "print(" .. gold .. ")"), "none")
  equal(with('{ type = "integer", max = 100000 }', "print(" .. gold .. ")"), "4997")
end)

case("a world file that is spoilt and put back loses nothing, and revives nothing", function()
  lay_out()
  play(
    "world.destroy(world.find('crab')[1]) world.find('crab')[1].stats.armour = 4",
    "world.set_tile(3, 1, 'moss') world.set_tile(0, 0, nil)"
  )
  write("lab/worlds/room.lua", ROOM:format("m"))
  equal(play("print(world.count('crab'), world.tile(0, 0), world.tile(3, 1))"), "0 nil nil")
  write("lab/worlds/room.lua", ROOM:format("c.c.\n##m#"))
  local tiles = "print(world.tile(3, 1), world.tile(2, 0))"
  equal(play(crabs("e.position.x, e.stats.armour"), tiles), "2.0 4.0 moss moss")
end)

case("what a world file places is the same entity after its assemblage is renamed", function()
  lay_out()
  play("world.destroy(world.find('crab')[1]) world.find('crab')[1].stats.armour = 4")
  write("lab/scripts/game.lua", (GAME:gsub('"crab" {', '"lobster" { renamed_from = "crab",')))
  write("lab/worlds/room.lua", (ROOM:gsub("crab", "lobster"):format("c.c.\n####")))
  equal(play(crabs("e.position.x, e.stats.armour")), "2.0 4.0")
end)

case("a save in a missing mod's world plays on there, and is whole when the mod returns", function()
  lay_out()
  mod(HORNS)
  local own = '"crab", horns = { length = 5 }, stats = { armour = 3 }'
  write("mod/worlds/hall.lua", (ROOM:format("ccc\nmmm"):gsub('"crab"', own)))
  play(MOD, "mod/worlds/hall.lua", "world.destroy(world.find('crab')[1]) world.set_tile(0, 0, nil)")
  local probe = crabs("e.position.x, e.stats.speed, e.stats.armour, packs.mod and e.horns.length")
  local before = play(MOD, probe)
  local tiles = "print(world.name(), world.tile(0, 0), world.tile(1, 0))"
  equal(play(probe, tiles), "1.0 2.0 3.0 nil 2.0 2.0 3.0 nil nil nil moss")
  local without = support.read("a.save")
  play()
  equal(play(MOD, probe, tiles), before .. " mod:hall nil moss")
  write("a.save", without)
  play("world.load()")
  equal(play(tiles), "lab:room stone stone")
end)

local MIGRATIONS = [[
migration "second" { run = function() print("second", world.count("crab")) end }
migration "first" { run = function()
  for _, e in ipairs(world.find("crab")) do e.stats.armour = e.stats.armour + 1 end
  print("first")
end }]]

case("a migration runs once, in load order, on the dormant too, never on a new world", function()
  lay_out()
  mod(MIGRATIONS)
  equal(play(MOD, "lab/worlds/far.lua") .. play(MOD), "")
  os.remove("a.save")
  play("lab/worlds/far.lua", "spawn crab 5000 9")
  equal(play(MOD), "second 1 first")
  equal(play() .. play(MOD, "go 5000"), "")
  mod((MIGRATIONS:gsub('"first" {', '"renamed" { renamed_from = "first",')))
  equal(play(MOD, crabs("e.stats.armour")), "1.0")
end)

case("a save is left as it was if a migration fails", function()
  lay_out()
  play()
  local before = support.read("a.save")
  mod('\nmigration "bad" { run = function() world.root.score.points = 5 error("snap") end }')
  local words = { "play", "lab", MOD, "--headless", "--save=a.save", "--ticks=1" }
  support.refused(words, "a.save: a script failed", "mod/scripts/a.lua:2: snap")
  equal(support.read("a.save") == before, true)
end)

case("packs that are missing or older are named on standard error, once", function()
  lay_out()
  mod("", "1.10")
  equal(select(2, play(MOD)) .. select(2, play(MOD)), "")
  mod("", "1.9")
  equal(select(2, play(MOD)), 'a.save: it was played with "mod" 1.10, and 1.9 is older\n')
  mod("", "2")
  equal(select(2, play(MOD)), "")
  local copy = support.read("a.save")
  support.has(select(2, play()), '"mod" 2, which is not switched on; to load it, add')
  equal(select(2, play()), "")
  write("a.save", copy)
  os.rename("mod", "elsewhere")
  equal(select(2, play()), 'a.save: it was played with "mod" 2, which is not installed\n')
end)

case("a world or a seed that the save overrides is reported", function()
  lay_out()
  equal(select(2, play("--seed=4", "lab/worlds/room.lua")), "")
  equal(select(2, play("--seed=4", "lab/worlds/room.lua")), "")
  support.has(select(2, play("--seed=5")), "a.save: this save has the seed 4, so --seed 5 was not")
  support.has(select(2, play("lab/worlds/far.lua")), "so lab/worlds/far.lua was not opened")
  write("loose.lua", ROOM:format("#"))
  support.has(select(2, play("loose.lua")), "so loose.lua was not opened")
end)

case("a save of format 1 gains a mod's components and values, and keeps what play set", function()
  write("a.save", support.read(FORMATS .. "wildmark-1.save"))
  write(
    "mod/scripts/a.lua",
    [[component "mana" { on_add = function() print("added") end }
    patch.assemblage "player" { mana = {}, controller = { speed = 20 } }
    patch.assemblage "player" { inventory = { slots = { { item = "log", count = 1 } } } }
    patch.game "survival" { root = { mana = {} } }
    migration "hello" { run = function() print("migrated") end }]]
  )
  local words = { "play", "survival", "--headless", "--save=a.save", "--ticks=0", MOD }
  words[7] = [[--exec=local p = world.find("player")[1]
    print(p.controller.speed, require("survival:inventory").count(p, "iron_bar"))]]
  equal(run(0, words), "added\nadded\nmigrated\n20.0\t7\n")
  table.remove(words, 6)
  equal(run(0, words), "7.5\t7\n")
end)

support.main()
