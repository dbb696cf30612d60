local calendar = require "survival:calendar"
local hard_weather = require "survival:hard_weather"
local herds = require "survival:herds"
local inventory = require "survival:inventory"
local travel = require "survival:travel"
local weather = require "survival:weather"

local function go_to(day)
  world.root.clock.minutes = day * 1440
  weather.update()
end

local function meadow(name, day, run, width)
  local row = ("."):rep(width or 30)
  scenario(name)({
    game = "survival",
    root = { clock = { minutes = day * 1440 }, ecology = { day = day } },
    legend = { ["#"] = { tile = "grass" }, ["@"] = { spawn = "player" } },
    map = (row .. "\n"):rep(7) .. "..@" .. row:sub(4) .. "\n" .. row:gsub("%.", "#"),
    run = function(t)
      run(t, world.find("player")[1])
    end,
  })
end

local function build_hut()
  for x = 0, 5 do
    for y = 1, 4 do
      world.set_tile(x, y, "planks", "back")
    end
    world.set_tile(x, 4, "planks")
  end
end

---The hours of blizzard in a year, how many separate ones there are, and the lowest temperature.
local function winter_of(year)
  local hours, storms, lowest, was = 0, 0, math.huge, 0
  for hour = 0, 12 * 24 - 1 do
    go_to(12 * (year - 1) + hour / 24)
    local now = world.root.weather.blizzard
    assert(now == 0 or world.root.scenery.look == "winter", "a blizzard out of season")
    hours, storms = hours + now, storms + (now > 0 and was == 0 and 1 or 0)
    lowest, was = math.min(lowest, world.root.air.temperature), now
  end
  return hours, storms, lowest
end

meadow("each winter is colder and stormier than the last, up to the fourth", 0, function(t)
  local hours, storms, lowest = winter_of(1)
  t:equal(storms, 1)
  for year = 2, 4 do
    local more_hours, more_storms, lower = winter_of(year)
    t:ok(more_hours > hours and lower < lowest, "year " .. year)
    t:equal(more_storms, math.min(year, 3))
    hours, lowest = more_hours, lower
  end
  t:ok(select(3, winter_of(9)) > -45, "a wool coat is enough for the worst of them")
end)

meadow("winter harms the unprepared, but not one in winter clothes", 10, function(t, player)
  t:command("weather clear")
  t:wait(20)
  t:equal(player.health.cause, "Freezing")
  inventory.put(player, inventory.clothing_slot(player), "winter_clothes")
  t:command("weather blizzard")
  local health = player.health.value
  t:wait(20)
  t:ok(player.comfort.felt < -20 and player.health.value > health)
end)

meadow("a hut with a fire keeps out a blizzard of the fourth winter", 46, function(t, player)
  t:command("weather blizzard")
  build_hut()
  world.spawn("campfire", 3, 1)
  t:wait(30)
  t:ok(world.climate(20, 1) < -35)
  t:equal(player.health.value, 100)
end)

meadow("snow settles on the ground and on roofs, and melts in spring", 10, function(t)
  build_hut()
  t:wait(2)
  t:equal({ world.tile(20, 1), world.tile(3, 5) }, { "snow_cover", "snow_cover" })
  t:equal(world.tile(3, 1), nil, "none falls indoors")
  t:command("set_day 13")
  t:wait(2)
  t:equal({ world.tile(20, 1), world.tile(3, 5) }, {})
end)

local function crop(t, from, days)
  go_to(from)
  t:step(2)
  local tree = world.spawn("tree", 10, 1, { organism = { age = 5, fruit = 3, life = 500 } })
  local bush = world.spawn("bush", 25, 1, { organism = { age = 5, fruit = 3, life = 500 } })
  for hour = 1, days * 24 do
    go_to(from + hour / 24)
    t:step()
  end
  local fruit = { math.floor(tree.organism.fruit), math.floor(bush.organism.fruit) }
  for _, e in ipairs(world.query("fruiting")) do
    world.destroy(e)
  end
  return fruit
end

meadow("frost and drought take the fruit, but the bushes keep a little", 3, function(t)
  local summer = crop(t, 3.5, 1.5)
  t:ok(summer[1] >= 4 and summer[2] == 5)
  t:equal(crop(t, 9, 1.5), { 0, 2 }, "winter")
  local drought = crop(t, 15.5, 1.5)
  t:ok(drought[1] <= 1 and drought[2] == 3)
end)

meadow("some summers are dry: never the first, and always the second", 0, function(t)
  local dry = 0
  for year = 1, 40 do
    go_to(12 * (year - 1) + 4.5)
    local state = world.root.weather
    t:ok(year > 2 or state.drought == year - 1)
    if state.drought == 1 then
      t:equal({ state.amount, world.root.scenery.look }, { 0, "drought" })
      dry = dry + 1
    end
    go_to(12 * (year - 1) + 7)
    t:equal(hard_weather.drought(), 0, "it is over by autumn")
  end
  t:ok(dry >= 8 and dry <= 24, dry .. " dry summers")
end)

meadow("plants feel the same droughts as the player", 0, function(t)
  for year = 1, 9 do
    go_to(12 * (year - 1) + 4.5)
    t:step(2)
    local bush = world.spawn("bush", 25, 1)
    t:step(2)
    t:equal(bush.organism.laws.crop, 5 - 2 * world.root.weather.drought, "year " .. year)
    world.destroy(bush)
  end
end)

meadow("no rain falls on arid land", 0, function(t)
  local function rain_at(humidity)
    local total = 0
    world.root.weather.dampness = humidity
    for hour = 1, 2000 do
      go_to(hour / 12)
      total = total + world.root.weather.amount * (1 - world.root.weather.snow)
    end
    return total
  end
  t:equal(rain_at(5), 0)
  local some, most = rain_at(28), rain_at(60)
  t:ok(some > 0 and some < 0.7 * most)
end)

local function grazer(x, sociability)
  local genes = { sociability = sociability, build = 1, boldness = 0.5, jump = 60 }
  local organism = { age = 5, race = 1, genes = genes, hostile = false }
  return world.spawn("animal", x, 1, { organism = organism })
end

meadow("a sociable animal walks to its winter pasture, and a loner stays", 6.7, function(t)
  t:command("weather clear")
  local herding, loner = grazer(200, 1), grazer(200, 0)
  t:step(2)
  t:equal(herds.pasture(), 0)
  t:wait_until(function()
    return herding.errand.behavior == "migrate"
  end, 40)
  t:wait_until(function()
    return (herding.organism.home_x - 200) * herds.heading() > 100
  end, 100)
  t:near(herding.position.x, herding.organism.home_x, 30)
  t:equal(loner.organism.memory.trek, 0)
end, 400)

local function prowl(t, player)
  local hunter = world.spawn("prowler", 15, 1, { organism = { energy = 20 } })
  t:wait(15)
  world.destroy(hunter)
  return tr(player.health.cause)
end

meadow("a hungry prowler attacks by day in winter, and not in autumn", 7.5, function(t, player)
  inventory.put(player, inventory.clothing_slot(player), "wool_coat")
  t:equal(prowl(t, player), "")
  go_to(10.5)
  t:step(2)
  t:equal(prowl(t, player), "Bitten by a wild prowler")
end)

scenario "the player is warned of each hard time, once and beforehand" {
  seed = 1,
  run = function(t)
    world.root.ecology = nil
    world.destroy(world.find("player")[1])
    local told = {}
    for hour = 50, 16 * 24 + 6, 2 do
      go_to(hour / 24)
      t:step(60)
      for _, item in ipairs(world.root.news and world.root.news.queue or {}) do
        told[#told + 1] = item.title
        if item.title:find("is coming") then
          t:equal(world.root.weather.blizzard + world.root.weather.drought, 0)
        elseif item.title:find("a day away") then
          t:near(calendar.days_until("winter"), 1, 0.1)
        end
      end
      world.root.news = nil
    end
    t:equal(told, {
      "Summer has come",
      "Autumn has come",
      "The herds are leaving",
      "Winter is a day away",
      "Winter has come",
      "A blizzard is coming",
      "Spring has come",
      "The herds are coming back",
      "A drought is coming",
      "Summer has come",
      "The herds flee the drought",
    })
  end,
}

scenario "at sea, a teleport lands on the water, and dry land is still found" {
  seed = 1,
  run = function(t)
    local left, right = life.borders(0)
    local x = world.biome(left) == "desert" and right or left
    while world.surface(x) > 115 do
      x = x + (x > 0 and -10 or 10)
    end
    t:equal(world.biome(x), "sea")
    t:command("teleport " .. x)
    local y = world.find("player")[1].position.y
    t:ok(world.liquid(x, y - 1) and not world.liquid(x, y))
    local shore = travel.dry_land(x)
    t:ok(world.surface(shore) >= y and not world.liquid(shore, world.surface(shore)))
  end,
}

meadow("a run that begins in a blizzard is spared cold and attack", 9.9, function(t, player)
  t:command("weather blizzard")
  player.health.value = 0
  t:step(2)
  t:command("new_run")
  t:wait(10)
  t:equal({ player.health.value, player.quarry }, { 100 })
  world.emit("hurt", { who = world.spawn("animal", 20, 1), by = player, amount = 1 })
  t:step(2)
  t:ok(player.quarry, "to strike first ends the truce")
  player.affected = nil
  t:wait(10)
  t:ok(player.health.value < 100)
end)
