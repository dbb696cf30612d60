-- What birds do near the player.

local health = require "health"
local inventory = require "inventory"

local GROUND = 2

local function in_wood(name, run)
  scenario(name) {
    legend = { ["="] = { tile = "grass" }, ["#"] = { tile = "bedrock" } },
    map = (".\n"):rep(60) .. ("="):rep(120) .. "\n" .. ("#"):rep(120),
    run = function(t)
      run(t, world.spawn("tree", 60, GROUND, { organism = { age = 6, fruit = 5 } }))
    end,
  }
end

local function bird(genes, organism)
  organism = organism or {}
  organism.genes = genes
  return world.spawn("bird", 50, GROUND + 3, { organism = organism })
end

local function wait_for(t, e, behavior, pose, seconds)
  t:wait_until(function()
    return e.errand and e.errand.behavior == behavior and e.figure.pose == pose
  end, seconds)
end

local function is_in(e, tree)
  return math.abs(e.position.x - tree.position.x) < 2 and e.position.y > GROUND + tree.size.h / 2
end

in_wood("a bird sings in a tree by day, and roosts there at night", function(t, tree)
  local e = bird({ song = 1, wanderlust = 0 }, { memory = { broody = 0 } })
  world.spawn("view", 60, 6)
  wait_for(t, e, "sing", "sing", 40)
  t:ok(is_in(e, tree))
  t:wait(2)
  t:ok(table.concat(t:sounds(), " "):find("birdsong"))
  t:command("set_hour 22")
  t:step(2)
  e = world.find("bird")[1]
  wait_for(t, e, "roost", "sleep", 15)
  t:ok(is_in(e, world.find("tree")[1]))
end)

in_wood("a hungry bird takes a little of a fruit, from the top of the tree", function(t, tree)
  local e = bird({ beak = 1, wanderlust = 0 }, { energy = 1 })
  wait_for(t, e, "peck", "peck", 15)
  t:ok(is_in(e, tree))
  t:wait(4)
  t:ok(e.organism.energy > 6 and tree.organism.fruit < 5 and tree.organism.fruit > 4.5)
end)

in_wood("a migrant is gone in winter and back in spring, and another bird stays", function(t)
  bird({ wanderlust = 1, down = 100, lifespan = 100 })
  bird({ wanderlust = 0, down = 100, lifespan = 100 })
  local function in_sight()
    local count = 0
    for _, e in ipairs(world.find("bird")) do
      count = count + (e.figure.visible and e.position.y < 20 and 1 or 0)
    end
    return count
  end
  local ecology = world.root.ecology
  ecology.year_offset = 0.07 * ecology.year_length - ecology.day
  t:wait(65)
  t:equal({ world.count("bird"), in_sight() }, { 2, 1 })
  ecology.year_offset = 0.4 * ecology.year_length - ecology.day
  t:wait(15)
  t:equal(in_sight(), 2)
end)

in_wood("a bird's nest gives eggs, and falls with its tree", function(t, tree)
  local ecology = world.root.ecology
  ecology.year_offset = 0.5 * ecology.year_length
  local e = bird({ wanderlust = 0 }, { memory = { broody = 1 } })
  local function nest()
    e.organism.memory = { broody = 1 }
    t:wait_until(function()
      return world.count("birds_nest") == 1
    end, 30)
    return world.find("birds_nest")[1].position
  end
  t:step()
  local at = nest()
  local player = world.spawn("player", at.x, GROUND)
  t:aim(at.x + 0.45, at.y + 0.3)
  t:hold("use_front", 0.5)
  t:wait(2)
  t:equal(inventory.count(player, "egg"), 2)
  world.destroy(player)
  nest()
  world.destroy(tree)
  t:wait(2)
  t:equal(world.count("birds_nest"), 0)
end)

in_wood("a bird flies from the player, and leaves feathers if it is killed", function(t)
  local e = bird({ plumage = 80, wanderlust = 0 })
  local player = world.spawn("player", 49, GROUND + 2)
  wait_for(t, e, "take_wing", "fly", 2)
  health.hurt(e, 100, "Struck", player)
  t:step(2)
  local left = {}
  for _, dropped in ipairs(world.query("pickup")) do
    left[dropped.pickup.item] = dropped.pickup.count
  end
  t:equal(left, { feather = 3, meat = 1 })
end)
