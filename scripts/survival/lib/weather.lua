-- Computes the air temperature, daylight, sky and precipitation from the clock and the weather.

local calendar = require "calendar"
local colors = require "colors"
local hard_weather = require "hard_weather"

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
local WINTRY_WARMTH = -20
local WINTRY = { top = "#8ea4c4", low = "#eceef4", light = "#dce6fa" }
local DUSTY = { top = "#b4a890", low = "#f8d49a", light = "#ffe0b0" }

---Snow lies while the season is this many degrees colder, or more.
local SNOW_SEASON = -12

---What a drought and a blizzard add to the temperature, and a drought to the humidity.
weather.DROUGHT_HEAT, weather.BLIZZARD_CHILL = 7, -12
local DROUGHT_DRYNESS = -30

local RAIN =
  { speed = 26, length = 0.6, width = 0.06, sway = 0, density = 0.6, color = "#d0e0ffa0" }
local SNOW =
  { speed = 2.6, length = 0.11, width = 0.11, sway = 0.35, density = 0.5, color = "#ffffffff" }

---It rains while a noise over time is above the threshold, and fully this much further above.
local THRESHOLD, SWELL, SPELL_MINUTES = 0.7, 0.15, 700
local CHILL, DAMP = 4, 25

---No rain falls on land whose humidity is below the first, and all of it above the second.
local ARID, MOIST = 15, 40

---Winter opens with snow: at this time of year, and for this much of a year before and after.
local FIRST_SNOW, FIRST_SNOW_SPAN = 0.98, 0.022

---A formula, for species: how hard it is raining, from 0 to 1.
weather.RAIN = ([[clamp((noise('precipitation', day * %g) - %g) / %g, 0, 1)
  * clamp((humidity - %g) / %g, 0, 1) * (1 - %s)]]):format(
  1440 / SPELL_MINUTES,
  THRESHOLD,
  SWELL,
  ARID,
  MOIST - ARID,
  hard_weather.DROUGHT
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
---@param state Component.weather
local function set_sky(date, hours, state)
  local first, second, share = calendar.phases(date.hour, hours)
  local from, to, cloud, stars = PHASES[first], PHASES[second], state.amount, state.night
  local by_day = 0.8 * share_of(1 - 5 * stars)
  local wintry = share_of(state.season_warmth / WINTRY_WARMTH)

  ---@param key string of a phase
  ---@param tint string of WINTRY and DUSTY
  ---@return string
  local function blend(key, tint)
    local plain = colors.between(tostring(from[key]), tostring(to[key]), share)
    local pale = colors.between(plain, WINTRY[tint], by_day * wintry)
    return colors.between(pale, DUSTY[tint], by_day * state.drought)
  end

  local top, low, light = blend("top", "top"), blend("horizon", "low"), blend("light", "light")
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
end

---@param state Component.weather
---@param temperature number
local function set_drops(state, temperature)
  state.snow = (state.forced == "snow" or state.forced == "blizzard") and 1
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

---How hard it would rain or snow at a place, were the weather not forced.
---@param date Date
---@param temperature number
---@param humidity number of the land
---@return number amount from 0 to 1
local function natural_amount(date, temperature, humidity)
  local minutes = world.root.clock.minutes
  -- The first morning is always fine.
  local spell = world.noise("precipitation", minutes / SPELL_MINUTES)
    - math.max(1 - minutes / 1200, 0)
  local from_first_snow = math.abs((date.time_of_year - FIRST_SNOW + 0.5) % 1 - 0.5)
  local amount = math.max((spell - THRESHOLD) / SWELL, 3 - 3 * from_first_snow / FIRST_SNOW_SPAN)

  -- The wind brings snow even to dry land.
  local reaching = math.max((humidity - ARID) / (MOIST - ARID), (SNOW_BELOW - temperature) / 3)
  return share_of(amount) * share_of(reaching)
end

---@return number temperature of the land at the camera, with no weather
---@return number humidity
local function land_climate()
  local watcher, state = world.query("camera", "position")[1], world.root.weather
  if not world.biome(0) then
    return state.climate, state.dampness
  end
  local x = watcher and watcher.position.x or 0
  world.root.air = { temperature = 0, humidity = 0 }
  return world.climate(x, world.skyline(x))
end

---@param state Component.weather
---@param name "drought"|"blizzard"
---@return number strength from 0 to 1
local function strength_of(state, name)
  return state.forced == "none" and hard_weather[name]() or state.forced == name and 1 or 0
end

function weather.update()
  local date, state = calendar.now(), world.root.weather
  local name, warmth, hours = calendar.season(date)
  local first, second, share = calendar.phases(date.hour, hours)
  local ground, humidity = land_climate()
  warmth = warmth - hard_weather.extra_cold() * share_of(warmth / SNOW_SEASON - 1)
  state.season_warmth, state.wintry = warmth, warmth <= SNOW_SEASON
  state.night = lerp(PHASES[first].stars, PHASES[second].stars, share)
  state.drought = strength_of(state, "drought")
  warmth = warmth
    + lerp(PHASES[first].warmth, PHASES[second].warmth, share)
    + weather.DROUGHT_HEAT * state.drought

  -- A blizzard does not reach land that is too warm for snow.
  local freezing = share_of((SNOW_BELOW - ground - warmth - weather.BLIZZARD_CHILL + CHILL) / 6)
  state.blizzard = strength_of(state, "blizzard") * (state.forced == "none" and freezing or 1)
  warmth = warmth + weather.BLIZZARD_CHILL * state.blizzard
  local natural = natural_amount(date, ground + warmth, humidity) * (1 - state.drought)
  state.amount = state.forced == "none" and math.max(natural, state.blizzard)
    or (state.forced == "clear" or state.forced == "drought") and 0
    or 1
  warmth = warmth - CHILL * state.amount
  local drawn = not world.biome(0)
  world.root.scenery.look = state.drought > 0.5 and "drought" or name
  world.root.air = {
    temperature = warmth + (drawn and ground or 0),
    humidity = DAMP * state.amount + DROUGHT_DRYNESS * state.drought + (drawn and humidity or 0),
  }
  set_sky(date, hours, state)
  set_drops(state, ground + warmth)
end

return weather
