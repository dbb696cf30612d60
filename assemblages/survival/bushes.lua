-- Berry bushes: their genome, species and assemblage.

local hard_weather = require "hard_weather"
local orchard = require "orchard"
local plants = require "plants"

genome "bush" {
  budget = {
    genes = {
      "cold_resistance",
      "heat_resistance",
      "humidity_resistance",
      "lifespan",
      "fertility",
    },
  },
  traits = { fruit_size = { min = 0, max = 1 }, sweetness = { min = 0, max = 1 } },
  derived = { fruit_quality = orchard.QUALITY },
  mutation = { chance = 0.6, budget = 40 },
}

species "bush" {
  doc = "Bears less fruit in winter and in drought, but always some, so that animals survive.",
  genome = "bush",
  moves = "rooted",
  assemblage = "bush",
  ground = plants.SOILS,
  per_chunk = { min = 0.2, max = 10, founders = 5 },
  settling = plants.SETTLING,
  fields = { season = plants.SEASON, frost = plants.FROST, drought = hard_weather.DROUGHT },
  ageing = { base = "1", climate = "0.4 * " .. plants.CLIMATE, shade = "0.02 * cover" },
  laws = {
    lifespan = "40 + 0.4 * lifespan",
    maturity = "2",
    breeding = "0.15 + 0.002 * fertility",
    mating_range = "40",
    room = "9",
    width = "1",
    height = "1",
    fruiting = "select(age < 2, 0, (2.2 + 0.8 * season) * (1 - 0.5 * frost - 0.5 * drought))",
    crop = "5 - 3 * frost - 2 * drought",
    out_of_reach = "1", -- so the animals always leave some for the player
    nourishment = "16",
  },
  on_change = plants.show_bush,
}

assemblage "bush" {
  category = "plants",
  organism = { species = "bush" },
  sprite = { image = "berry_bush.png", layer = -8 },
  harvestable = { hardness = 0.8, drops = { stick = 1, leaves = 1 } },
  receiver = {},
  fruiting = { item = "berries", fine = "fine_berries" },
}
