-- The land of Wildmark's first release, whose saves hold only the chunks that the player changed.
-- The rest of what the player saw is made again from these, so they must never change. Before you
-- change any other formula that the old land used, add its old text here.

return {
  seen = "explored.ranges",
  biomes = {
    "woodland",
    "savanna",
    "plains",
    "forest",
    "jungle",
    "desert",
    "mountain",
    "snowy_mountain",
  },
  formulas = {
    barren = "clamp((300 - border_distance) / 200, 0, 1)",
    ruggedness = "wild * (1 - barren) * max(0, lerp(-1.2, 1, noise('ruggedness', x / 625)))",
    hollowness = "lerp(0.56, 0.9, noise('hollowness', x / 170, y / 110))",
    crust = "select(noise('mouths', x / 90) > 0.88, 0, max(0, 12 - depth) / 12)",
    lowest_pools = "20",
    surface = [[swell + roughness * (2 + 13 * mask * mask) + 1.5 * noise('knolls', x / 14)
      + ruggedness * (95 + 20 * crags)]],
    soil = "lerp(10, 20, noise('soil', x / 18)) * max(0, 1 - 4 * ruggedness)",
    hollow = "noise('caves', x / 28, y / 20) > hollowness + crust and y > 2",
    temperature = [[lerp(lerp(19, clamp(lerp(-10, 54, noise('temperature', x / 1500)), -2, 48),
      wild), 39, barren) - 0.42 * altitude + 0.04 * max(120 - y, 0)]],
    humidity = [[clamp(lerp(lerp(-25, 125, noise('humidity', x / 1500)), 10, barren)
      - 0.1 * altitude + 0.15 * max(120 - y, 0), 0, 100)]],
  },
}
