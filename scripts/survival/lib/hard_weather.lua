-- The hard times of the year: winters that grow colder, blizzards and droughts. Each is a function
-- of the seed and the clock, so it needs no state, and can be foretold.

local calendar = require "calendar"

local hard_weather = {}

---Each winter is this many degrees colder than the last, until the year WORST_YEAR.
local COLDER, WORST_YEAR = 4, 4

---A winter has one blizzard for each year, up to MOST_BLIZZARDS, between these times of year.
local MOST_BLIZZARDS, STORMS_FROM, STORMS_TO = 3, 0.01, 0.19

---In hours: the length of the first year's blizzard, what each year adds, and its rise and fall.
local BLIZZARD_HOURS, LONGER, RISE = 5, 1, 0.5

---A drought rises from the first time of year, and is over by the second.
local DRY_FROM, DRY_TO, DRY_RISE = 0.48, 0.73, 0.04

---A summer is dry if its noise is over this. The first never is, and the second always.
local DRY_LUCK = 0.57

---A formula, for species: how bad the drought is, from 0 to 1.
hard_weather.DROUGHT = ([[select(%s > 0 and (%s < %d or noise('drought', %s * 0.61) > %g),
  clamp(min(time_of_year - %g, %g - time_of_year) / %g, 0, 1), 0)]]):format(
  calendar.NEW_YEAR,
  calendar.NEW_YEAR,
  calendar.YEAR_DAYS,
  calendar.NEW_YEAR,
  DRY_LUCK,
  DRY_FROM,
  DRY_TO,
  DRY_RISE
)

---@param number number
---@return number
local function share_of(number)
  return math.max(0, math.min(number, 1))
end

---The same as the formula DROUGHT.
---@param ahead? number days from now
---@return number drought from 0 to 1
function hard_weather.drought(ahead)
  local time = calendar.years(ahead) % 1
  local new_year = world.root.clock.minutes / 1440 + (ahead or 0) - time * calendar.year_days()
  local dry = new_year > 0
    and (new_year < calendar.YEAR_DAYS or world.noise("drought", new_year * 0.61) > DRY_LUCK)
  return dry and share_of(math.min(time - DRY_FROM, DRY_TO - time) / DRY_RISE) or 0
end

---@return number degrees by which the depth of this year's winter is colder than the first's
function hard_weather.extra_cold()
  -- The year turns at the start of spring, while the cold of the winter is still fading.
  local year = calendar.year(-calendar.year_days() / 8)
  return COLDER * (math.min(year, WORST_YEAR) - 1)
end

---@param ahead? number days from now
---@return number blizzard from 0 to 1
function hard_weather.blizzard(ahead)
  local years, year = calendar.years(ahead), calendar.year(ahead)
  local count, hours_a_year = math.min(year, MOST_BLIZZARDS), 24 * calendar.year_days()
  local slot = (STORMS_TO - STORMS_FROM) * hours_a_year / count
  local since = (years % 1 - STORMS_FROM) * hours_a_year
  local index = since // slot
  if years < 1 or index < 0 or index >= count then
    return 0
  end
  local length = math.min(BLIZZARD_HOURS + LONGER * (math.min(year, WORST_YEAR) - 1), slot)
  local into = since % slot - (slot - length) * world.noise("blizzard", year * 7.3, index * 7.3)
  return share_of(math.min(into, length - into) / RISE)
end

return hard_weather
