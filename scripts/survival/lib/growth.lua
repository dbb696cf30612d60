-- How tiles with `grows` grow: grass under the open sky, and crops by season, warmth and water.

local calendar = require "calendar"
local hard_weather = require "hard_weather"

local growth = {}

---Water keeps soil wet from this many tiles away.
growth.WATER_REACH = 4

---The mean time, in seconds, for which soil stays wet once it has been watered.
growth.WET_SECONDS = 1000

---A crop on dry soil grows at this share of its pace. It stops in a drought of PARCHING or more.
local DRY_PACE, PARCHING = 0.5, 0.5

---A crop reaches its full pace this many degrees within its range.
local MARGIN = 6

---Missed time is made up in steps, each with its own season: of about this many seconds, but no
---more than MOST_STEPS of them.
local STEP, MOST_STEPS = 240, 100

---Whether there is water level with this soil, or one cell lower, within reach.
---@param x integer
---@param y integer
---@return boolean
function growth.is_irrigated(x, y)
  for column = x - growth.WATER_REACH, x + growth.WATER_REACH do
    if world.liquid(column, y) == "water" or world.liquid(column, y - 1) == "water" then
      return true
    end
  end
  return false
end

---@param ago number seconds
---@return string season
---@return number warmth
local function season_at(ago)
  local date = calendar.now()
  date.time_of_year = calendar.years(-ago / 1440) % 1
  local name, warmth = calendar.season(date)
  return name, warmth
end

---@param ago number seconds
---@return number drought from 0 to 1
local function drought_at(ago)
  local weather = world.root.weather
  return weather.forced == "none" and hard_weather.drought(-ago / 1440) or weather.drought
end

---The temperature of a cell, without the season, the hour and the weather.
---@param x integer
---@param y integer
---@return number
local function land_temperature(x, y)
  if not world.biome(0) then
    return world.root.weather.climate
  end
  return world.climate(x, y) - world.root.air.temperature
end

---@param x integer
---@param y integer
---@return boolean
local function is_in_the_open(x, y)
  return y >= world.skyline(x) - 1 and not world.liquid(x, y)
end

---How fast a crop grows in a cell, as a share of its full pace, and what holds it back the most.
---@param crop table
---@param x integer
---@param y integer
---@param ago? number seconds
---@param watered? boolean its soil counts as wet
---@return number pace
---@return string? hindrance
function growth.pace(crop, x, y, ago, watered)
  local soil, season, warmth = world.tile(x, y - 1), season_at(ago or 0)
  if not (soil and defs.tile[soil].fertile) then
    return 0, tr.mark("needs tilled soil")
  elseif not is_in_the_open(x, y) then
    return 0, tr.mark("needs the open sky")
  elseif season == "winter" then
    return 0, tr.mark("waits for spring")
  end
  local temperature = land_temperature(x, y) + warmth
  local from_cold, from_heat = temperature - crop.coldest, crop.hottest - temperature
  local by_warmth = math.max(math.min(from_cold / MARGIN, from_heat / MARGIN, 1), 0)
  local by_water = (watered or growth.is_irrigated(x, y - 1)) and 1
    or DRY_PACE * math.max(1 - drought_at(ago or 0) / PARCHING, 0)
  local hindrance = by_water < by_warmth and tr.mark("needs water")
    or by_warmth < 1 and (from_cold < from_heat and tr.mark("too cold") or tr.mark("too hot"))
  return by_warmth * by_water, hindrance or nil
end

---Takes a tile through as many stages as it manages in so many seconds at its full pace.
---@param x integer
---@param y integer
---@param name string
---@param seconds number
---@param luck number the first stage takes this many times its mean time
local function advance(x, y, name, seconds, luck)
  local grown, tile = name, defs.tile[name]
  while tile.grows and seconds >= luck * tile.grows_in do
    seconds, grown = seconds - luck * tile.grows_in, tile.grows
    tile, luck = defs.tile[grown], -math.log(1 - math.random())
  end
  if grown ~= name then
    world.set_tile(x, y, grown)
  end
end

---Each stage takes a random time with no memory, so a long step is as good as many short ones.
---@param x integer
---@param y integer
---@param seconds number
function growth.grow(x, y, seconds)
  local name, luck = assert(world.tile(x, y)), -math.log(1 - math.random())
  local tile = defs.tile[name]

  -- Nearly every call ends here, as not even the full pace would be enough.
  if seconds < luck * tile.grows_in or not is_in_the_open(x, y) then
    return
  elseif not tile.crop then
    return advance(x, y, name, seconds, luck)
  end
  local steps, useful = math.min(math.ceil(seconds / STEP), MOST_STEPS), 0
  local wet_for = world.tile(x, y - 1) == "wet_soil" and growth.WET_SECONDS or 0
  for step = 1, steps do
    local passed = (step - 0.5) * seconds / steps
    local pace = growth.pace(defs.crop[tile.crop], x, y, seconds - passed, passed < wet_for)
    useful = useful + pace * seconds / steps
  end
  advance(x, y, name, useful, luck)
end

return growth
