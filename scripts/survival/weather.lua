-- The weather's state and processors, and the console commands for the time and the weather.

local calendar = require "calendar"
local weather = require "weather"

local TICKS_BETWEEN_UPDATES = 10

component "weather" {
  doc = "On world.root: the current weather.",
  fields = {
    amount = { type = "number", min = 0, max = 1, doc = "From dry to pouring." },
    snow = { type = "number", min = 0, max = 1, doc = "The fraction that is snow, at the camera." },
    climate = {
      type = "number",
      default = 19,
      unit = "degrees",
      doc = "The base temperature of a world with no terrain.",
    },
    dampness = {
      type = "number",
      default = 60,
      min = 0,
      max = 100,
      doc = "The base humidity of a world with no terrain.",
    },
    drought = { type = "number", min = 0, max = 1, doc = "From none to the worst." },
    blizzard = { type = "number", min = 0, max = 1, doc = "From none to the worst." },
    night = { type = "number", min = 0, max = 1, doc = "How dark the hour is, cloud or no cloud." },
    season_warmth = { type = "number", unit = "degrees", doc = "The season's part of the air's." },
    wintry = { type = "boolean", doc = "It is the part of the year in which snow lies." },
    forced = {
      type = "enum",
      values = { "none", "clear", "rain", "snow", "blizzard", "drought" },
      doc = "Set by the `weather` command.",
    },
  },
}

processor "weather" {
  after = "clock",
  run = function()
    if world.tick() % TICKS_BETWEEN_UPDATES == 0 then
      weather.update()
    end
  end,
}

processor "drops" {
  query = { "precipitation" },
  set = { ["precipitation.fallen"] = "precipitation.fallen + precipitation.speed * dt" },
}

---@param days number
---@param hour number
local function set_clock(days, hour)
  world.root.clock.minutes = (days - 1) * 1440 + hour * 60
  weather.update()
end

command "set_day" {
  doc = "set_day N: goes to that day of the game, counting from 1, at the same hour.",
  run = function(days)
    assert(math.type(days) == "integer" and days >= 1, "write set_day N, with N from 1 up")
    set_clock(days, calendar.now().hour)
  end,
}

command "set_hour" {
  doc = "set_hour N: goes to that hour of this day.",
  run = function(hour)
    assert(type(hour) == "number" and hour >= 0 and hour <= 24, "write set_hour N, from 0 to 24")
    set_clock(calendar.now().days, hour)
  end,
}

command "weather" {
  doc = "weather clear|rain|snow|blizzard|drought|auto: forces the weather, or lets it change.",
  run = function(kind)
    assert(kind, "write weather clear, rain, snow, blizzard, drought or auto")
    world.root.weather.forced = kind == "auto" and "none" or kind
    weather.update()
  end,
}
