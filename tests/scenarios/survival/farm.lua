local calendar = require "survival:calendar"
local inventory = require "survival:inventory"

local DAY, WIDTH = 1440, 60

---A scenario on a strip of grass at y = 1, under a clear sky in spring. The player is at x = 3.
local function on_farm(name, run)
  scenario(name)({
    legend = {
      ["="] = { tile = "bedrock" },
      ["#"] = { tile = "grass" },
      ["@"] = { spawn = "player" },
    },
    map = table.concat({ ".", ".", ".", "...@", ("#"):rep(WIDTH), ("="):rep(WIDTH) }, "\n"),
    root = { weather = { forced = "clear" } },
    run = function(t)
      run(t, world.find("player")[1])
    end,
  })
end

---Fills the whole strip with one crop.
local function sow(tile, soil)
  for x = 0, WIDTH - 1 do
    world.set_tile(x, 1, soil or "tilled_soil")
    world.set_tile(x, 2, tile)
  end
end

---Lets time go by as it does while the player sleeps or is away.
local function pass(t, days)
  world.root.clock.minutes = world.root.clock.minutes + days * DAY
  t:step(10)
  world.pass_time(days * DAY)
  t:step(60)
end

local function begin_season(t, name, days_into)
  local days = calendar.days_until(name) + days_into
  world.root.clock.minutes = world.root.clock.minutes + days * DAY
  t:step(10)
end

---The mean number of stages, of 4, that the crops from one column to another have grown.
local function stages(first, last)
  first, last = first or 0, last or WIDTH - 1
  local sum = 0
  for x = first, last do
    sum = sum + (tonumber(world.tile(x, 2):match("%d")) or 5) - 1
  end
  return sum / (last - first + 1)
end

local function drag(t, first, last, y)
  t:down("use_front")
  for x = first, last do
    t:aim(x + 0.5, y)
    t:step()
  end
  t:up("use_front")
  t:step()
end

on_farm("a field is tilled, sown, reaped and sown again, for bread", function(t, player)
  for _, line in ipairs({ "give stone 2", "give stick 2", "craft hoe", "give wheat_seeds 4" }) do
    t:command(line)
  end
  t:command("choose_slot 2")
  drag(t, 5, 5, 1.5)
  t:equal({ world.tile(5, 2), player.advice.text }, { nil, "Sow it on soil that a hoe has tilled" })
  t:command("choose_slot 1")
  drag(t, 5, 7, 1.5)
  t:command("choose_slot 2")
  local seeds = inventory.count(player, "wheat_seeds")
  drag(t, 5, 8, 2.5)
  t:equal({ world.tile(7, 1), world.tile(7, 2), world.tile(8, 2) }, { "tilled_soil", "wheat_1" })
  t:equal(inventory.count(player, "wheat_seeds"), seeds - 3)
  pass(t, 24)
  drag(t, 5, 7, 2.5)
  t:equal({ world.tile(5, 2), world.tile(7, 2) }, { "wheat_1", "wheat_1" })
  world.spawn("campfire", 2, 2)
  t:command("craft bread")
  t:equal(inventory.count(player, "bread"), 1)
end)

on_farm("a crop on dry soil grows half as fast as one by water", function(t)
  sow("wheat_1")
  pass(t, 0.5)
  t:near(stages(), 1, 0.35)
  sow("wheat_1")
  for x = 0, WIDTH - 1, 6 do
    world.set_tile(x, 0, nil)
    world.set_liquid(x, 0, "water")
  end
  pass(t, 0.5)
  t:near(stages(), 1.93, 0.45)
  t:equal(world.tile(9, 1), "wet_soil")
end)

on_farm("a crop stalls in a drought, unless it is watered", function(t, player)
  t:command("weather drought")
  sow("wheat_1")
  t:command("give water_bucket")
  t:aim(5.5, 2.5)
  t:press("use_front")
  t:equal({ inventory.chosen(player), world.tile(9, 1) }, { "bucket", "wet_soil" })
  pass(t, 0.7)
  t:equal(stages(10), 0)
  t:ok(stages(1, 9) > 1.5)
  pass(t, 6)
  t:equal(world.tile(5, 1), "tilled_soil", "the soil dries out")
end)

on_farm("rain wets tilled soil", function(t)
  sow(nil)
  t:command("weather rain")
  t:wait(1.2)
  t:equal(world.tile(30, 1), "wet_soil")
end)

on_farm("a crop stalls in winter, however warm the land, and goes on in spring", function(t)
  world.root.weather.climate = 38
  begin_season(t, "winter", 0.05)
  sow("tuber_1", "wet_soil")
  pass(t, 2.5)
  t:equal(stages(), 0)
  world.root.weather.climate = 19
  pass(t, 2.5)
  t:ok(stages() > 1.5)
end)

on_farm("a crop that is found in winter has had its autumn", function(t)
  begin_season(t, "autumn", 0.5)
  sow("wheat_1")
  pass(t, 4)
  t:equal(calendar.season(calendar.now()), "winter")
  t:ok(stages() > 3)
end)

on_farm("a crop of tubers grows where it is too cold for wheat", function(t)
  world.root.weather.climate = 5
  sow("wheat_1")
  pass(t, 1)
  t:equal(stages(), 0)
  sow("tuber_1")
  pass(t, 1)
  t:ok(stages() > 1)
end)

on_farm("a crop under a roof does not grow", function(t)
  sow("wheat_1")
  for x = 20, 29 do
    world.set_tile(x, 5, "bedrock")
  end
  pass(t, 3)
  t:ok(stages(20, 29) == 0 and stages(30) > 3)
end)

on_farm("bare dirt grows grass under the open sky, but not under a roof or water", function(t)
  for _, x in ipairs({ 10, 20, 30 }) do
    world.set_tile(x, 1, "dirt")
  end
  world.set_tile(20, 5, "bedrock")
  world.set_tile(29, 2, "bedrock")
  world.set_tile(31, 2, "bedrock")
  world.set_liquid(30, 2, "water")
  pass(t, 0.5)
  t:equal({ world.tile(10, 1), world.tile(20, 1), world.tile(30, 1) }, { "grass", "dirt", "dirt" })
end)

on_farm("wild crops give the first seeds, and so does old turf", function(t, player)
  world.set_tile(2, 2, "wild_wheat")
  world.set_tile(4, 2, "wild_tuber")
  t:press("pick_up")
  t:equal({ world.tile(2, 2), world.tile(4, 2) }, {})
  local seeds = inventory.count(player, "wheat_seeds")
  t:ok(seeds >= 1 and inventory.count(player, "tuber") >= 2)
  t:command("give hoe")
  t:command("choose_slot 4")
  player.worker.reach = WIDTH
  drag(t, 0, WIDTH - 1, 1.5)
  t:ok(inventory.count(player, "wheat_seeds") > seeds)
end)

scenario "wild crops grow within a short walk of the start" {
  seed = 1,
  run = function(t)
    local found = {}
    for x = -300, 300 do
      found[world.tile(x, world.surface(x)) or ""] = true
    end
    t:ok(found.wild_wheat and found.wild_tuber)
  end,
}

scenario "a crop goes through all its stages while its chunk is dormant" {
  seed = 1,
  run = function(t)
    for x = 10, 19 do
      world.set_tile(x, world.surface(x) - 1, "tilled_soil")
      world.set_tile(x, world.surface(x), "tuber_1")
    end
    t:command("teleport 900")
    t:step(2)
    world.pass_time(40 * DAY)
    t:step(60)
    t:reload()
    t:equal(world.tile(15, world.surface(15)), "tuber_1")
    t:command("teleport 0")
    t:step(2)
    for x = 10, 19 do
      t:equal(world.tile(x, world.surface(x)), "ripe_tuber")
    end
  end,
}
