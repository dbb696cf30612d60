-- Computes the air temperature, daylight, sky and precipitation from the clock and the weather.

local calendar = require "calendar"
local colors = require "colors"

local weather = {}

local PHASES = {
  night = { warmth = -5, stars = 1, top = "#04040e", horizon = "#141c3c", light = "#38447a" },
  dawn = { warmth = -4, stars = 0.2, top = "#4a3a78", horizon = "#ff7a50", light = "#e09888" },
  morning = { warmth = 0, stars = 0, top = "#5ca2e2", horizon = "#ffeec4", light = "#fff0dc" },
  noon = { warmth = 5, stars = 0, top = "#4e9ee8", horizon = "#f4f6d8", light = "#fffdf2" },
  afternoon = { warmth = 3, stars = 0, top = "#5a96d8", horizon = "#ffdf98", light = "#ffe8c0" },
  dusk = { warmth = -1, stars = 0.45, top = "#1a2460", horizon = "#8a7ac0", light = "#7c80c4" },
}

---By day, a season that is this many degrees colder has a wholly wintry sky.
local WINTRY = { warmth = -5, top = "#8ea4c4", low = "#eceef4", light = "#dce6fa" }

local RAIN =
  { speed = 26, length = 0.6, width = 0.06, sway = 0, density = 0.6, color = "#d0e0ffa0" }
local SNOW =
  { speed = 2.6, length = 0.11, width = 0.11, sway = 0.35, density = 0.5, color = "#ffffffff" }

---It rains while a noise over time is above the threshold, and fully this much further above.
local THRESHOLD, SWELL, SPELL_MINUTES = 0.7, 0.15, 700
local CHILL, DAMP = 4, 25

---A formula of `day`, for species: how hard it is raining, from 0 to 1.
weather.RAIN = ("clamp((noise('precipitation', day * %g) - %g) / %g, 0, 1)"):format(
  1440 / SPELL_MINUTES,
  THRESHOLD,
  SWELL
)

---Precipitation is all snow below the first temperature, and all rain above the second.
local SNOW_BELOW, RAIN_ABOVE = -1, 3

---@param a number
---@param b number
---@param share number
---@return number
local function lerp(a, b, share)
  return a + (b - a) * share
end

---@param number number
---@return number
local function share_of(number)
  return math.max(0, math.min(number, 1))
end

---Grey as bright as the colour, a little blue.
---@param color string
---@param cloud number
---@return string
local function overcast(color, cloud)
  local level = math.floor(tonumber(color:sub(4, 5), 16) * 0.72)
  local grey = ("#%02x%02x%02x"):format(level * 9 // 10, level, math.min(level * 8 // 7 + 6, 255))
  return colors.between(color, grey, 0.85 * cloud)
end

---@param date Date
---@param hours table<string, number>
---@param cloud number
---@param season_warmth number
---@return number warmth
local function set_sky(date, hours, cloud, season_warmth)
  local first, second, share = calendar.phases(date.hour, hours)
  local from, to = PHASES[first], PHASES[second]
  local stars = lerp(from.stars, to.stars, share)
  local pallor = 0.8 * share_of(season_warmth / WINTRY.warmth) * share_of(1 - 5 * stars)
  local top = colors.between(colors.between(from.top, to.top, share), WINTRY.top, pallor)
  local low = colors.between(colors.between(from.horizon, to.horizon, share), WINTRY.low, pallor)
  local light = colors.between(colors.between(from.light, to.light, share), WINTRY.light, pallor)
  local sunset = (hours.afternoon + hours.dusk) / 2
  world.root.lighting.daylight = overcast(light, 0.7 * cloud)
  world.root.sky = {
    top = overcast(top, cloud),
    horizon = overcast(low, cloud),
    stars = stars * (1 - cloud),
    veil = colors.between("#ffffffff", "#ffffff00", 1.2 * cloud),
    sun_angle = math.pi
      * math.max(-0.5, math.min((date.hour - hours.dawn) / (sunset - hours.dawn), 1.5)),
    moon_angle = math.pi
      * math.min(((date.hour - sunset + 2) % 24 - 2) / (24 - sunset + hours.dawn), 1.5),
  }
  return lerp(from.warmth, to.warmth, share)
end

---@param state Component.weather
local function set_drops(state)
  local watcher = world.query("camera", "position")[1]
  local x = watcher and watcher.position.x or 0
  local temperature = world.climate(x, world.skyline(x))
  state.snow = state.forced == "snow" and 1
    or share_of((RAIN_ABOVE - temperature) / (RAIN_ABOVE - SNOW_BELOW))
  world.root.precipitation = {
    color = colors.between(RAIN.color, SNOW.color, state.snow),
    speed = lerp(RAIN.speed, SNOW.speed, state.snow),
    length = lerp(RAIN.length, SNOW.length, state.snow),
    width = lerp(RAIN.width, SNOW.width, state.snow),
    sway = lerp(RAIN.sway, SNOW.sway, state.snow),
    density = lerp(RAIN.density, SNOW.density, state.snow) * state.amount,
  }
end

function weather.update()
  local date, state = calendar.now(), world.root.weather
  local name, warmth, hours = calendar.season(date)
  local minutes = world.root.clock.minutes
  -- The first morning is always fine.
  local spell = world.noise("precipitation", minutes / SPELL_MINUTES)
    - math.max(1 - minutes / 1200, 0)
  state.amount = state.forced == "none" and share_of((spell - THRESHOLD) / SWELL)
    or state.forced == "clear" and 0
    or 1
  world.root.scenery.look = name
  warmth = warmth
    + set_sky(date, hours, state.amount, warmth)
    + (world.biome(0) and 0 or state.climate)
  world.root.air = { temperature = warmth - CHILL * state.amount, humidity = DAMP * state.amount }
  set_drops(state)
end

return weather
