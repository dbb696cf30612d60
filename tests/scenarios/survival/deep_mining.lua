local effects = require "survival:effects"
local inventory = require "survival:inventory"

local function mine(name, run)
  scenario(name)({
    game = "survival",
    legend = { ["="] = { tile = "bedrock" }, ["@"] = { spawn = "player" } },
    map = "==========\n" .. ("..........\n"):rep(4) .. "..@.......\n==========",
    run = function(t)
      run(t, world.find("player")[1])
    end,
  })
end

local function dig(t, x, y, seconds)
  t:aim(x + 0.5, y + 0.5)
  t:hold("use_front", seconds)
  t:step()
end

for ore, picks in pairs({
  crystal = { "wood_pick", "iron_pick", "an iron pick" },
  obsidian = { "iron_pick", "diamond_pick", "a diamond pick" },
  emberite = { "iron_pick", "diamond_pick", "a diamond pick" },
}) do
  mine(("%s needs %s, and a weaker one says so"):format(ore, picks[3]), function(t, player)
    world.set_tile(4, 1, ore)
    t:command("give " .. picks[1])
    dig(t, 4, 1, 4)
    t:equal(world.tile(4, 1), ore)
    t:equal(tr(player.advice.text), "Too hard: you need " .. picks[3])
    inventory.take(player, player.inventory.chosen, 1)
    t:command("give " .. picks[2])
    dig(t, 4, 1, 1.5)
    t:equal(inventory.count(player, ore), 1)
  end)
end

mine("a hanging plant goes with its ceiling, and not with the floor under it", function(t)
  t:command("give diamond_pick")
  world.set_tile(4, 5, "stone")
  world.set_tile(4, 4, "glow_vines")
  world.set_tile(4, 3, "ice")
  dig(t, 4, 3, 0.1)
  t:equal({ world.tile(4, 4), world.tile(4, 3) }, { "glow_vines" })
  dig(t, 4, 5, 0.3)
  t:equal({ world.tile(4, 5), world.tile(4, 4) }, {})
end)

mine("a spring outlasts the ground under it", function(t)
  t:command("give diamond_pick")
  world.set_tile(4, 1, "stone")
  world.set_tile(4, 2, "spring")
  dig(t, 4, 1, 0.3)
  t:equal({ world.tile(4, 2), world.tile(4, 1) }, { "spring" })
end)

mine("ore from the depths becomes the ember pick, which digs fastest", function(t, player)
  world.spawn("campfire", 4, 1)
  for item, count in pairs({ emberite = 8, obsidian = 4, crystal = 2, stick = 2 }) do
    inventory.add(player, item, count)
  end
  for recipe in ("ember_bar "):rep(4):gsub("$", "ember_pick"):gmatch("%S+") do
    t:command("craft " .. recipe)
  end
  t:equal(inventory.count(player, "ember_pick"), 1)
  world.set_tile(6, 1, "emberite")
  dig(t, 6, 1, 0.7)
  t:equal(inventory.count(player, "emberite"), 1)
end)

for sword, burns in pairs({ ember_sword = true, crystal_sword = false }) do
  mine(("the %s %s"):format(sword, burns and "burns" or "does not burn"), function(t)
    local target = world.spawn("duskwing", 3.5, 1.5, { health = { value = 100, most = 100 } })
    t:command("give " .. sword)
    t:aim(3.9, 1.8)
    t:press("use_front")
    t:near(target.health.value, burns and 36 or 52, 0.1)
    t:equal(effects.left(target, "burning") > 0, burns)
  end)
end

scenario("a glow lantern lights further than a lantern, and a giant glowcap gives light")({
  game = "survival",
  legend = { ["="] = { tile = "bedrock" } },
  map = ("="):rep(90) .. "\n=" .. ("."):rep(88) .. "=\n" .. ("="):rep(90),
  back = (("="):rep(90) .. "\n"):rep(3),
  run = function(t)
    world.spawn("lantern", 2, 1)
    world.spawn("glow_lantern", 87, 1)
    t:ok(t:light(87 - 16, 1) > 2 * t:light(2 + 16, 1))
    t:ok(t:light(48, 1) < 0.1)
    world.set_tile(45, 1, "giant_glowcap")
    t:ok(t:light(48, 1) > 0.5)
  end,
})
