local inventory = require "survival:inventory"

local WIDTH = 61

local function clearing(name, run)
  scenario(name)({
    game = "survival",
    legend = {
      ["#"] = { tile = "grass" },
      ["="] = { tile = "bedrock" },
      ["@"] = { spawn = "player" },
    },
    map = (("."):rep(WIDTH) .. "\n"):rep(14)
      .. ("."):rep(30)
      .. "@"
      .. ("."):rep(30)
      .. "\n"
      .. ("#"):rep(WIDTH)
      .. "\n"
      .. ("="):rep(WIDTH),
    run = function(t)
      run(t, world.find("player")[1])
    end,
  })
end

-- Gives the tree, and a copy of what it would drop.
local function grow(t, x)
  local tree = world.spawn("tree", x, 2, { organism = { age = 10, genes = { leaf_type = 1 } } })
  t:step(2)
  local drops = tree.harvestable.drops
  t:ok(drops.log > 0)
  return tree, { log = drops.log, branch = drops.branch, leaves = drops.leaves }
end

local function cut(t, x)
  local tree, drops = grow(t, x)
  t:aim(x + 0.5, 2.5)
  t:down("use_front")
  t:wait_until(function()
    return not world.alive(tree)
  end, 5)
  t:up("use_front")
  return world.find("falling_tree")[1], drops
end

local NOTHING = { log = 0, branch = 0, leaves = 0 }

local function carried(player)
  local counts = {}
  for item in pairs(NOTHING) do
    counts[item] = inventory.count(player, item)
  end
  return counts
end

local function lying()
  local counts = { log = 0, branch = 0, leaves = 0 }
  for _, e in ipairs(world.query("pickup")) do
    if counts[e.pickup.item] then
      counts[e.pickup.item] = counts[e.pickup.item] + e.pickup.count
    end
  end
  return counts
end

for side, way in pairs({ left = 1, right = -1 }) do
  clearing("a tree to the " .. side .. " falls away, and then gives its wood", function(t, player)
    local falling, drops = cut(t, 30 - 3 * way)
    t:wait(0.4)
    t:near(falling.figure.angle, 0.3 * way, 0.15)
    t:wait(0.4)
    t:near(falling.figure.angle, 1.5 * way, 0.15)
    t:equal(carried(player), NOTHING)
    t:wait(0.25)
    t:equal({ carried(player), lying(), world.count("falling_tree") }, { drops, NOTHING, 0 })
  end)
end

clearing("a falling tree comes to rest on a bank", function(t)
  for y = 2, 4 do
    for x = 36, 42 do
      world.set_tile(x, y, "bedrock")
    end
  end
  local falling = cut(t, 33)
  t:wait(0.8)
  t:near(falling.figure.angle, -0.7, 0.25)
end)

clearing("saves all through a fall lose no wood, and double none", function(t, player)
  local _, drops = cut(t, 33)
  for _ = 1, 10 do
    t:reload()
    t:step(8)
  end
  t:equal({ carried(player), lying() }, { drops, NOTHING })
end)

for what, leave in pairs({
  ["has gone"] = function(t)
    t:command("teleport 2")
  end,
  ["has died"] = function(_, player)
    require("survival:health").hurt(player, 1000, "A test")
  end,
}) do
  clearing("the wood lies by the stump if the feller " .. what, function(t, player)
    local _, drops = cut(t, 33)
    leave(t, player)
    t:wait(1.1)
    t:equal({ carried(player), lying() }, { NOTHING, drops })
  end)
end

clearing("a tree that dies of harm falls too", function(t)
  local tree, drops = grow(t, 40)
  tree.organism.health = 0
  t:wait(0.5)
  t:equal({ world.count("falling_tree"), lying() }, { 1, NOTHING })
  t:wait(1)
  t:equal(lying(), drops)
end)
