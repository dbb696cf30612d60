-- The formulas that generate the land and its ores.
-- Preview a change with: loam map survival -o map.png

terrain "land" {
  height = 300,
  rock = "stone",
  floor = "bedrock",

  fields = {
    -- 0 where the player starts, which is always mild and gentle, and 1 from about 1,000 tiles out.
    wild = "1 - exp(-x * x / 250000)",
    -- 1 in the deserts that part the ecosystems, and 0 from 300 tiles off.
    barren = "clamp((300 - border_distance) / 200, 0, 1)",
    ruggedness = "wild * (1 - barren) * max(0, lerp(-1.2, 1, noise('ruggedness', x / 625)))",
    swell = "130 + 40 * noise('swell', x / 1250)",
    roughness = "noise('roughness', x / 60) * 2 - 1",
    mask = "noise('mask', x / 375)",
    crags = "0.5 - abs(2 * noise('crags', x / 45) - 1) + 0.25 * noise('scree', x / 9)",
    depth = "surface - y",
    altitude = "max(y - 160, 0)",
    luck = "noise('luck', x * 7.3)",
    hollowness = "lerp(0.56, 0.9, noise('hollowness', x / 170, y / 110))",
    -- Keeps caves deeper than daylight reaches, but for a mouth now and then.
    crust = "select(noise('mouths', x / 90) > 0.88, 0, max(0, 12 - depth) / 12)",
  },

  surface = [[swell + roughness * (2 + 13 * mask * mask) + 1.5 * noise('knolls', x / 14)
    + ruggedness * (95 + 20 * crags)]],
  soil = "lerp(10, 20, noise('soil', x / 18)) * max(0, 1 - 4 * ruggedness)",
  hollow = "noise('caves', x / 28, y / 20) > hollowness + crust and y > 2",

  temperature = [[lerp(lerp(19, clamp(lerp(-10, 54, noise('temperature', x / 1500)), -2, 48), wild),
    39, barren) - 0.42 * altitude + 0.04 * max(120 - y, 0)]],
  humidity = [[clamp(lerp(lerp(-25, 125, noise('humidity', x / 1500)), 10, barren)
    - 0.1 * altitude + 0.15 * max(120 - y, 0), 0, 100)]],

  cave_plants = {
    { "cave_plants", when = "luck > 0.72" },
    { "mushroom_patch", when = "luck < 0.11" },
  },
  lakes = {
    { "water", level = "select(humidity < 30, 0, swell - 1)", depth = "25" },
    { "water", level = "95 + 20 * luck", depth = "7" },
    { "water", level = "60 + 20 * luck", depth = "7" },
    { "water", level = "20 + 20 * luck", depth = "9" },
  },
}

ore "coal" { tile = "coal", when = "noise('coal', x / 11, y / 8) > 0.925" }
ore "copper" { tile = "copper", when = "noise('copper', x / 10, y / 8) > 0.945", priority = 1 }
ore "iron" { tile = "iron", when = "noise('iron', x / 10, y / 8) > 0.955", priority = 2 }

ore "gold" {
  tile = "gold",
  when = "noise('gold', x / 9, y / 8) > 0.977 - 0.07 * ruggedness",
  priority = 3,
}

ore "diamond" {
  tile = "diamond",
  when = "noise('diamond', x / 7, y / 7) > 0.974 + y * 0.00025",
  priority = 4,
}
