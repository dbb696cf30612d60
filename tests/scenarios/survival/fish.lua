-- Fish near the player, and fishing for them.

local health = require "health"
local inventory = require "inventory"

-- A lake 8 deep from x = 10 to 70. Its surface is at y = 9.
local LAKE = (("."):rep(80) .. "\n"):rep(8)
  .. (("#"):rep(10) .. ("~"):rep(60) .. ("#"):rep(10) .. "\n"):rep(8)
  .. ("#"):rep(80)

local function by_lake(name, run)
  scenario(name) {
    legend = { ["#"] = { tile = "bedrock" }, ["~"] = { liquid = "water" } },
    map = LAKE,
    run = run,
  }
end

local function fish(x, y, genes, organism)
  organism = organism or {}
  organism.genes, organism.race = genes, organism.race or 1
  return world.spawn("fish", x, y, { organism = organism })
end

local function angler(t)
  local player = world.spawn("player", 9, 9)
  inventory.add(player, "fishing_rod", 1)
  t:aim(18, 8.5)
  t:press("use_front")
  t:wait(1)
  return player, world.find("float")[1]
end

local function wait_for(t, float, state)
  t:wait_until(function()
    return float.float.state == state
  end, 40)
end

local KEEN = { size = 100, boldness = 1 }

by_lake(
  "a fish is lured, nibbles and bites; a strike then takes it from its population",
  function(t)
    fish(22, 5, KEEN)
    local player, float = angler(t)
    wait_for(t, float, "biting")
    t:reload()
    t:press("use_front")
    t:wait(0.2)
    t:equal({ inventory.count(player, "fish"), player.angler.records }, { 4, { ["1"] = 90 } })
    t:equal({ life.census("fish", 0).population, life.census("fish", 0).deaths.harm }, { 0, 1 })
    t:equal({ world.count("float"), world.count("hook") }, { 0, 0 })
  end
)

by_lake("a strike that is too soon, or too late, catches nothing", function(t)
  local e = fish(22, 5, KEEN)
  local player, float = angler(t)
  wait_for(t, float, "biting")
  t:wait(1.05)
  t:equal({ float.float.state, e.organism.memory.wary > 0 }, { "waiting", true })
  e.organism.memory = { wary = 0 }
  wait_for(t, float, "nibbling")
  t:press("use_front")
  t:step(2)
  t:equal(
    { inventory.count(player, "fish"), world.count("fish"), world.count("float") },
    { 0, 1, 0 }
  )
end)

by_lake("fishing takes the large and the bold first", function(t)
  for x = 16, 23 do
    fish(x, 5, x % 2 == 0 and { size = 68, boldness = 1 } or { size = 10, boldness = 0 })
  end
  local player, float = angler(t)
  for _ = 1, 3 do
    wait_for(t, float, "biting")
    t:press("use_front")
    t:step()
    t:press("use_front")
    t:step(2)
    float = world.find("float")[1]
  end
  t:ok(inventory.count(player, "fish") >= 5)
  t:ok(life.census("fish", 0).genes.boldness <= 0.4)
end)

by_lake("the line comes in when the rod is put away, or the float lands on the shore", function(t)
  local player, float = angler(t)
  t:equal(float.float.state, "waiting")
  t:near(float.position.x, 18, 1)
  player.inventory.chosen = 2
  t:step(2)
  t:equal({ world.count("float"), world.count("hook") }, { 0, 0 })
  player.inventory.chosen = 1
  t:aim(3, 9)
  t:press("use_front")
  t:wait(0.2)
  t:equal(world.count("float"), 1)
  t:wait(1)
  t:equal(world.count("float"), 0)
end)

local function spread_after(t, schooling)
  local school, sum = {}, 0
  for i = 1, 6 do
    school[i] = fish(34 + 2 * i, 4, { schooling = schooling, size = 30 }, { age = 3 + i / 10 })
  end
  for second = 1, 30 do
    t:wait(1)
    for i = 2, second > 10 and #school or 0 do
      sum = sum + math.abs(school[i].position.x - school[i - 1].position.x)
    end
  end
  for _, e in ipairs(school) do
    t:ok(e.position.y > 0.9 and e.position.y < 9)
    world.destroy(e)
  end
  return sum / 100
end

by_lake("fish with the gene for it keep together in a school", function(t)
  local together, apart = spread_after(t, 1), spread_after(t, 0)
  t:ok(together < apart / 2, together .. " against " .. apart)
end)

by_lake("a timid fish darts from a hunter, and from the player", function(t)
  local small = fish(40, 4, { size = 10, boldness = 0 })
  local hunter = fish(43, 4, { size = 95 }, { race = 2, energy = 1 })
  t:wait_until(function()
    return small.errand and small.errand.behavior == "dart"
  end, 2)
  world.destroy(hunter)
  t:wait(3)
  world.spawn("player", small.position.x, small.position.y)
  t:wait_until(function()
    return small.errand.behavior == "dart_from_you"
  end, 2)
end)

by_lake("a hungry fish with teeth eats a small, bold one of another race", function(t)
  fish(40, 4, { size = 10, speed = 0, boldness = 1 })
  local hunter = fish(43, 4, { size = 95, speed = 90, boldness = 0 }, { race = 2, energy = 1 })
  t:wait_until(function()
    return life.census("fish", 0).deaths.hunt == 1
  end, 30)
  t:ok(hunter.organism.energy > 13)
end)

by_lake("a fish that is speared or stranded can be picked up", function(t)
  local speared = fish(40, 4, { size = 10 })
  fish(3, 9, { size = 10 })
  t:step(2)
  health.hurt(speared, 100, "Struck")
  t:wait(9)
  local count = 0
  for _, e in ipairs(world.query("pickup")) do
    count = count + (e.pickup.item == "fish" and e.pickup.count or 0)
  end
  t:equal({ world.count("fish"), count }, { 0, 2 })
end)
