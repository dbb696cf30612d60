-- The biomes: where each occurs, and its ground, plants and backdrop.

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
