-- What stands and hangs in the caves, layer by layer.

local scenery_tile = require "scenery_tile"

local small, hanging, large = scenery_tile.small, scenery_tile.hanging, scenery_tile.large

small("stalagmite", 2, { hardness = 1, drops = "stone" })
hanging("stalactite", { hardness = 0.5, drops = "stone", falls_as = "falling_stalactite" })
hanging("glow_worms")
hanging("roots", { drops = "stick" })

small("glow_plants", 2)
small("glowcap", 1, { hardness = 0.2, forage = true, drops = "glowcap" })
small("puffball", 1, { drops = "mushroom", effects = { poison = 8 }, bursts_to = "spent_puffball" })
small("spent_puffball", 1, { refills_to = "puffball" })
hanging("glow_vines")
large("long_glow_vines", 1, { frames = 6, fps = 2 }, { hangs = true, offset_y = -3 })

for name, fps in pairs({ giant_glowcap = 1.5, twin_glowcap = 1.8, violet_glowcap = 1.3 }) do
  local fleshy = { hardness = 2, drops = "glowcap", yield = 3, sound = "chop" }
  large(name, 4, { frames = 3, fps = fps }, fleshy)
end

small("crystal_cluster", 2, { hardness = 1.5, sound = "chime" })
small("crystal_spikes", 1, { hardness = 1.5, sound = "chime", harm = 16 })
hanging("hanging_crystal", { hardness = 1.5, sound = "chime" })

for name, fps in pairs({ giant_crystal = 7, giant_ice_crystal = 6 }) do
  local ore = { hardness = 9, needs_digs = 6, drops = "crystal", yield = 2, sound = "chime" }
  large(name, 3, { frames = 12, fps = fps }, ore)
end

small("ember_plants", 2, { drops = "coal" })
hanging("molten_stalactite", { hardness = 2, drops = "basalt" })
large("basalt_pillars", 3, { frames = 4, fps = 3 }, { hardness = 8, drops = "basalt", yield = 4 })
large("vent", 1, { frames = 2, fps = 3 }, { hardness = 8, drops = "basalt", erupts = "flame_jet" })

-- The colour and the radius of each one's light.
for name, light in pairs({
  glow_worms = { "#98b8d8", 8 },
  glow_plants = { "#58d8b8", 5 },
  glow_vines = { "#70e8b0", 7 },
  long_glow_vines = { "#78f0c8", 10 },
  glowcap = { "#90d0ff", 6 },
  puffball = { "#e8e0d8", 3 },
  giant_glowcap = { "#a8e0ff", 15 },
  twin_glowcap = { "#98ffe0", 15 },
  violet_glowcap = { "#d0b0ff", 13 },
  crystal_cluster = { "#c0a0f8", 7 },
  hanging_crystal = { "#98c0f8", 8 },
  crystal_spikes = { "#e8a0b0", 3 },
  giant_crystal = { "#e0c8ff", 15 },
  giant_ice_crystal = { "#c0e4ff", 14 },
  ember_plants = { "#f8a060", 6 },
  molten_stalactite = { "#f8b078", 8 },
  basalt_pillars = { "#ffc898", 13 },
  vent = { "#ffa860", 5 },
}) do
  patch.tile(name) { glow_color = light[1], glow_radius = light[2] }
end

item "glowcap" {
  doc = "It cures poison. Eat it for 12 energy.",
  icon = "glowcap_icon.png",
  stack = 30,
  feeds = 12,
  heals = 3,
  cures = "poison",
}
