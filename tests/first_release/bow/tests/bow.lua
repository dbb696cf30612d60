local inventory = require "survival:inventory"

---A scenario in which the player has a bow in hand and three arrows, and aims to the right.
local function on_range(name, run)
  scenario(name)({
    legend = { ["="] = { tile = "bedrock" }, ["@"] = { spawn = "player" } },
    map = [[
      ....................
      ....................
      ....................
      .@..................
      ====================
    ]],
    run = function(t)
      t:command("give bow")
      t:command("give arrow 3")
      t:aim(12, 2.2)
      run(t, world.find("player")[1])
    end,
  })
end

local function dummy(x)
  return world.spawn("view", x, 1, { camera = false, size = { h = 2 }, health = { mending = 0 } })
end

local function shoot(t, seconds)
  t:hold("use_front", seconds)
  t:wait(0.7)
end

---In the slots, in the air and on the ground.
local function arrows(player)
  local lying = 0
  for _, e in ipairs(world.query("pickup")) do
    lying = lying + (e.pickup.item == "arrow" and e.pickup.count or 0)
  end
  return { inventory.count(player, "arrow"), world.count("flying_arrow"), lying }
end

on_range("a full draw hurts the first in its way, and the arrow is got back", function(t, player)
  local first, second = dummy(12), dummy(13)
  shoot(t, 1)
  t:equal({ first.health.value, second.health.value, player.health.value }, { 76, 100, 100 })
  t:equal(arrows(player), { 2, 0, 1 })
  t:hold("right", 1.8)
  t:equal(arrows(player), { 3, 0, 0 })
end)

on_range("half a draw does half the harm, and a tap shoots nothing", function(t, player)
  local target = dummy(5)
  shoot(t, 0.05)
  t:equal(arrows(player), { 3, 0, 0 })
  shoot(t, 0.4)
  t:near(target.health.value, 88, 0.01)
end)

on_range("a wall stops an arrow, even one that was saved in the air", function(t, player)
  local target = dummy(12)
  for y = 1, 4 do
    world.set_tile(11, y, "bedrock")
  end
  t:hold("use_front", 1)
  t:step(3)
  t:equal(arrows(player), { 2, 1, 0 })
  t:reload()
  t:wait(0.5)
  t:equal({ target.health.value, arrows(player) }, { 100, { 2, 0, 1 } })
end)

on_range("the bow is seen only while it is drawn, and can be put away", function(t, player)
  t:down("use_front")
  t:wait(0.5)
  t:equal(world.count("drawn_bow"), 1)
  t:press("slot_5")
  t:up("use_front")
  t:step(2)
  t:equal({ world.count("drawn_bow"), arrows(player) }, { 0, { 3, 0, 0 } })
end)

on_range("with no arrows it says so", function(t, player)
  inventory.remove(player, "arrow", 3)
  shoot(t, 0.5)
  t:equal({ player.advice.text, arrows(player) }, { "You have no arrows", { 0, 0, 0 } })
end)

on_range(
  "an animal that is shot turns on the archer, and in the end leaves meat",
  function(t, player)
    local prey = world.spawn("animal", 8, 1)
    t:step(2)
    local function shoot_it()
      t:hold("use_front", 0.8)
      t:aim(prey.position.x + prey.size.w / 2, prey.position.y + prey.size.h / 2 + 0.2)
      t:wait(0.5)
    end
    prey.errand.stunned = 2
    shoot_it()
    t:equal(prey.organism.attacker, player)
    prey.organism.health, prey.errand.stunned = 1, 2
    shoot_it()
    t:ok(not world.alive(prey))
    t:ok(world.count("meat") + inventory.count(player, "meat") > 0)
  end
)

scenario "an arrow that is left behind in the air comes down on the archer's return" {
  seed = 1,
  run = function(t)
    local player = world.find("player")[1]
    t:command("give bow")
    t:command("give arrow")
    t:aim(player.position.x + 2, player.position.y + 9)
    t:hold("use_front", 0.3)
    t:step(3)
    t:command("teleport 900")
    t:step(2)
    t:equal(arrows(player), { 0, 0, 0 })
    t:reload()
    t:command("teleport -20")
    t:wait(2)
    t:equal(arrows(player), { 0, 0, 1 })
  end,
}
