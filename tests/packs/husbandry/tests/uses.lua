local effects = require "survival:effects"
local farm = require "farm"
local health = require "survival:health"
local inventory = require "survival:inventory"

local function field(name, run)
  scenario(name)(farm.field(run))
end

for strength, slots in pairs({ [45] = 5, [100] = 20 }) do
  field(("one with strength %d carries %d stacks"):format(strength, slots), function(t, player)
    local e = farm.animal(t, 22, { strength = strength })
    farm.use(t, "saddlebag", e)
    t:equal({ e.inventory.size, inventory.count(player, "saddlebag") }, { slots, 0 })
    farm.use(t, "log", e)
    t:equal(player.inventory.opened, e)
    t:command("shift_stack 1")
    t:reload()
    t:equal({ inventory.count(e, "log"), inventory.count(player, "log") }, { 1, 0 })
  end)
end

field("food feeds a pack animal, and does not open its bag", function(t, player)
  local e = farm.animal(t, 22)
  farm.use(t, "saddlebag", e)
  farm.use(t, "fruit", e)
  t:equal({ player.inventory.opened, inventory.count(player, "fruit") }, { nil, 0 })
end)

field("a serpent takes no bag, and gives no milk", function(t)
  local e = farm.animal(t, 22, { build = 3 })
  t:equal(farm.use(t, "saddlebag", e), "A bag slides off a serpent")
  t:equal(farm.use(t, "bucket", e), "A serpent has no milk")
end)

field("a pack animal that dies drops its bag and its load, once", function(t)
  local e = farm.animal(t, 22)
  farm.use(t, "saddlebag", e)
  inventory.add(e, "stone", 120)
  e.position.x, e.organism.health = 60, 0
  t:step(3)
  t:equal({ farm.dropped().stone, farm.dropped().saddlebag }, { 120, 1 })
end)

field("the right button takes off the saddle, and then the bag", function(t, player)
  local e = farm.animal(t, 22)
  farm.use(t, "saddlebag", e)
  farm.use(t, "saddle", e)
  t:equal(farm.use(t, "saddle", e), "It has a saddle")
  inventory.add(e, "stone", 7)
  local whole = e.organism.health
  for _, counts in ipairs({ { 2, 0 }, { 2, 1 } }) do
    farm.point(t, e)
    t:press("use_back")
    t:step()
    t:equal({ inventory.count(player, "saddle"), inventory.count(player, "saddlebag") }, counts)
  end
  t:equal({ e.inventory, e.organism.health }, { nil, whole })
  t:equal((farm.dropped().stone or 0) + inventory.count(player, "stone"), 7)
  e.position.x, e.organism.health = 60, 0
  t:step(3)
  t:equal({ farm.dropped().saddle, farm.dropped().saddlebag }, {})
end)

field("wool goes by the fur, shows when it is shorn, and is back in a day", function(t, player)
  local bare = farm.animal(t, 60, { cold_resistance = 39 })
  t:equal(farm.use(t, "shears", bare), "Needs cold resistance 40, has 39")
  world.destroy(bare)
  local e = farm.animal(t, 60, { cold_resistance = 95 })
  local parts = #e.figure.parts
  farm.use(t, "shears", e)
  t:ok(#e.figure.parts < parts)
  t:equal(farm.use(t, "shears", e), "More wool in 24 h")
  farm.skip(t, 23)
  t:equal({ farm.use(t, "shears", e), inventory.count(player, "wool") }, { "More wool in 1 h", 6 })
  farm.skip(t, 1)
  t:equal(#e.figure.parts, parts)
  farm.use(t, "shears", e)
  t:ok(inventory.craft(player, "wool_coat"))
end)

field("milk comes by fertility, costs energy, warms and cures poison", function(t, player)
  local e = farm.animal(t, 22, { fertility = 100 })
  local energy = e.organism.energy
  farm.hold("bucket")
  farm.point(t, e)
  t:press("use_front")
  t:equal({ inventory.chosen(player), e.organism.energy }, { "milk", energy - 30 })
  effects.apply(player, "poison", 60)
  t:aim(100, 30)
  t:press("use_item")
  t:equal({ inventory.chosen(player), effects.left(player, "poison") }, { "bucket", 0 })
  t:near(effects.left(player, "warmth"), 180, 0.1)
  t:equal(farm.use(t, "bucket", e), "More milk in 4 h")
  farm.skip(t, 4)
  e.organism.energy = 29
  t:equal(farm.use(t, "bucket", e), "It is too hungry to give milk")
end)

field("a whistle makes one animal, or all, follow with no food, and then stay", function(t, player)
  local first, second = farm.animal(t, 22), farm.animal(t, 26)
  t:aim(first.position.x + 0.7, first.position.y + 0.4)
  t:press("whistle")
  t:wait(1)
  t:equal({ first.errand.leader, second.errand.leader }, { player })
  t:hold("right", 2)
  t:wait(5)
  t:near(first.position.x, player.position.x, 4)
  t:aim(100, 30)
  t:press("whistle")
  t:wait(1)
  t:equal({ first.errand.leader, second.errand.leader }, {})
end)

field("of two animals under the pointer, the one with the label is fed", function(t)
  local big, small = farm.animal(t, 21, { strength = 90 }), farm.animal(t, 60, nil, { age = 0 })
  farm.point(t, big)
  farm.use(t, "fruit", small)
  t:equal({ big.organism.eager, small.organism.age > 0.6 }, { false, true })
end)

field("a birth is announced, with the child's speed", function(t, player)
  farm.animal(t, 22, nil, { eager = true })
  farm.animal(t, 23, nil, { eager = true })
  t:wait_until(function()
    return tr(player.advice.text):find("^%a+ is born, and will ride at [%d.]+$")
  end, 65)
end)

for boldness, guards in pairs({ [0.4] = false, [0.9] = true }) do
  local verb = guards and "fights" or "leaves"
  field(("one with boldness %g %s an attacker"):format(boldness, verb), function(t, player)
    local e = farm.animal(t, 17, { boldness = boldness, strength = 90 })
    local wild = { tame = false, hostile = true, race = 2 }
    local foe = farm.animal(t, 30, { boldness = 1, strength = 10 }, wild)
    local whole = foe.organism.health
    t:wait(6)
    t:ok(player.health.value < 100 or guards)
    t:equal(not world.alive(foe) or foe.organism.health < whole, guards)
    t:equal(e.organism.tame, true)
  end)
end

field("a guard defends the herd, and never turns on the player", function(t, player)
  local guard = farm.animal(t, 60, { boldness = 0.9, strength = 90 })
  local lamb = farm.animal(t, 64, { boldness = 0, speed = 0 }, { age = 1 })
  health.hurt(lamb, 1, "Struck", player)
  t:wait(1)
  t:equal(guard.organism.attacker, nil)
  local foe = farm.animal(t, 66, { boldness = 1 }, { tame = false, race = 2 })
  foe.organism.attacker = lamb
  t:wait_until(function()
    return guard.errand.target == foe and guard.errand.purpose == "attack"
  end, 3)
end)

field("an attack on a follower is announced, and it does not flee far", function(t, player)
  local lamb = farm.animal(t, 24, { boldness = 0, speed = 90, health = 100 })
  t:aim(100, 30)
  t:press("whistle")
  local foe = farm.animal(t, 22, { boldness = 1, strength = 90 }, { tame = false, race = 2 })
  local warned, farthest = false, 0
  for _ = 1, 80 do
    foe.organism.attacker, lamb.organism.attacker, lamb.organism.health = lamb, foe, 20
    t:wait(0.25)
    warned = warned or tr(player.advice.text):find("^A wild Vellow is attacking") ~= nil
    farthest = math.max(farthest, math.abs(lamb.position.x - player.position.x))
  end
  t:ok(warned)
  t:ok(farthest > 8 and farthest < 26, tostring(farthest))
end)

field("a slow pack animal keeps up with a player who runs, even at night", function(t, player)
  local e = farm.animal(t, 22, { speed = 15 })
  farm.use(t, "saddlebag", e)
  t:command("set_hour 23")
  t:step(2)
  e = world.query("livestock")[1]
  e.organism.memory = { fatigue = 1 }
  t:wait(3)
  t:hold("right", 15)
  t:near(e.position.x, player.position.x, 15)
end)

field("the player is told of a follower that cannot keep up", function(t, player)
  farm.use(t, "saddlebag", farm.animal(t, 22))
  farm.fill(30, 2, 30, 20)
  player.position.x = 40
  t:hold("right", 4)
  t:ok(tr(player.advice.text):find("has fallen behind"))
end)

field("one that is told to stay is still there minutes later", function(t)
  local e, farthest = farm.animal(t, 60), 0
  for _ = 1, 2 do
    t:aim(e.position.x + 0.7, e.position.y + 0.4)
    t:press("whistle")
  end
  for _ = 1, 180 do
    t:wait(1)
    farthest = math.max(farthest, math.abs(e.position.x - 60))
  end
  t:ok(farthest < 9, tostring(farthest))
end)

field("a meal heals, and three make a newborn full size at once", function(t)
  local e = farm.animal(t, 22, nil, { age = 0, health = 5 })
  farm.use(t, "fruit", e)
  t:equal(e.organism.health, 17)
  farm.use(t, "fruit", e)
  farm.use(t, "fruit", e)
  t:equal(e.size.w, 1.4)
end)

scenario "a pack animal that is left far away keeps its gear, its load and its shorn coat" {
  seed = 1,
  run = function(t)
    t:step()
    for _, wild in ipairs(world.query("errand")) do
      world.destroy(wild)
    end
    local e = farm.animal(t, 0)
    local id = e.organism.id
    for _, item in ipairs({ "saddle", "saddlebag", "shears" }) do
      farm.use(t, item, e)
    end
    inventory.add(e, "diamond", 5)
    t:command("teleport 900")
    t:wait(1)
    t:equal(farm.find(id), nil)
    t:reload()
    t:command("teleport 0")
    t:wait(1)
    e = farm.find(id)
    t:equal({ e.livestock.saddled, e.livestock.packed, e.livestock.shorn }, { true, true, true })
    t:equal({ inventory.count(e, "diamond"), farm.dropped().diamond, farm.dropped().saddle }, { 5 })
  end,
}

field("followers stop in a line, so that each can be pointed at", function(t, player)
  local herd = {}
  for i = 1, 4 do
    herd[i] = farm.animal(t, 38)
  end
  t:aim(100, 30)
  t:press("whistle")
  t:wait(10)
  t:near(herd[1].position.x, player.position.x, 3)
  for i = 2, 4 do
    t:near(herd[i].position.x - herd[i - 1].position.x, 1, 0.3)
  end
end)
