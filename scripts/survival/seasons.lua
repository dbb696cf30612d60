-- The four seasons, and the game clock.

local calendar = require "calendar"
local weather = require "weather"

---@param ... number
---@return table
local function hours(...)
  local dawn, noon, afternoon, dusk, night = ...
  return { dawn = dawn, noon = noon, afternoon = afternoon, dusk = dusk, night = night }
end

season "spring" { month = 3, day = 20, warmth = 0, hours = hours(5, 13, 18, 21, 24) }
season "summer" { month = 6, day = 21, warmth = 8, hours = hours(4, 13, 20, 22, 24) }
season "autumn" { month = 9, day = 21, warmth = -5, hours = hours(6, 12, 18, 19, 23) }
season "winter" { month = 12, day = 21, warmth = -24, hours = hours(7, 13, 17, 19, 22) }

component "clock" {
  doc = "On world.root: the time. A minute of it passes each second.",
  fields = {
    minutes = { type = "number", default = 9 * 60, min = 0, doc = "Since the first day began." },
  },
}

processor "clock" {
  query = { "clock" },
  set = { ["clock.minutes"] = "clock.minutes + dt" },
}

migration "short_year" {
  doc = "A year was once 365 days long. An older save keeps its date, and goes on at the new pace.",
  run = function()
    if world.root.ecology then
      world.root.ecology.year_offset = calendar.offset_for_long_year()
      weather.update()
    end
  end,
}
