-- Remembered worlds in a save, as the packs change around them; and checkpoints.

local support = require "support"
local case, run, write, equal = support.case, support.run, support.write, support.equal

local GAME = [[
game "house" { world = "hall", gravity = 0, root = { purse = {} }, keep = { "purse" } }
component "purse" { fields = { coins = 1 } }
component "pot" { fields = { worth = 1, cracked = false } }
assemblage "hero" { size = {}, velocity = {}, controller = { mode = "top_down" } }
assemblage "pot" { pot = {} }
command "go" { run = function(name)
  world.load(name, { carry = world.find("hero"), remember = true })
end }
command "look" { run = function()
  local words = { world.count("hero"), world.root.purse.coins }
  for _, e in ipairs(world.query("pot")) do
    words[#words + 1] = ("%s/%s"):format(e.pot.worth, e.pot.cracked)
  end
  local camera = world.query("camera")[1]
  print(table.concat(words, " "), camera.camera.follow == world.find("hero")[1])
end }
]]

local function room(start, pots)
  return ([[return { format = 2, entities = {
    { "hero", x = %d, known_as = "hero" }, { camera = { follow = "hero" } }, %s
  } }]]):format(start, pots)
end

local function lay_out()
  support.files({
    ["house/pack.lua"] = "return {}",
    ["house/scripts/game.lua"] = GAME,
    ["house/worlds/hall.lua"] = room(0, '{ "pot", x = 1 }, { "pot", x = 2 }'),
    ["house/worlds/attic.lua"] = room(0, ""),
  })
end

-- Runs one tick after the console's lines, and gives what they printed.
local function play(mods, ...)
  local words = { "play", "house", "--headless", "--save=a.save", "--ticks=1" }
  for mod in mods:gmatch("%S+") do
    words[#words + 1] = "--mod=" .. mod
  end
  for _, line in ipairs({ ... }) do
    words[#words + 1] = "--exec=" .. line
  end
  return (run(0, words):gsub("%s+", " "):gsub(" $", ""))
end

local function mod(name, script)
  write(name .. "/pack.lua", 'return { depends = { "house" } }')
  write(name .. "/scripts/a.lua", script)
end

case("a room keeps what play changed, and takes what its packs have changed since", function()
  lay_out()
  play("", 'world.find("pot")[1].pot.cracked = true', 'world.destroy(world.find("pot")[2])',
    "go attic")
  write("house/worlds/hall.lua", room(7, '{ "pot", x = 1 }, { "pot", x = 2 }, { "pot", x = 3 }'))
  write("house/worlds/attic.lua", room(9, ""))
  mod("dear", 'patch.assemblage "pot" { pot = { worth = 5 } }')
  equal(play("dear", "look", "go hall"), "1 1.0 true")
  equal(play("dear", "look"), "1 1.0 5.0/true 5.0/false true")
end)

case("a migration reaches each room once, and what is kept only once in all", function()
  lay_out()
  play("", "go attic")
  mod("double", [[migration "double" { run = function()
    world.root.purse.coins = world.root.purse.coins * 2
    local hero = world.find("hero")[1]
    hero.size.w = hero.size.w * 2
    for _, e in ipairs(world.query("pot")) do e.pot.worth = e.pot.worth * 2 end
  end }]])
  for _, name in ipairs({ "hall", "attic", "hall" }) do
    play("double", "go " .. name)
  end
  equal(play("double", "look"), "1 2.0 2.0/false 2.0/false true")
  equal(play("double", 'print(world.find("hero")[1].size.w)'), "2.0")
end)

case("a missing mod's things wait in their room, even while another has its names", function()
  lay_out()
  local GEM = [[
    component "shiny" { fields = { glow = 0 } }
    component "score" { fields = { points = 0 } }
    patch.game "house" { keep = append { "score" } }
    assemblage "gem" { shiny = {} }
    tile "ore" {}
    command "NAME" { run = function(glow)
      if glow then
        world.spawn("gem", 0, 0, { shiny = { glow = glow } })
        world.find("hero")[1].shiny, world.root.score = { glow = glow }, { points = glow }
      end
      local gem, hero = world.find("gem")[1], world.find("hero")[1]
      print(world.count("gem"), gem and gem.shiny.glow, hero.shiny and hero.shiny.glow,
        world.root.score and world.root.score.points)
    end }]]
  mod("red", (GEM:gsub("NAME", "red")))
  mod("blue", (GEM:gsub("NAME", "blue")))
  play("red", "red 3", "go attic")
  play("red", "world.root.score.points = 4")
  play("blue", "go hall")
  equal(play("blue", "blue", "go attic"), "0 nil nil nil")
  play("red blue", "go hall")
  equal(play("red blue", "red", "blue"), "1 3.0 3.0 4.0 0 nil nil nil")
end)

case("a removed mod's world is kept, and the portal to it is shut until it returns", function()
  lay_out()
  mod("shed", "")
  write("shed/worlds/shed.lua", room(0, '{ "portal", x = 5, portal = { name = "in" } }'))
  local PORTAL = '{ portal = { world = "shed:shed", to = "in", fade = 0 } }'
  play("shed", ('world.spawn("portal", 3, 0, %s)'):format(PORTAL), "go shed:shed")
  play("shed", 'world.spawn("pot", 0, 0)')
  play("", "go hall")
  local ENTER = 'world.find("hero")[1].position.x = 3'
  local LEAVE = 'world.find("hero")[1].position.x = 0'
  play("", ENTER)
  equal(play("", "print(world.name())", LEAVE), "house:hall")
  play("shed", ENTER)
  equal(play("shed", 'print(world.name(), world.count("pot"))'), "shed:shed 1")
end)

case("a room outlives a tile's name that no pack remembers", function()
  lay_out()
  write("house/worlds/hall.lua", 'return { map = "..", entities = { { "hero" } } }')
  mod("floor", 'tile "old" {}')
  play("floor", 'world.set_tile(1, 0, "old")', 'world.spawn("pot", 0, 0)', "go attic")
  mod("floor", 'tile "new" { renamed_from = "old" }')
  play("floor")
  mod("floor", 'tile "newer" { renamed_from = "new" }')
  play("floor", "go hall")
  equal(play("floor", 'print(world.count("pot"), world.tile(1, 0) ~= nil)'), "1 true")
end)

case("a tween goes on when its component's name comes to be contested", function()
  lay_out()
  mod("red", [[component "shiny" { fields = { glow = 0 } }
    command "shine" { run = function()
      world.root.shiny = {}
      world.tween(world.root, { ["shiny.glow"] = 60 })
    end }]])
  mod("blue", 'component "shiny" {}')
  play("red", "shine")
  play("red blue")
  equal(play("red blue", 'print(world.root["red:shiny"].glow)'), "2.0")
end)

case("the hash of a game with rooms does not depend on where its packs are", function()
  lay_out()
  local function hash(folder)
    return run(0, { "play", folder, "--headless", "--ticks=2", "--exec=go attic", "--hash" })
  end
  support.shell("mkdir other && cp -r house other")
  equal(hash("house"), hash("other/house"))
end)

case("a checkpoint is in the save although the game then fails", function()
  lay_out()
  mod("doom", [[processor "doom" { run = function()
    world.root.purse.coins = world.tick()
    if world.tick() == 5 then world.save() end
    assert(world.tick() < 9, "doom")
  end }]])
  support.refused({ "play", "house", "--mod=doom", "--headless", "--save=a.save", "--ticks=20" },
    "doom")
  support.has(play("", "look"), "1 5.0")
end)

case("a portal that leads to none is a warning, with the name that was meant", function()
  lay_out()
  write("house/worlds/attic.lua", room(0, '{ "portal", portal = { name = "ladder" } }'))
  local mistaken = '{ "portal", portal = { world = "attic", to = "lader" } }'
  write("house/worlds/hall.lua", room(0, mistaken))
  local out, err = run(0, { "check", "house" })
  support.has(out .. err, "hall.lua")
  support.has(out .. err, 'house:attic places no portal of that name; did you mean "ladder"')
end)

case("a sequence's mistakes are found as it loads", function()
  write("play/scripts/a.lua", [[
sequence "a" { steps = {
  { label = "start", go_to = "strat" },
  { choices = { { "Yes", go_to = "nowhere" } } },
  { label = "start", stop = true, sequence = "a" },
  { wiat = 1 },
} }]])
  support.refused({ "check", "play" }, "a.lua:1", "steps[4].wiat", 'did you mean "wait"')
  write("play/scripts/a.lua", (support.read("play/scripts/a.lua"):gsub("wiat", "wait")))
  support.refused(
    { "check", "play" },
    'steps[1].go_to: no step has the label "strat"; did you mean "start"',
    'a later step also has the label "start"',
    "steps[2].choices: they need a line",
    'steps[2].choices[1].go_to: no step has the label "nowhere"',
    "steps[3]: give only one of go_to, sequence and stop"
  )
end)

case("a sequence goes on from its label when steps are added before that", function()
  lay_out()
  local TALE = [[sequence "tale" { steps = { %s
    { label = "end", wait = 0.03 }, { run = function() print("the end") end } } }]]
  mod("tale", TALE:format(""))
  play("tale", 'world.root.sequence = { "tale" }')
  mod("tale", TALE:format('{ run = function() print("once") end }, { wait = 9 },'))
  equal(play("tale") .. play("tale"), "the end")
end)

support.main()
