local calendar = require "survival:calendar"

local STARTS = {
  { "summer", after = "spring", day = 2.73, month = 6, date = 21 },
  { "autumn", after = "summer", day = 5.76, month = 9, date = 21 },
  { "winter", after = "autumn", day = 8.75, month = 12, date = 21 },
  { "spring", after = "winter", day = 11.675, month = 3, date = 20 },
}

local MIDDLES = {
  spring = { days = 2, warmth = 0, hours = { 5, 13, 18, 21, 24 } },
  summer = { days = 5, warmth = 8, hours = { 4, 13, 20, 22, 24 } },
  autumn = { days = 8, warmth = -5, hours = { 6, 12, 18, 19, 23 } },
  winter = { days = 11, warmth = -24, hours = { 7, 13, 17, 19, 22 } },
}

-- Its climate is the root's `air` and nothing else.
local function field(name, run)
  scenario(name)({
    game = "survival",
    root = { weather = { climate = 0 } },
    legend = { ["#"] = { tile = "stone" }, ["@"] = { spawn = "player" } },
    map = (".....\n"):rep(4) .. "..@..\n#####",
    run = run,
  })
end

local function air_at(t, days, hour)
  t:command("set_day " .. days)
  t:command("set_hour " .. hour)
  return world.root.air.temperature
end

local function now()
  local date = calendar.now()
  return { date.days, date.month, date.day, date.hour }
end

field("a minute passes each second, and midnight starts a day", function(t)
  t:equal(now(), { 1, 4, 10, 9 })
  t:command("set_hour 23.99")
  t:wait(1)
  t:near(calendar.now().hour, 1 / 60 - 0.01, 1e-6)
  t:equal(calendar.now().days, 2)
end)

field("set_day keeps the hour, and set_hour the day", function(t)
  t:command("set_day 13")
  t:equal(now(), { 13, 4, 10, 9 }, "a year is twelve days")
  t:command("set_hour 15.5")
  t:equal(now(), { 13, 4, 18, 15.5 })
  for line, text in pairs({
    ["set_day 0"] = "write set_day N",
    ["set_hour 25"] = "write set_hour N",
    ["weather hail"] = "hail",
  }) do
    t:fails(function()
      t:command(line)
    end, text)
  end
  t:equal(now(), { 13, 4, 18, 15.5 })
end)

field("each season starts on its date, with no jump in warmth", function(t)
  for _, start in ipairs(STARTS) do
    world.root.clock.minutes = (start.day - 1 / 30) * 1440
    local before, was = calendar.season(calendar.now())
    world.root.clock.minutes = start.day * 1440
    local date = calendar.now()
    local name, warmth = calendar.season(date)
    t:equal({ before, name }, { start.after, start[1] })
    t:equal({ date.month, date.day }, { start.month, start.date })
    t:near(warmth, was, 0.85, name)
  end
end)

field("each season has its own warmth and hours", function(t)
  t:command("weather clear")
  for name, season in pairs(MIDDLES) do
    for i, offset in ipairs({ -4, 5, 3, -1, -5 }) do
      local hour = season.hours[i]
      t:near(air_at(t, season.days, hour), season.warmth + offset, 1e-6, name .. " at " .. hour)
    end
  end
end)

field("noon is bright, and night dark and starry", function(t)
  t:command("weather clear")
  t:command("set_hour 13")
  t:ok(t:light(0.5, 4.5) > 0.9)
  t:equal(world.root.sky.stars, 0)
  t:command("set_hour 1")
  t:ok(t:light(0.5, 4.5) < 0.55)
  t:equal(world.root.sky.stars, 1)
end)

field("rain cools and moistens the air until it clears", function(t)
  local air, drops = world.root.air, world.root.precipitation
  local temperature, humidity = air.temperature, air.humidity
  t:equal(drops.density, 0)
  t:command("weather rain")
  t:wait(0.5)
  t:ok(world.root.precipitation.density > 0.4)
  t:near(world.root.air.temperature, temperature - 4, 0.1)
  t:ok(world.root.air.humidity > humidity + 10)
  t:command("weather clear")
  t:equal(world.root.precipitation.density, 0)
  t:command("weather snow")
  t:equal(world.root.weather.snow, 1)
end)

field("left to itself, rain comes and goes", function(t)
  t:command("weather rain")
  t:command("weather auto")
  local dry, light, pouring = 0, 0, 0
  for days = 1, 200 do
    t:command("set_day " .. days)
    local amount = world.root.weather.amount
    dry, pouring = dry + (amount == 0 and 1 or 0), pouring + (amount == 1 and 1 or 0)
    light = light + (amount % 1 > 0 and 1 or 0)
  end
  t:ok(dry > 100 and light > 5 and pouring > 0, ("%d, %d and %d"):format(dry, light, pouring))
end)

field("rain turns through sleet to snow as the air cools", function(t)
  local function drops_on(days)
    air_at(t, days, 13)
    local drops = world.root.precipitation
    return { snow = world.root.weather.snow, speed = drops.speed, length = drops.length }
  end
  t:command("weather rain")
  local rain, sleet, snow = drops_on(5), drops_on(2), drops_on(11)
  t:equal({ rain.snow, sleet.snow, snow.snow }, { 0, 0.5, 1 })
  t:ok(rain.speed > sleet.speed and sleet.speed > snow.speed)
  t:ok(rain.length > sleet.length and sleet.length > snow.length)
end)

scenario "the same shower is rain at home and snow on a cold peak" {
  world = "survival:land",
  run = function(t)
    t:command("weather rain")
    t:equal(world.root.weather.snow, 0)
    local x = 0
    while x < 20000 and world.biome(x) ~= "snowy_mountain" do
      x = x + 100
    end
    t:command("teleport " .. x)
    t:equal(world.root.weather.snow, 1)
  end,
}
