-- Snow, which settles in winter on whatever is open to the sky, and melts in spring.

local blocks = require "blocks"

---How far from the player snow settles and melts. One column is looked at each tick.
local REACH = 40

---Snow lies everywhere below the first temperature, and nowhere above the second. Between them
---it lies in patches. The temperature is that of the land and the season, without the day's swing.
local COVERED, BARE = -4, 1

tile "snow_cover" {
  doc = "Lies on the ground and on roofs in winter.",
  category = "plants",
  image = "snow_cover.png",
  offset_y = -0.1875,
  hardness = 0.05,
}

patch.tile "grass" { looks = { drought = "dry_grass.png" } }

for _, name in ipairs({ "plains_plants", "forest_plants", "shrub" }) do
  patch.tile(name) { looks = { drought = name .. "_autumn.png" } }
end

backdrop "plains_drought" { extends = "savanna" }
backdrop "forest_drought" { extends = "savanna" }

---@param x integer
local function settle(x)
  local y, state = world.skyline(x), world.root.weather
  local tile = world.tile(x, y)
  if tile ~= "snow_cover" and (tile or not state.wintry) then
    return
  end
  local mean = world.climate(x, y) - world.root.air.temperature + state.season_warmth
  local lies = state.wintry
    and mean < BARE + (COVERED - BARE) * world.noise("drifts", x / 9)
    and blocks.is_solid(x, y - 1)
    and not world.liquid(x, y)
  local _, bottom, _, height = world.bounds()
  if lies ~= (tile ~= nil) and y < bottom + height then
    world.set_tile(x, y, lies and "snow_cover" or nil)
  end
end

processor "snow_cover" {
  after = "weather",
  query = { "controller", "position" },
  each = function(e)
    settle(math.floor(e.position.x) + world.tick() * 37 % (2 * REACH + 1) - REACH)
  end,
}
