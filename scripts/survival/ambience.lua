-- Chooses the ambient sound from the biome, the hour, the weather and the depth.

local calendar = require "calendar"
local shore = require "shore"

local FULL, EAR_HEIGHT = 64, 1.6
local CAVE_DEPTH, HEIGHTS, INDOORS, TICKS_BETWEEN_UPDATES = 8, 195, 0.5, 30

local LOOPS = [[day night cave rain wind shore river under_water
  glow_caves crystal_caves magma_depths]]

for name in LOOPS:gmatch("%S+") do
  music(name) { file = name .. ".ogg", volume = 0.7 }
end

---@param x number
---@param y number
---@return string music
---@return boolean? underground
local function ambience_at(x, y)
  local weather, date = world.root.weather, calendar.now()
  local _, _, hours = calendar.season(date)
  local ground = world.biome(x) and math.min(world.surface(x), world.skyline(x)) or world.skyline(x)
  local surface, here = world.biome(x), world.biome(x, y)
  if ground - y > CAVE_DEPTH then
    return here ~= surface and defs.biome[here].ambience or "cave", true
  end
  return weather.amount > 0.25 and (weather.snow < 0.5 and "rain" or "wind")
    or surface and defs.biome[world.biome(shore.column(x))].ambience
    or (y > HEIGHTS or surface == "desert") and "wind"
    or (date.hour < hours.dawn or date.hour >= hours.dusk) and "night"
    or "day"
end

processor "ambience" {
  query = { "controller", "position" },
  each = function(e)
    if world.tick() % TICKS_BETWEEN_UPDATES == 1 then
      local x, y = e.position.x + 0.35, e.position.y
      local liquid, amount = world.liquid(x, y + EAR_HEIGHT)
      local submerged = amount == FULL and defs.liquid[liquid].ambience
      local music, underground = ambience_at(x, y)
      local muffled = not (underground or submerged) and world.skyline(x) > y + 2
      world.root.soundtrack = { music = submerged or music, volume = muffled and INDOORS or 1 }
    end
  end,
}
