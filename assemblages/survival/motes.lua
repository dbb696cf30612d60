-- The sounds and particles of the depths and of water, and which tiles and liquids emit them.

local DOWN = -math.pi / 2

local SOUNDS = [[quench spore_puff rock_crack shatter vent_rumble eruption clink chime ignite]]
for name in SOUNDS:gmatch("%S+") do
  sound(name) { file = name .. ".wav", pitch_spread = 0.1, range = 26 }
end

sound "waterfall" { file = "waterfall.wav", pitch_spread = 0.02, range = 28 }

animation "vapour" { image = "vapour.png", frames = 5, loop = false }
animation "spore" { image = "spore.png", frames = 6, loop = false }
animation "air_bubble" { image = "air_bubble.png", frames = 4, loop = false }
animation "lava_eddy" { image = "lava_eddy.png", frames = 10, loop = false }
animation "white_water" { image = "white_water.png", frames = 4, fps = 6 }
animation "drip" { image = "drip.png" }

particles "steam" {
  animation = "vapour",
  colors = { "#ffffffc0", "#d4d5e8a0" },
  count = 6,
  speed = 2.5,
  spread = 1.6,
  radius = 0.5,
  gravity = -2,
  drag = 1.5,
  lifetime = 1.4,
}

particles "smoke" {
  extends = "steam",
  colors = { "#9c9aa2c0", "#616174c0" },
  count = 2,
  spread = 1,
}

particles "mist" {
  extends = "steam",
  colors = { "#e8f8ffd0", "#b0e0ffb0" },
  count = 3,
  spread = 3,
  lifetime = 1,
}

particles "spore_cloud" {
  extends = "steam",
  colors = { "#b9e26ac0", "#74c24db0" },
  count = 22,
  speed = 5,
  spread = 3.4,
  gravity = -0.3,
  drag = 2.5,
  lifetime = 2.2,
}

particles "spores" {
  animation = "spore",
  colors = { "#b8ffe8", "#e0ffa0" },
  count = 2,
  speed = 0.5,
  radius = 1.2,
  gravity = -0.06,
  lifetime = 6,
}

particles "frost" { extends = "spores", colors = { "#ffffff", "#e4ccff" }, gravity = 0.12 }

particles "embers" {
  extends = "spores",
  colors = { "#ffd84f", "#ff8669" },
  gravity = -0.5,
  lifetime = 4,
}

particles "dust" {
  extends = "spores",
  colors = { "#c6c1ba70" },
  count = 1,
  speed = 0.2,
  gravity = 0,
}

particles "twinkles" { extends = "glints", count = 2, radius = 0.8, lifetime = 1.2 }

particles "cinders" {
  extends = "embers",
  count = 3,
  speed = 7,
  spread = 0.8,
  radius = 0.2,
  gravity = 9,
  lifetime = 1.2,
}

particles "drips" {
  animation = "drip",
  colors = { "#9cd7f2" },
  count = 1,
  speed = 0.1,
  direction = DOWN,
  spread = 0,
  gravity = 16,
  lifetime = 0.75,
}

particles "lava_drips" { extends = "drips", colors = { "#ffd84f" }, gravity = 8, lifetime = 1 }

particles "foam" {
  animation = "white_water",
  colors = { "#ffffffb0" },
  count = 1,
  speed = 7,
  direction = DOWN,
  spread = 0.12,
  lifetime = 0.2,
}

particles "grit" {
  colors = { "#c6c1ba", "#9c9aa2" },
  count = 7,
  speed = 2.5,
  direction = DOWN,
  spread = 0.3,
  radius = 0.5,
  gravity = 2,
  lifetime = 1.3,
}

particles "bubbles" {
  animation = "air_bubble",
  colors = { "#d8f0ff50" },
  count = 1,
  speed = 0.9,
  spread = 0.5,
  gravity = -0.6,
  lifetime = 1.6,
}

particles "lava_eddies" {
  animation = "lava_eddy",
  colors = { "#ffc84fb0", "#b0281890" },
  count = 2,
  speed = 0.02,
  direction = math.pi / 2,
  radius = 0.35,
  lifetime = 9,
}

for motes, tiles in pairs({
  drips = "stalactite roots",
  spores = "glow_vines long_glow_vines giant_glowcap twin_glowcap violet_glowcap glowcap",
  poison_bubbles = "puffball",
  twinkles = "crystal_cluster hanging_crystal crystal_spikes giant_crystal giant_ice_crystal",
  embers = "ember_plants basalt_pillars",
  lava_drips = "molten_stalactite",
  smoke = "vent",
}) do
  for name in tiles:gmatch("%S+") do
    patch.tile(name) { motes = motes }
  end
end

patch.liquid "lava" { motes = "lava_eddies", surface_motes = "cinders", landing_motes = "embers" }

patch.liquid "water" {
  ambience = "under_water",
  motes = "bubbles",
  falling_sound = "waterfall",
  falling_motes = "foam",
  landing_motes = "mist",
}
