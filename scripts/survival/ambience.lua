-- Chooses the ambient sound from the hour, the weather and the depth.

local calendar = require "calendar"

local CAVE_DEPTH, HEIGHTS, INDOORS, TICKS_BETWEEN_UPDATES = 8, 195, 0.5, 30

for name in ("day night cave rain wind"):gmatch("%S+") do
  music(name) { file = name .. ".ogg", volume = 0.7 }
end

---@param x number
---@param y number
---@return string music
local function ambience_at(x, y)
  local weather, date = world.root.weather, calendar.now()
  local _, _, hours = calendar.season(date)
  local ground = world.biome(x) and math.min(world.surface(x), world.skyline(x)) or world.skyline(x)
  return ground - y > CAVE_DEPTH and "cave"
    or weather.amount > 0.25 and (weather.snow < 0.5 and "rain" or "wind")
    or (y > HEIGHTS or world.biome(x) == "desert") and "wind"
    or (date.hour < hours.dawn or date.hour >= hours.dusk) and "night"
    or "day"
end

processor "ambience" {
  query = { "controller", "position" },
  each = function(e)
    if world.tick() % TICKS_BETWEEN_UPDATES == 1 then
      local x, y = e.position.x + 0.35, e.position.y
      local music = ambience_at(x, y)
      local muffled = music ~= "cave" and world.skyline(x) > y + 2
      world.root.soundtrack = { music = music, volume = muffled and INDOORS or 1 }
    end
  end,
}
