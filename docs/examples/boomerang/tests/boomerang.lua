local inventory = require "survival:inventory"

---A scenario in which the player has a boomerang in hand, and aims to the right.
local function on_range(name, run)
  scenario(name)({
    legend = { ["="] = { tile = "bedrock" }, ["@"] = { spawn = "player" } },
    map = [[
      ........................
      ........................
      .@......................
      ========================
    ]],
    run = function(t)
      t:command("give boomerang")
      t:aim(12, 1.85)
      run(t, world.find("player")[1])
    end,
  })
end

local function dummy(x)
  return world.spawn("view", x, 1, { camera = false, size = { h = 2 }, health = { mending = 0 } })
end

local function throw(t, seconds)
  t:hold("use_front", seconds)
  t:wait(2.5)
end

on_range("it hits going and coming, and is caught again", function(t, player)
  local near, far = dummy(8), dummy(19)
  throw(t, 1)
  t:equal({ near.health.value, far.health.value, player.health.value }, { 76, 100, 100 })
  t:equal({ inventory.chosen(player), world.count("thrown_boomerang") }, { "boomerang", 0 })
end)

on_range("a tap throws it only a little way, and a wall turns it", function(t, player)
  local target = dummy(9)
  throw(t, 0.05)
  world.set_tile(6, 1, "bedrock")
  throw(t, 1)
  t:equal({ target.health.value, inventory.count(player, "boomerang") }, { 100, 1 })
end)

on_range("it fetches what lies in its way, even across a save", function(t, player)
  inventory.drop("diamond", 2, 10, 1)
  t:aim(10.2, 1.3)
  t:hold("use_front", 1)
  t:wait(0.6)
  t:reload()
  t:wait(2)
  t:equal({ inventory.count(player, "diamond"), inventory.count(player, "boomerang") }, { 2, 1 })
end)

on_range("it drops if its thrower dies", function(t, player)
  t:hold("use_front", 1)
  t:wait(0.3)
  player.health.value = 0
  t:step(2)
  t:equal(world.find("dropped_item")[1].pickup.item, "boomerang")
end)

on_range("the setting makes it go further", function(t)
  local far = dummy(19)
  t:command("setting throw_range 20")
  throw(t, 1)
  t:equal(far.health.value, 76)
end)
