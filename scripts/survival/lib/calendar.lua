-- Dates, seasons and the phases of the day.

local calendar = {}

calendar.MONTHS =
  { "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec" }

local LENGTHS = { 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31 }
local YEAR, BLEND_DAYS = 365, 30

---The first day is the 10th of April, counting the year's days from 0.
local FIRST_DAY = 99

---@param month integer
---@param day integer
---@return integer
local function day_of_year(month, day)
  for earlier = 1, month - 1 do
    day = day + LENGTHS[earlier]
  end
  return day - 1
end

---@class Date
---@field days integer the first is 1
---@field month integer
---@field day integer
---@field hour number

---@return Date
function calendar.now()
  local minutes = world.root.clock.minutes
  local passed, month = math.floor(minutes / 1440), 1
  local day = (FIRST_DAY + passed) % YEAR + 1
  while day > LENGTHS[month] do
    day, month = day - LENGTHS[month], month + 1
  end
  return { days = passed + 1, month = month, day = day, hour = minutes % 1440 / 60 }
end

---The season's name, and its warmth and hours as they are blended with its neighbours'.
---@param date Date
---@return string name
---@return number warmth
---@return table<string, number> hours
function calendar.season(date)
  local today = day_of_year(date.month, date.day) + date.hour / 24
  local all = {}
  for name, each in pairs(defs.season) do
    all[#all + 1] = { name = name, since = (today - day_of_year(each.month, each.day)) % YEAR }
  end
  table.sort(all, function(a, b)
    return a.since < b.since
  end)
  local early = all[1].since < YEAR - all[#all].since
  local own, other =
    defs.season[all[1].name], defs.season[all[early and math.min(2, #all) or #all].name]
  local share = math.max(0.5 - (early and all[1].since or YEAR - all[#all].since) / BLEND_DAYS, 0)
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
