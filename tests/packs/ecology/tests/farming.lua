-- What the player can do about life, by input.

local inventory = require "survival:inventory"
local lab = require "lab"

local function aim_at(t, e)
  t:aim(lab.x(e), e.position.y + 0.4)
end

local function farm(name, run)
  scenario(name)(lab.field(1000, function(t)
    run(t, world.spawn("player", 500, lab.GROUND))
  end))
end

local function feed(t, e)
  aim_at(t, e)
  t:press("use_item")
  t:step()
end

farm("two that are fed come together, and have a tame child within two minutes", function(t, player)
  inventory.add(player, "berries", 2)
  local pair = { lab.animal(497, { hostile = true }), lab.animal(504, { race = 2 }) }
  t:step(2)
  feed(t, pair[1])
  feed(t, pair[2])
  pair[1].position.x, pair[2].position.x = 488, 512
  t:wait_until(function()
    return world.count("animal") == 3
  end, 120)
  local child = world.find("animal")[3].organism
  t:equal(
    { child.tame, child.parent + child.mate },
    { true, pair[1].organism.id + pair[2].organism.id }
  )
  t:equal({ inventory.count(player, "berries"), player.health.value }, { 0, 100 })
end)

farm("a click with food in hand feeds the tame, and plants nothing", function(t, player)
  inventory.add(player, "berries", 2)
  local e = lab.animal(502, { tame = true, energy = 20 })
  t:step(2)
  local health = e.organism.health
  aim_at(t, e)
  t:hold("use_front", 0.5)
  t:ok(e.organism.health >= health and e.organism.eager)
  t:equal({ inventory.count(player, "berries"), world.count("bush") }, { 1, 0 })
end)

farm("a sword's sweep passes over the tame, but for one that is pointed at", function(t, player)
  inventory.add(player, "sword", 1)
  local pet, wild = lab.animal(501, { tame = true }), lab.animal(501)
  t:step(2)
  local health = pet.organism.health
  t:aim(506, lab.GROUND + 3)
  t:press("use_front")
  t:step()
  t:ok(pet.organism.health >= health and wild.organism.health < health - 30)
  world.destroy(wild)
  t:wait(0.5)
  pet.position.x = player.position.x + 1
  aim_at(t, pet)
  t:press("use_front")
  t:step()
  t:ok(pet.organism.health < health - 30)
end)

farm("a pack of the strongest takes over 12 seconds to kill a player", function(t, player)
  local genes = lab.genes("animal", { strength = 100 })
  for x = 497, 503, 2 do
    lab.animal(x, { hostile = true, genes = genes })
  end
  local seconds = lab.watch(t, 30, function()
    return player.health.value == 0
  end)
  t:ok(seconds and seconds > 12, tostring(seconds))
end)

farm(
  "an attacker picks the player before it is in sight, in time for a warning",
  function(t, player)
    local peaceful, e = lab.animal(495), lab.animal(522, { hostile = true })
    t:ok(lab.watch(t, 3, function()
      return e.errand and e.errand.purpose == "attack"
    end))
    t:equal(e.errand.target, player)
    t:equal(peaceful.errand.target, nil)
    t:ok(lab.x(e) > 517)
  end
)

farm("food that is thrown down tames the one that eats it", function(t, player)
  inventory.add(player, "berries", 1)
  local e = lab.animal(510, { energy = 5 })
  t:command("drop_stack 1")
  t:wait_until(function()
    return e.organism.tame
  end, 10)
  t:equal(#world.query("pickup"), 0)
end)

farm("the tame follow food in the hand, until it is put away", function(t, player)
  inventory.add(player, "berries", 1)
  local e = lab.animal(498, { tame = true })
  for _ = 1, 3 do
    t:hold("right", 0.7)
    t:wait(3)
    t:near(lab.x(e), lab.x(player), 3.5)
  end
  t:press("slot_2")
  t:wait(2)
  t:ok(e.errand.purpose ~= "follow")
end)

local SEEDS_VARY = { fruit_size = 0.15, sweetness = 0.15, fruit_quality = 17.25 }

for species, item in pairs({ tree = "fruit", bush = "berries" }) do
  farm(
    ("what is picked from a %s can be planted, and grows up like it"):format(species),
    function(t, player)
      local organism = { age = 10, fruit = 2, genes = { fruit_size = 0.5, sweetness = 0.5 } }
      local parent = world.spawn(species, 498, lab.GROUND, { organism = organism })
      t:step(2)
      feed(t, parent)
      t:equal({ inventory.count(player, item), parent.organism.fruit }, { 2, 0 })
      t:aim(504.5, 1.5)
      t:press("use_front")
      t:step(2)
      t:press("use_front")
      t:step(2)
      t:equal({ inventory.count(player, item), world.count(species) }, { 1, 2 }, "one to a place")
      local seedling = world.find(species)[2].organism
      for name, value in pairs(parent.organism.genes) do
        t:near(seedling.genes[name], value, SEEDS_VARY[name] or 1e-9, name)
      end
      local id, height, laws = seedling.id, seedling.laws.height, parent.organism.laws
      world.destroy(parent)
      lab.leap(t, laws.maturity + 3)
      local grown = lab.find(id)
      t:equal({ grown.position.x, grown.size.h }, { 504, laws.height })
      t:ok(grown.organism.fruit > 0 and (height < grown.size.h or species == "bush"))
    end
  )
end

-- The breeder is put beside each animal, and the rest of the herd out of the way: all else is play.
local HERD, GENERATIONS = 12, 10

local function alone_with(t, player, e, act)
  e.position = { x = 560, y = lab.GROUND }
  player.position = { x = 558.5, y = lab.GROUND }
  act()
  if world.alive(e) then
    e.position = { x = 500, y = lab.GROUND }
  end
  t:step()
end

local function mean_speed()
  return life.census("animal", 0).genes.speed
end

local function breed_for_speed(t, player)
  for _ = 1, HERD do
    world.spawn("animal", 500, lab.GROUND, { organism = { race = 1 } })
  end
  t:step(2)
  local start = mean_speed()
  local function feed_herd()
    for _, e in ipairs(world.find("animal")) do
      inventory.remove(player, "meat", inventory.count(player, "meat"))
      inventory.add(player, "fruit", 1)
      alone_with(t, player, e, function()
        feed(t, e)
      end)
    end
  end
  for _ = 1, GENERATIONS do
    local herd = world.find("animal")
    table.sort(herd, function(a, b)
      return a.organism.genes.speed < b.organism.genes.speed
    end)
    t:press("slot_9") -- with food in hand, a click would feed them
    for i = 1, #herd // 2 do
      alone_with(t, player, herd[i], function()
        t:down("use_front")
        while world.alive(herd[i]) do
          herd[i].position.x = 560
          aim_at(t, herd[i])
          lab.watch(t, 0.1)
        end
        t:up("use_front")
      end)
    end
    t:press("slot_1")
    while world.count("animal") < HERD do
      feed_herd()
      lab.hurry(t, 1)
    end
  end
  local gain = mean_speed() - start
  for _, e in ipairs(world.query("errand")) do
    world.destroy(e)
  end
  return gain
end

farm("culling the slower half raises mean speed by 20 in 10 generations", function(t, player)
  local gains = {}
  player.energy.drain, player.fighter.strength = 0, 100
  inventory.add(player, "fruit", 1)
  for run = 1, 10 do
    gains[run] = breed_for_speed(t, player)
  end
  table.sort(gains)
  local median = (gains[5] + gains[6]) / 2
  print(("speed rose by %.1f (from %.1f to %.1f)"):format(median, gains[1], gains[10]))
  t:ok(median >= 20)
end)
