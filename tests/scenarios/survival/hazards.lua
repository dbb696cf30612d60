local effects = require "survival:effects"
local inventory = require "survival:inventory"

local LEGEND = {
  ["="] = { tile = "bedrock" },
  ["@"] = { spawn = "player" },
  ["^"] = { tile = "crystal_spikes" },
  ["~"] = { liquid = "water" },
  L = { liquid = "lava" },
  p = { tile = "puffball" },
  v = { tile = "vent" },
  V = { tile = "stalactite" },
}

local function cave(name, map, run)
  scenario(name)({
    game = "survival",
    legend = LEGEND,
    map = map,
    run = function(t)
      run(t, world.find("player")[1])
    end,
  })
end

local function wear(t, item)
  t:command("give " .. item)
  t:aim(0.5, 0.5)
  t:press("use_item")
  t:equal(inventory.clothing(world.find("player")[1]), defs.item[item])
end

local function heard(t, name)
  return (" " .. table.concat(t:sounds(), " ") .. " "):find(" " .. name .. " ") ~= nil
end

local HIGH = ("."):rep(12) .. "\n"

cave("a puffball poisons, a glowcap cures, and the puffball fills again", HIGH:rep(3) .. [[
.@..p.......
============]], function(t, player)
  t:hold("right", 1)
  t:near(effects.left(player, "poison"), 7.5, 0.4)
  t:equal(world.tile(4, 1), "spent_puffball")
  t:command("give glowcap")
  t:aim(11, 4)
  t:press("use_item")
  t:equal(effects.left(player, "poison"), 0)
  t:hold("left", 1.5)
  t:equal(effects.left(player, "poison"), 0, "a spent one is harmless")
  world.pass_time(3600)
  t:wait(1.1)
  t:equal(world.tile(4, 1), "puffball")
end)

cave("crystal spikes hurt whoever walks through, but not a jumper", HIGH:rep(6) .. [[
.@..^.......
============]], function(t, player)
  t:down("jump")
  t:hold("right", 1)
  t:up("jump")
  t:ok(player.position.x > 6)
  t:equal(player.health.value, 100)
  t:hold("left", 1.2)
  t:equal({ player.health.value, player.health.cause }, { 92, "Crystal spikes" })
end)

local POOLS = HIGH:rep(3) .. [[
.@..........
===LLL==~~==
===LLL==~~==
============]]

cave("lava burns, and the burning goes on until water puts it out", POOLS, function(t, player)
  player.position = { x = 4, y = 1 }
  t:wait(0.9)
  t:near(player.health.value, 100 - 30 - 3 * 0.9, 0.2)
  player.position = { x = 1, y = 3 }
  local before = player.health.value
  t:wait(2)
  t:near(before - player.health.value, 6, 0.1)
  t:equal(player.health.cause, "Burning")
  player.position = { x = 8.5, y = 2 }
  t:step(2)
  t:equal(effects.left(player, "burning"), 0)
  t:ok(heard(t, "quench"))
end)

cave("a player can swim out of lava", POOLS, function(t, player)
  player.position = { x = 3.2, y = 1.5 }
  t:down("jump")
  t:hold("left", 1.5)
  t:ok(player.position.x < 2.5 and player.position.y >= 3)
  t:ok(player.health.value > 40)
end)

cave("ember armour takes a tenth of lava's harm, and does not burn", POOLS, function(t, player)
  wear(t, "ember_armour")
  player.position = { x = 4, y = 1 }
  t:wait(0.9)
  t:near(player.health.value, 97, 0.01)
  t:equal(effects.left(player, "burning"), 0)
end)

cave("lava destroys dropped items, but for fireproof ones", POOLS, function(t)
  local log, bar = inventory.drop("log", 1, 4, 3), inventory.drop("ember_bar", 1, 5, 3)
  local wet = inventory.drop("log", 1, 9, 3)
  t:wait(2)
  t:equal({ world.alive(log), world.alive(bar), world.alive(wet) }, { false, true, true })
end)

cave("lava kills an animal", POOLS, function(t)
  local animal = world.spawn("animal", 4, 1)
  t:step(10)
  t:ok(effects.left(animal, "burning") > 0)
  t:wait_until(function()
    return not world.alive(animal)
  end, 12)
end)

local VENT = HIGH:rep(5) .. [[
.@....v.....
============]]

local function wait_for_smoke(t)
  t:wait_until(function()
    return world.count("flame_jet") > 0
  end, 7)
end

cave("a vent warns, then erupts and burns, then rests", VENT, function(t, player)
  wait_for_smoke(t)
  player.position.x = 6.15
  t:wait(1.1)
  t:equal(player.health.value, 100)
  t:ok(heard(t, "vent_rumble"))
  t:wait(0.3)
  t:near(player.health.value, 88, 1)
  t:ok(effects.left(player, "burning") > 3)
  t:wait(1.5)
  t:equal(world.count("flame_jet"), 0)
end)

cave("a ceiling cuts a vent's flame short, and a block on it stops it", VENT, function(t)
  world.set_tile(6, 3, "bedrock")
  wait_for_smoke(t)
  t:equal(world.find("flame_jet")[1].size.h, 2)
  world.set_tile(6, 2, "bedrock")
  t:wait(3)
  for _ = 1, 7 do
    t:equal(world.count("flame_jet"), 0)
    t:wait(1)
  end
end)

local DRIPSTONE = [[
========================
.....VVVVVVVVVVVV.......
........................
........................
........................
.@......................
========================]]

local function loose_columns()
  local loose, firm = {}, {}
  for x = 5, 16 do
    table.insert(world.noise("loose", x * 7.3, 5 * 7.3) > 0.5 and loose or firm, x)
  end
  return loose, firm
end

cave("a loose stalactite shakes, then falls on whoever stays below", DRIPSTONE, function(t, player)
  local loose, firm = loose_columns()
  player.position.x = firm[1] + 0.15
  t:wait(1)
  t:equal(world.tile(firm[1], 5), "stalactite")
  player.position.x = loose[1] + 0.15
  t:wait(0.45)
  t:equal(world.tile(loose[1], 5), nil)
  t:near(world.find("falling_stalactite")[1].position.y, 4.5, 1e-9)
  t:wait(0.8)
  t:equal({ player.health.value, player.health.cause }, { 80, "Hit by a stalactite" })
  t:equal(world.count("falling_stalactite"), 0)
end)

cave("a player who keeps running escapes the stalactites", DRIPSTONE, function(t, player)
  t:hold("right", 3.5)
  t:equal(player.health.value, 100)
  t:equal(world.count("dropped_item"), #loose_columns())
end)

cave("a roof shelters the player from stalactites", DRIPSTONE, function(t, player)
  local x = loose_columns()[1]
  world.set_tile(x, 3, "bedrock")
  player.position.x = x + 0.15
  t:wait(1)
  t:equal(world.tile(x, 5), "stalactite")
end)

cave("the diving helm adds a minute of breath, and water sounds muffled", [[
=====
=~~~=
=~~~=
=~@~=
=====]], function(t, player)
  world.set_liquid(2, 1, "water")
  wear(t, "diving_helm")
  t:wait(36)
  t:near(player.breath.left, 6, 0.1)
  t:equal(world.root.soundtrack.music, "under_water")
  t:equal(player.sprite.animation, "player_diving_helm_swim")
  t:wait(35)
  t:equal(player.health.value, 100)
  t:wait(2)
  t:equal(player.health.cause, "Drowning")
end)

cave("water turns the lava that it reaches into obsidian, with a hiss", POOLS, function(t)
  world.set_liquid(4, 3, "water")
  t:wait(1)
  t:equal({ world.tile(4, 2), (world.liquid(4, 1)) }, { "obsidian", "lava" })
  t:ok(heard(t, "quench"))
end)

cave("a waterfall is heard, and still water is not", HIGH:rep(3) .. POOLS, function(t)
  t:wait(2)
  t:equal(heard(t, "waterfall"), false)
  for _ = 1, 40 do
    world.set_liquid(9, 8, "water", 8)
    t:step(2)
  end
  t:ok(heard(t, "waterfall"))
end)
