-- The biomes of the surface: where each occurs, and its ground, plants and backdrop.

---A tall plant, at most one in every `gap` columns.
---@param tile string
---@param gap integer
---@param rarity number from 0, for as often as that allows, to 1
---@return table
local function tall(tile, gap, rarity)
  local when = "x %% %d == %d and noise('%s', x * 3.7) > %g"
  return { tile, when = when:format(gap, #tile % gap, tile, rarity) }
end

biome "woodland" {
  doc = "Wherever no other biome holds.",
  when = "true",
  ground = "grass",
  soil = "dirt",
  color = "#8fc25a",
  backdrop = "forest",
  plants = {
    tall("shrub", 9, 0.6),
    { "plains_plants", when = "luck > 0.4" },
  },
}

biome "savanna" {
  extends = "woodland",
  doc = "Hot, and neither wet nor dry.",
  when = "temperature > 30",
  priority = 5,
  ground = "dry_grass",
  color = "#c9c26a",
  backdrop = "savanna",
  plants = {
    tall("shrub", 9, 0.6),
    { "desert_plants", when = "luck > 0.6" },
  },
}

biome "plains" {
  when = "temperature <= 30 and humidity < 40",
  priority = 10,
  ground = "grass",
  soil = "dirt",
  color = "#b9e26a",
  backdrop = "plains",
  plants = {
    tall("shrub", 7, 0.68),
    { "plains_plants", when = "luck > 0.3" },
  },
}

biome "forest" {
  when = "temperature <= 30 and humidity > 70",
  priority = 10,
  ground = "grass",
  soil = "dirt",
  color = "#429a4b",
  backdrop = "forest",
  plants = {
    { "mushroom_patch", when = "luck < 0.13" },
    { "forest_plants", when = "luck > 0.35" },
  },
}

biome "jungle" {
  when = "temperature > 30 and humidity > 70",
  priority = 10,
  ground = "jungle_grass",
  soil = "jungle_dirt",
  rock = "jungle_stone",
  color = "#2fb08a",
  backdrop = "jungle",
  plants = {
    tall("fern", 3, 0.5),
    { "mushroom_patch", when = "luck < 0.13" },
    { "jungle_plants", when = "luck > 0.2" },
  },
}

biome "desert" {
  when = "temperature > 30 and humidity < 40",
  priority = 10,
  ground = "sand",
  rock = "sandstone",
  color = "#e6bd80",
  backdrop = "desert",
  plants = { tall("cactus", 8, 0.58), { "desert_plants", when = "luck > 0.68" } },
}

biome "mountain" {
  when = "ruggedness > 0.15",
  priority = 20,
  ground = "stone",
  soil = "dirt",
  color = "#9d9dbe",
  backdrop = "mountain",
  plants = {
    tall("boulder", 11, 0.6),
    { "mountain_plants", when = "luck > 0.6" },
  },
}

biome "snowy_mountain" {
  when = "ruggedness > 0.15 and temperature < 0",
  priority = 30,
  ground = "snow",
  rock = "ice_stone",
  color = "#eef6ff",
  backdrop = "snowy",
  plants = { { "snowy_plants", when = "luck > 0.65" } },
}

biome "beach" {
  when = "is_coast and is_strand",
  priority = 40,
  ground = "sand",
  bed = "seabed",
  color = "#f2dca0",
  backdrop = "sea",
  plants = {
    { "palm", when = "x % 13 == 3 and luck > 0.4" },
    { "leaning_palm", when = "x % 13 == 9 and luck > 0.62" },
    { "beach_plants", when = "luck > 0.66" },
  },
}

biome "lakeshore" {
  when = "not is_coast and is_strand and from_shore < 14",
  priority = 40,
  ground = "sand",
  soil = "dirt",
  color = "#d8d090",
  backdrop = "forest",
  plants = {
    { "reeds", when = "from_shore < 9 and luck > 0.35" },
    { "beach_plants", when = "luck > 0.6" },
  },
}

biome "sea" {
  when = "is_coast and from_shore < 0 and surface < shore_level",
  priority = 50,
  ground = "seabed",
  bed = "seabed",
  color = "#2f78d8",
  stays_open = true,
  backdrop = "sea",
  water_plants = {
    { "kelp", when = "shore_level - surface > 7 and mask > 0.45 and x % 3 == 0 and luck > 0.4" },
    { "red_kelp", when = "shore_level - surface > 7 and x % 5 == 1 and luck > 0.62" },
    { "short_kelp", when = "shore_level - surface > 4 and x % 4 == 2 and luck > 0.55" },
    { "coral", when = "shore_level - surface > 3 and knoll_noise > 0.5 and luck < 0.5" },
    { "sea_grass", when = "luck > 0.42" },
  },
}

biome "lake" {
  when = "not is_coast and from_shore < 0 and surface < shore_level",
  priority = 50,
  ground = "gravel",
  soil = "dirt",
  color = "#4f9ce0",
  backdrop = "lake",
  water_plants = {
    { "reeds", when = "shore_level - surface < 3 and luck > 0.3" },
    { "short_kelp", when = "shore_level - surface > 4 and x % 4 == 2 and luck > 0.55" },
    { "sea_grass", when = "luck > 0.45" },
  },
}

biome "river" {
  when = "in_river or at_spring",
  priority = 50,
  ground = "gravel",
  soil = "dirt",
  color = "#7cc4f0",
  stays_open = true,
  backdrop = "forest",
  plants = { { "spring", when = "at_spring" } },
  water_plants = {
    { "reeds", when = "from_shore % 26 > 1 and from_shore % 26 < 8 and luck > 0.45" },
    { "sea_grass", when = "luck > 0.6" },
  },
}
