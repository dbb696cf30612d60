-- What Wildmark's wild animals do that the player can see, and what the player can do about it.

local health = require "health"
local inventory = require "inventory"

local MAP = (".\n"):rep(8) .. ("="):rep(1000) .. ("\n" .. ("#"):rep(1000)):rep(15)

local function field(name, run)
  scenario(name) {
    legend = { ["="] = { tile = "grass" }, ["#"] = { tile = "dirt" } },
    root = { ecology = {} },
    map = MAP,
    back = MAP,
    run = run,
  }
end

local GROUND = 16

local function animal(x, genes, assemblage, organism)
  organism = organism or {}
  organism.genes, organism.age, organism.race = genes, 4, 1
  return world.spawn(assemblage or "animal", x, GROUND, { organism = organism })
end

local function within(t, seconds, holds)
  for _ = 1, 60 * seconds do
    t:step()
    if holds() then
      return true
    end
  end
  return false
end

field("a hostile animal that is badly hurt runs, and shows it", function(t)
  local player = world.spawn("player", 100, GROUND)
  local e = animal(104, { boldness = 1 }, nil, { hostile = true })
  t:wait(0.5)
  t:equal(e.errand.behavior, "charge")
  health.hurt(e, e.organism.health - 2, "Struck", player)
  t:wait(2)
  t:equal({ e.errand.behavior, e.figure.pose }, { "bolt", "flee" })
  t:ok(e.position.x > player.position.x + 8)
end)

for _, case in ipairs({ { 0, "get away from" }, { 1, "are caught by" } }) do
  field(("most animals of boldness %d %s a prowler"):format(case[1], case[2]), function(t)
    t:command("set_hour 21")
    t:step(2)
    local prowler, prey = nil, {}
    for x = 100, 900, 200 do
      prey[animal(x, { boldness = case[1], speed = 50, health = 30 })] = true
      prowler = animal(x - 20, { speed = 50, strength = 60 }, "prowler", { energy = 30 })
    end
    t:ok(within(t, 2, function()
      return prowler.figure.pose == "stalk"
    end))
    local caught = 0
    within(t, 40, function()
      for e in pairs(prey) do
        if not world.alive(e) or e.organism.health < 0.7 * e.organism.laws.health then
          prey[e], caught = nil, caught + 1
        end
      end
    end)
    t:ok(case[1] == 0 and caught <= 1 or case[1] == 1 and caught >= 3, caught .. " of 5 caught")
  end)
end

field("an alarm frightens the herd", function(t)
  local caller = animal(100, { boldness = 0.9, sociability = 1 })
  local friend = animal(108, { boldness = 0.9, sociability = 0 })
  animal(85, { strength = 90 }, "prowler", { energy = 30 })
  t:ok(within(t, 3, function()
    return caller.figure.pose == "alarm"
  end))
  t:ok(within(t, 3, function()
    return friend.organism.memory.fear == 1
  end))
end)

field("a tame animal steps off the player", function(t)
  local player, pet = world.spawn("player", 100, GROUND), animal(100, {}, nil, { tame = true })
  t:ok(within(t, 2, function()
    return pet.position.x > 100 + player.size.w or pet.position.x + pet.size.w < 100
  end))
end)

local function leap(t, days)
  world.root.clock.minutes = world.root.clock.minutes + 1440 * days
  t:step(2)
end

local function colony(t, tame)
  local player = world.spawn("player", 100, GROUND)
  if tame then
    inventory.add(player, "delver_queen", 1)
    defs.item.delver_queen.on_use(player, 101, GROUND)
  else
    world.spawn("delver", 101, GROUND)
  end
  t:step()
  leap(t, 20)
  local store = world.query("nest")[1]
  t:ok(store.nest.members > 8 and store.nest.young > 0 and store.nest.dug == 1)
  t:ok(store.nest.built == 1 and store.nest.stores > store.larder.energy)
  return player, store
end

field("a walker who drops into a delvers' nest can go on over its mound", function(t)
  local player, store = colony(t, true)
  local middle = math.floor(store.position.x)
  local door, mound
  t:wait(1)
  for x = middle - 12, middle + 12 do
    door = not world.tile(x, GROUND - 1) and x or door
    mound = world.tile(x, GROUND + 1) == "mound" and x or mound
  end
  local way = mound > door and 1 or -1
  player.position = { x = door + 0.15, y = GROUND - 2 }
  t:step(2)
  t:down("jump")
  t:wait(0.3)
  t:hold(way > 0 and "right" or "left", 2)
  t:ok((player.position.x - mound) * way > 2)
end)

for _, tame in ipairs({ false, true }) do
  local name = tame and "a queen that is let go founds a colony that gives up its nectar"
    or "a wild colony turns on a player who digs in and robs it"
  field(name, function(t)
    local player, store = colony(t, tame)
    player.position = { x = store.position.x, y = GROUND + 3 }
    world.emit("offered", { by = player, to = store })
    t:equal(inventory.count(player, "nectar"), 0, "not from above")
    player.position.y = store.position.y
    local stores = store.nest.stores
    world.emit("offered", { by = player, to = store })
    local taken = inventory.count(player, "nectar")
    t:ok(taken > 0)
    t:near(store.nest.stores, stores - taken * store.larder.energy, 1e-9)
    local bitten = within(t, 15, function()
      return tr(player.health.cause):find("delver")
    end)
    t:equal(bitten, not tame)
  end)
end

field("a winged queen can be caught", function(t)
  local player, queen = world.spawn("player", 100, GROUND), world.spawn("delver", 101, GROUND)
  t:step()
  world.emit("offered", { by = player, to = queen })
  t:equal({ inventory.count(player, "delver_queen"), world.alive(queen) }, { 1, false })
end)

scenario "near the player, no behaviour fills 40% of a day, and eight fill 1%" {
  seed = 2,
  run = function(t)
    world.destroy(world.find("player")[1])
    world.spawn("view", 0, 100, { anchor = { radius = 250 } })
    world.root.ecology.day_length = 360
    local seen, all = {}, 0
    for _ = 1, 24 do
      for _ = 1, 15 do
        t:wait(1)
        for _, e in ipairs(world.find("animal")) do
          local name = e.errand.behavior or ""
          seen[name], all = (seen[name] or 0) + 1, all + 1
        end
      end
      world.root.clock.minutes = world.root.clock.minutes + 45
    end
    local common = 0
    for name, count in pairs(seen) do
      t:ok(count < 0.4 * all, name)
      common = common + (count >= 0.01 * all and 1 or 0)
    end
    t:ok(common >= 8, common .. " are common")
  end,
}

scenario "a new world's animals have settled" {
  seed = 2,
  run = function(t)
    local before = life.census("animal", 0).population
    leap(t, 2 / 24)
    t:near(life.census("animal", 0).population, before, before / 20)
  end,
}
