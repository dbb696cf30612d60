-- A save records who owns each name, so its things stay theirs as names come to be contested.

local support = require "support"
local case, run, write, equal = support.case, support.run, support.write, support.equal

local GAME = [[
game "lab" { world = "far", root = { bag = {} } }
tile "stone" { solid = true }
terrain "flat" { height = 20, surface = "5", rock = "stone" }
component "bag" { fields = { counts = { type = "table" } } }
assemblage "rover" { anchor = {} }
command "go" { run = function(x) world.find("rover")[1].position.x = x end }
]]

-- `make` leaves one of each of its things, near and far, and `look` prints what it finds of them.
local GEM = [[
item "ruby" {}
tile "ruby" {}
event "ripe" {}
component "shiny" { fields = { glow = 0, holds = { type = "item", default = "ruby" }, note = "" } }
assemblage "coffer" { shiny = {} }
migration "greet" { run = function() print("NAME migrates") end }
handler "ripe" { event = "ripe", run = function(data) print("NAME ripens", data[1]) end }
command "make_NAME" { run = function()
  local counts = { ruby = 3 }
  for name, count in pairs(world.root.bag.counts) do counts[name] = count end
  world.root.bag.counts = counts
  for _, x in ipairs({ PLACE, 5000 + PLACE }) do
    world.spawn("coffer", x, 9, { shiny = { glow = PLACE, note = "ruby" } })
    world.set_tile(x, 10, "ruby")
  end
  world.after(1, "ripe", { "ruby" })
end }
command "look_NAME" { run = function(x)
  local e = world.find("coffer")[1]
  print(world.count("coffer"), e and e.shiny.glow, e and e.shiny.holds, e and e.shiny.note,
    world.tile(x + PLACE, 10), world.root.bag.counts.ruby)
end }
]]

local function lay_out()
  support.files({
    ["lab/pack.lua"] = "return {}",
    ["lab/scripts/kinds.lua"] = 'kind "item" {}',
    ["lab/scripts/game.lua"] = GAME,
    ["lab/worlds/far.lua"] = 'return { terrain = "flat", entities = { { "rover" } } }',
  })
  for name, place in pairs({ red = "1", blue = "2" }) do
    write(name .. "/pack.lua", 'return { depends = { "lab" } }')
    write(name .. "/scripts/a.lua", (GEM:gsub("NAME", name):gsub("PLACE", place)))
  end
end

-- Gives what it printed, on one line. A word with no dashes in front is a line for the console.
local function play(mods, ...)
  local words = { "play", "lab", "--headless", "--save=a.save", "--ticks=1" }
  for mod in mods:gmatch("%S+") do
    words[#words + 1] = "--mod=" .. mod
  end
  for _, word in ipairs({ ... }) do
    words[#words + 1] = word:find("^%-%-") and word or "--exec=" .. word
  end
  return run(0, words):gsub("%s+", " "):match("^(.-) ?$")
end

local RED, BLUE = "1 1.0 ruby ruby ruby 3", "1 2.0 ruby ruby ruby 3"
local NOTHING = "0 nil nil nil nil nil"

-- Near, and then far, where the entities were dormant.
local function expect(mods, name, found)
  equal(play(mods, "look_" .. name .. " 0", "go 5000"), found)
  equal(play(mods, "look_" .. name .. " 5000", "go 0"), found)
end

case("a mod's things stay its own when a second mod brings the same names, and leaves", function()
  lay_out()
  play("red", "make_red")
  equal(play("red blue"), "blue migrates")
  expect("red blue", "red", RED)
  expect("red blue", "blue", NOTHING)
  play("red blue", "make_blue")
  expect("red", "red", RED)
  expect("blue", "blue", BLUE)
  play("")
  expect("red blue", "red", RED)
  expect("red blue", "blue", BLUE)
  equal(play("red blue", "--ticks=90"), "red ripens ruby blue ripens ruby")
end)

case("stored text stays an item's name when two mods give that name to something lesser", function()
  lay_out()
  play("red", "make_red")
  for _, name in ipairs({ "one", "two" }) do
    write(name .. "/pack.lua", 'return { depends = { "lab" } }')
    write(name .. "/scripts/a.lua", 'particles "ruby" {}')
  end
  equal(play("red one", "look_red 0"), RED)
  equal(play("red one two", "look_red 0"), RED)
  equal(play("red", "look_red 0"), RED)
end)

case("a mod that takes another's place does not get its things", function()
  lay_out()
  play("red", "make_red")
  equal(play("blue"), "blue migrates")
  expect("blue", "blue", NOTHING)
  expect("red", "red", RED)

  -- Even when a session with neither came between.
  play("")
  expect("blue", "blue", NOTHING)
  expect("red", "red", RED)
end)

case("a file that is away for a while does not hand its things to a namesake", function()
  lay_out()
  play("red blue", "make_red")
  write("red/scripts/a.lua", "")
  expect("red blue", "blue", NOTHING)
  lay_out()
  expect("red blue", "red", RED)
end)

case("definitions that move to another pack take their things along", function()
  lay_out()
  play("red", "make_red")
  write("lab/scripts/absorbed.lua", support.read("red/scripts/a.lua"))
  write("red/scripts/a.lua", "")
  expect("red", "red", RED)
  support.shell("mv lab renamed")
  local words = { "play", "renamed", "--headless", "--save=a.save", "--ticks=0" }
  words[6] = "--exec=look_red 0"
  equal(run(0, words):gsub("%s+", " "), RED .. " ")
end)

case("a bounded world keeps its owners too, and so does a loose world file", function()
  lay_out()
  write(
    "room.lua",
    [[return { game = "lab", legend = { r = { tile = "ruby" } }, map = ".r", origin = { 0, 10 },
      entities = { { "coffer", shiny = { glow = 1, note = "ruby" } } } }]]
  )
  local words = { "play", "room.lua", "--game=lab", "--mod=red", "--headless", "--ticks=0" }
  words[7], words[8] = "--save=a.save", "--exec=world.root.bag.counts = { ruby = 3 }"
  run(0, words)
  equal(play("red blue", "look_red 0", "look_blue 0"), "blue migrates " .. RED .. " " .. NOTHING)
  play("red blue", "world.load()")
  equal(play("red", "look_red 0"), "1 1.0 ruby ruby ruby nil")
end)

local SADDLERY = {
  ["saddlery/pack.lua"] = 'return { depends = { "survival" } }',
  ["saddlery/scripts/kinds.lua"] = 'kind "tack" { fields = { item = { type = "item" } } }',
  ["saddlery/scripts/saddle.lua"] = [[
    local inventory = require "survival:inventory"
    item "saddle" { stack = 4 }
    recipe "saddle" { needs = { stone = 1 }, makes = { saddle = 1 } }
    tack "riding" { item = "saddle" }
    component "rider" { fields = { skill = 1, tack = { type = "tack", default = "riding" } } }
    patch.assemblage "player" { rider = {} }
    command "train" { run = function()
      local player = world.find("player")[1]
      inventory.add(player, "saddle", 3)
      player.rider.skill = 9
    end }
    command "report" { run = function()
      local player = world.find("player")[1]
      local item = defs.tack[player.rider.tack].item
      print(item, inventory.count(player, item), defs.item[item].stack, player.rider.skill)
    end }]],
  ["saddlery/tests/saddle.lua"] = [[
    local inventory = require "survival:inventory"
    scenario "a saddle is made" {
      legend = { ["="] = { tile = "bedrock" }, ["@"] = { spawn = "player" } },
      map = ".@.\n===",
      run = function(t)
        local player = world.find("player")[1]
        inventory.add(player, "stone", 1)
        t:ok(inventory.craft(player, "saddle"))
        t:reload()
        t:equal({ inventory.at(player, 1) }, { "saddle", 1 })
        t:equal({ player.rider.tack, defs.item.saddle.stack }, { "riding", 4 })
      end,
    }]],
}

-- A later Loam, whose Wildmark has these definitions as well as its own "saddle" and "rider". Gives
-- the program.
local function later_release(kinds, script)
  local data = support.quote(support.program:match("^(.*)/") .. "/share/loam")
  support.shell("mkdir -p later/share/loam && cp " .. support.quote(support.program) .. " later/")
  support.shell(("ln -s %s/* later/share/loam/ && rm later/share/loam/scripts"):format(data))
  support.shell(("cp -RL %s/scripts later/share/loam/"):format(data))
  local scripts = "later/share/loam/scripts/survival/"
  write(scripts .. "kinds.lua", support.read(scripts .. "kinds.lua") .. kinds)
  write(scripts .. "later.lua", script)
  return "later/loam"
end

local function wildmark(program, mod, ...)
  local words = { program = program, "play", "survival", "--headless", "--ticks=1", "--mod", mod }
  for _, word in ipairs({ "--save=a.save", ... }) do
    words[#words + 1] = word:find("^%-%-") and word or "--exec=" .. word
  end
  return run(0, words)
end

case("a mod, its scenarios and its save outlive Wildmark's taking its names", function()
  support.files(SADDLERY)
  local before = wildmark(nil, "saddlery", "train", "report")
  equal(before, "saddle\t3\t4\t9.0\n")
  local later = later_release(
    'kind "tack" { fields = { leather = true } }',
    [[tack "riding" {}
    patch.assemblage "player" { rider = {} }]]
  )
  support.has(run(0, { program = later, "test", "saddlery" }), "1 passed, 0 failed")
  local games = 'require("survival:inventory").count(world.find("player")[1], "saddle")'
  equal(wildmark(later, "saddlery", "report", games), before .. "0\n")
  equal(wildmark(later, "saddlery", "report"), before)
end)

case("in a save of format 1, a name that is contested now was the mod's", function()
  support.files(SADDLERY)
  support.shell(("cp %s a.save"):format(support.quote(support.root .. "/tests/formats/mod-1.save")))
  local later = later_release('kind "tack" {}', "")

  -- But one that the game had then is the game's, whoever has taken it since.
  write("saddlery/scripts/stone.lua", 'item "log" {}')
  local logs = 'require("survival:inventory").count(world.find("player")[1], "log")'
  equal(wildmark(later, "saddlery", "report", logs), "saddle\t3\t4\t9.0\n5\n")
end)

case("in a world file of format 1, a name that is contested now was the mod's", function()
  lay_out()
  write("lab/scripts/more.lua", 'tile "ruby" {}')
  local text = 'return { %s legend = { r = { tile = "ruby" } }, map = "r" }'
  for format, meant in pairs({ [""] = "red:ruby", ["format = 2,"] = "ruby" }) do
    write("room.lua", text:format(format))
    local words = { "play", "room.lua", "--game=lab", "--mod=red", "--headless", "--ticks=0" }
    words[7] = "--exec=print(world.tile(0, 0))"
    equal(run(0, words), meant .. "\n")
  end
end)

local function wildmark_mod(name, script)
  write(name .. "/pack.lua", 'return { depends = { "survival" } }')
  write(name .. "/scripts/a.lua", script)
end

local PLAYER = 'local e, inventory = world.find("player")[1], require "survival:inventory" '
local IN_HAND = PLAYER .. "print(defs.item[inventory.at(e, 1)].doc, select(2, inventory.at(e, 1)))"

case("a renamed item stays its mod's when another takes the old name", function()
  wildmark_mod("a", 'item "charm" { doc = "a" }')
  wildmark_mod("b", 'item "charm" { doc = "b" }')
  wildmark(nil, "a", "give charm 5")
  wildmark_mod("a", 'item "amulet" { doc = "a", renamed_from = "charm" }')
  wildmark(nil, "a", "--ticks=0")
  wildmark(nil, "a", "--ticks=0")
  equal(wildmark(nil, "a", "--mod=b", IN_HAND), "a\t5\n")
  equal(wildmark(nil, "a", IN_HAND), "a\t5\n")
end)

case("text that equals a former name changes only once that name is taken", function()
  lay_out()
  local look = "print(world.root.bag.counts.mood)"
  write("red/scripts/a.lua", 'item "hide" {}')
  write("blue/scripts/a.lua", 'item "hide" {}')
  play("red", 'world.root.bag.counts = { mood = "hide" }')
  write("red/scripts/a.lua", 'item "pelt" { renamed_from = "hide" }')
  equal(play("red", look), "hide")
  equal(play("red blue", look), "pelt")
end)

case("a met goal follows its own renames, and not those of the item of its name", function()
  local script = 'item "%s" { renamed_from = %s } goal "%s" { renamed_from = %s, title = "It" }'
  local met = 'for key in pairs(world.root.goals.met) do print(world.owner("goal", key), key) end'
  wildmark_mod("a", script:format("charm", "nil", "charm", "nil"))
  wildmark_mod("b", 'item "charm" {}')
  wildmark(nil, "a", "world.root.goals = { met = { charm = 1 } }")
  local before = support.read("a.save")
  wildmark_mod("a", script:format("amulet", '"charm"', "charm", "nil"))
  equal(wildmark(nil, "a", "--mod=b", met), "a\tcharm\n")

  write("a.save", before)
  wildmark_mod("a", script:format("charm", "nil", "luck", '"charm"'))
  equal(wildmark(nil, "a", met), "a\tluck\n")
  wildmark_mod("b", 'goal "charm" { title = "Another" }')
  equal(wildmark(nil, "a", "--mod=b", met), "a\tluck\n")
end)

case("a missing mod's stacks do not merge past their size", function()
  wildmark_mod("a", 'item "charm" { doc = "a", stack = 4 }')
  wildmark_mod("b", "")
  wildmark(nil, "a", "give charm 8")
  local tip = 'print(require("survival:hud").describe("charm")[2].text)'
  support.has(wildmark(nil, "b", "move_stack 2 1", tip), "a mod that is not loaded")
  equal(wildmark(nil, "a", IN_HAND), "a\t4\n")
end)

support.main()
