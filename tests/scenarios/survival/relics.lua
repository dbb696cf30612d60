local health = require "survival:health"
local inventory = require "survival:inventory"
local ore_lens = require "survival:ore_lens"

local LEGEND = {
  ["="] = { tile = "bedrock" },
  ["#"] = { tile = "stone" },
  g = { tile = "gold" },
  o = { tile = "obsidian" },
  w = { liquid = "water" },
}
local FLOOR = ("="):rep(60)
local FIELD = (("."):rep(60) .. "\n"):rep(32) .. FLOOR
local CLIFF = (("."):rep(60) .. "\n"):rep(8)
  .. (("."):rep(12) .. ("="):rep(48) .. "\n"):rep(12)
  .. FLOOR
local POOL = (("w"):rep(60) .. "\n"):rep(20) .. FLOOR

local function relic(name, map, run)
  scenario("relics: " .. name)({
    game = "survival",
    legend = LEGEND,
    map = map,
    run = function(t)
      local player = world.spawn("player", 10, 1)
      t:step(2)
      run(t, player)
    end,
  })
end

---Presses jump that many times, each for 0.35 seconds, and gives the greatest height reached.
local function jump(t, player, times)
  local top = 0
  for _ = 1, times do
    t:hold("jump", 0.35)
    t:step()
    top = math.max(top, player.position.y - 1)
  end
  t:wait(1)
  return top
end

relic("cloud boots give one more jump, and only one", FIELD, function(t, player)
  t:near(jump(t, player, 2), 2.9, 0.2)
  t:command("give cloud_boots")
  t:near(jump(t, player, 3), 5.8, 0.3)
  t:near(jump(t, player, 2), 5.8, 0.3, "landing gives the jump back")
end)

relic("the sailcloth makes a long fall safe while jump is held", FIELD, function(t, player)
  local function fall()
    player.position.y, player.health.value = 17, 100
    t:step()
    t:down("jump")
    t:wait_until(function()
      return player.body.on_ground
    end, 8)
    t:up("jump")
    t:step(2)
    return player.health.value
  end
  t:ok(fall() < 70)
  t:command("give sailcloth")
  t:equal(fall(), 100)
  t:equal(player.figure, nil, "it is folded on landing")
end)

relic("an ordinary jump does not open the sailcloth", FIELD, function(t, player)
  t:command("give sailcloth")
  t:hold("jump", 0.75)
  t:ok(player.body.on_ground)
end)

relic("climbing claws take the player up a cliff", CLIFF, function(t, player)
  t:down("right")
  jump(t, player, 8)
  t:near(player.position.y, 1, 1e-6)
  t:command("give climbing_claws")
  jump(t, player, 8)
  t:near(player.position.y, 13, 1e-6)
end)

relic("flippers swim faster, and dive", POOL, function(t, player)
  local function swim(action)
    player.position, player.velocity = { x = 10, y = 15 }, { x = 0, y = 0 }
    t:hold(action, 1)
    return math.abs(player.position.x - 10), 15 - player.position.y
  end
  local across, down = swim("right"), select(2, swim("down"))
  t:command("give flippers")
  t:ok(swim("right") > 1.4 * across)
  t:ok(select(2, swim("down")) > 3 * down)
end)

relic("the hook pulls the player to a block, and holds until they jump", CLIFF, function(t, player)
  t:command("give grappling_hook")
  t:aim(3, 12)
  t:press("use_front")
  t:step(2)
  t:equal(player.grappled, nil, "the sky gives no hold")
  t:aim(12.1, 12.5)
  t:press("use_front")
  t:wait(1.5)
  t:reload()
  t:wait(0.5)
  t:near(player.position.y, 11, 1.2)
  t:down("right")
  t:hold("jump", 1)
  t:near(player.position.y, 13, 1e-6)
  t:equal(world.count("hook_rope") + world.count("hook_head"), 0)
end)

relic("the hearth charm goes home, and then back once", FIELD, function(t, player)
  local function use(seconds)
    t:hold("use_front", seconds)
    t:step(2)
    return player.position.x
  end
  world.root.run = { x = 3, y = 1 }
  player.position.x = 50
  t:command("give hearth_charm")
  t:near(use(1), 50, 0.01, "a short press does nothing")
  t:near(use(2.1), 3, 0.01)
  t:near(use(2.1), 50, 0.01)
  world.root.run.bed = { x = 20, y = 1 }
  t:near(use(2.1), 20.65, 0.01)
end)

relic("ten amber hearts double the player's health, even after death", FIELD, function(t, player)
  t:aim(30, 20)
  for _ = 1, 11 do
    t:command("give amber_heart")
    t:press("use_item")
    t:step()
  end
  t:equal(player.health.most, 200)
  t:equal(inventory.count(player, "amber_heart"), 1)
  health.drain(player, 500, "A test")
  t:step(2)
  t:command("new_run")
  t:equal({ player.health.value, player.health.most }, { 200, 200 })
end)

local SEAM = (("."):rep(12) .. ("#"):rep(12) .. "\n"):rep(3)
  .. "............#go#########\n............############\n"
  .. FLOOR

relic("a charge blasts a hole, leaves the ore, and hurts who is near", SEAM, function(t, player)
  t:command("give blasting_charge")
  t:aim(12.5, 2.5)
  t:press("use_front")
  t:wait(2)
  t:equal(world.tile(13, 2), "gold")
  t:wait(0.6)
  t:equal({ world.tile(13, 2), world.tile(15, 2) }, {})
  t:equal(
    { world.tile(14, 2), world.tile(16, 2), world.tile(12, 0) },
    { "obsidian", "stone", "bedrock" }
  )
  t:near(player.health.value, 65, 10)
  t:hold("right", 2)
  t:equal(inventory.count(player, "gold"), 1)
  t:equal(inventory.count(player, "blasting_charge"), 0)
end)

relic("the ore lens shows ores and fossils within 13 tiles", FIELD, function(t, player)
  for x, name in pairs({ [14] = "stone", [15] = "fossil", [23] = "gold", [24] = "iron" }) do
    world.set_tile(x, 1, name)
  end
  t:command("give ore_lens")
  t:step(2)
  t:equal(ore_lens.seen(player.position), {
    { x = 15, y = 1, item = "fossil" },
    { x = 23, y = 1, item = "gold" },
  })
end)
