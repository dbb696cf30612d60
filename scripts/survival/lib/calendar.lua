-- Dates, seasons and the phases of the day. A year is only twelve days long, so the date moves on
-- by about a month between one dawn and the next.

local calendar = {}

calendar.MONTHS = {
  tr.mark("Jan"),
  tr.mark("Feb"),
  tr.mark("Mar"),
  tr.mark("Apr"),
  tr.mark("May"),
  tr.mark("Jun"),
  tr.mark("Jul"),
  tr.mark("Aug"),
  tr.mark("Sep"),
  tr.mark("Oct"),
  tr.mark("Nov"),
  tr.mark("Dec"),
}

local LENGTHS = { 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31 }

---The dates in a year, and the number over which one season blends into the next.
local DATES, BLEND_DATES = 365, 30

---The game begins on the 10th of April, and years are numbered from the 20th of March. Dates are
---counted from 0.
local FIRST_DATE, SPRING_DATE = 99, 78

calendar.YEAR_DAYS = 12

---The `ecology.year_offset` that puts 9:00 of the first day in the middle of its date.
calendar.YEAR_OFFSET = calendar.YEAR_DAYS * (FIRST_DATE + 0.5) / DATES - 9 / 24

---A formula, for species: the `day` that was the 1st of January.
calendar.NEW_YEAR = ("(day - %d * time_of_year)"):format(calendar.YEAR_DAYS)

---@param month integer
---@param day integer
---@return integer
local function day_of_year(month, day)
  for earlier = 1, month - 1 do
    day = day + LENGTHS[earlier]
  end
  return day - 1
end

---@return number days in a year
function calendar.year_days()
  return world.root.ecology and world.root.ecology.year_length or calendar.YEAR_DAYS
end

---@param ahead? number days from now
---@return number years since the 1st of January before the game began. The fraction is the
---species' sense `time_of_year`
function calendar.years(ahead)
  local offset = world.root.ecology and world.root.ecology.year_offset or calendar.YEAR_OFFSET
  return (world.root.clock.minutes / 1440 + (ahead or 0) + offset) / calendar.year_days()
end

---@param ahead? number days from now
---@return integer year from 1. Each begins with spring
function calendar.year(ahead)
  return math.max(math.floor(calendar.years(ahead) - SPRING_DATE / DATES) + 1, 1)
end

---@class Date
---@field days integer the day of the game; the first is 1
---@field month integer
---@field day integer of the month
---@field hour number
---@field time_of_year number from 0, on the 1st of January, up to 1

---@return Date
function calendar.now()
  local minutes, time = world.root.clock.minutes, calendar.years() % 1
  local month, day = 1, math.min(math.floor(time * DATES) + 1, DATES)
  while day > LENGTHS[month] do
    day, month = day - LENGTHS[month], month + 1
  end
  return {
    days = math.floor(minutes / 1440) + 1,
    month = month,
    day = day,
    hour = minutes % 1440 / 60,
    time_of_year = time,
  }
end

---@param name string of a season
---@return number time_of_year at which it begins
function calendar.start_of(name)
  return day_of_year(defs.season[name].month, defs.season[name].day) / DATES
end

---@param name string of a season
---@return number days until it next begins
function calendar.days_until(name)
  return (calendar.start_of(name) - calendar.years()) % 1 * calendar.year_days()
end

---For a save from when a date lasted a whole day: the `ecology.year_offset` that keeps its date,
---and makes this its first year.
---@return number
function calendar.offset_for_long_year()
  local day = world.root.clock.minutes / 1440
  local date = (FIRST_DATE + day - SPRING_DATE) % DATES + SPRING_DATE
  return calendar.year_days() * (date + 1e-6) / DATES - day
end

---The season's name, and its warmth and hours as they are blended with its neighbours'.
---@param date Date
---@return string name
---@return number warmth
---@return table<string, number> hours
function calendar.season(date)
  local today = date.time_of_year * DATES
  local all = {}
  for name, each in pairs(defs.season) do
    all[#all + 1] = { name = name, since = (today - day_of_year(each.month, each.day)) % DATES }
  end
  table.sort(all, function(a, b)
    return a.since < b.since
  end)
  local early = all[1].since < DATES - all[#all].since
  local own, other =
    defs.season[all[1].name], defs.season[all[early and math.min(2, #all) or #all].name]
  local share = math.max(0.5 - (early and all[1].since or DATES - all[#all].since) / BLEND_DATES, 0)
  local hours = {}
  for phase, hour in pairs(own.hours) do
    hours[phase] = hour + (other.hours[phase] - hour) * share
  end
  return all[1].name, own.warmth + (other.warmth - own.warmth) * share, hours
end

---The two phases that an hour lies between, and how far it is from the first to the second.
---@param hour number
---@param hours table<string, number>
---@return string
---@return string
---@return number
function calendar.phases(hour, hours)
  local marks = {
    { "night", hours.night - 24 },
    { "night", hours.dawn - 1.5 },
    { "dawn", hours.dawn },
    { "morning", hours.dawn + 2 },
    { "noon", hours.noon },
    { "afternoon", hours.afternoon },
    { "dusk", hours.dusk },
    { "night", hours.night },
    { "night", 25 },
  }
  local i = 2
  while marks[i + 1] and hour >= marks[i][2] do
    i = i + 1
  end
  local from, to = marks[i - 1], marks[i]
  return from[1], to[1], (hour - from[2]) / (to[2] - from[2])
end

return calendar
