-- What grows on beaches, by rivers and on the sea bed, and the spring that a river starts from.

local scenery_tile = require "scenery_tile"

scenery_tile.small("beach_plants", 1)
scenery_tile.small("sea_grass", 1)
scenery_tile.small("reeds", 2)
scenery_tile.small("coral", 2, { hardness = 0.8, glow_color = "#c8b0b8", glow_radius = 5 })

-- Their rates differ, so that neighbours sway out of step.
for name, fps in pairs({ kelp = 4, short_kelp = 5, red_kelp = 4.5 }) do
  scenery_tile.large(name, 2, { frames = 8, fps = fps }, { hardness = 0.2, drops = "leaves" })
end

for name, fps in pairs({ palm = 2.5, leaning_palm = 3 }) do
  local timber = { hardness = 2.5, drops = "log", yield = 3, sound = "chop" }
  scenery_tile.large(name, 4, { frames = 4, fps = fps }, timber)
end

tile "spring" { category = "water", image = "spring.png", hardness = 0, spring_of = "water" }
