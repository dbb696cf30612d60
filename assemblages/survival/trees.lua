-- Trees: their genome, species and assemblage.

local hard_weather = require "hard_weather"
local orchard = require "orchard"
local plants = require "plants"

genome "tree" {
  budget = {
    min = 0,
    max = 100,
    genes = {
      "cold_resistance",
      "heat_resistance",
      "humidity_resistance",
      "lifespan",
      "fertility",
      "gene_strength",
    },
  },
  traits = {
    trunk_curve = { min = 1, max = 3, integer = true },
    leaf_type = { min = 1, max = 3, integer = true },
    leaf_amount = { min = 1, max = 3, integer = true },
    branch_density = { min = 0, max = 1 },
    branch_curve = { min = 0, max = 1 },
    branch_thickness = { min = 0, max = 1 },
    hue = { min = 0, max = 1 },
    fruit_size = { min = 0, max = 1 },
    sweetness = { min = 0, max = 1 },
  },
  derived = {
    fruit_quality = orchard.QUALITY,
    trunk_height = "1 + (lifespan + cold_resistance) / 100",
    trunk_width = "1 + (lifespan + gene_strength) / 100",
    leaf_density = "1 + (humidity_resistance + fertility) / 100",
  },
  mutation = { chance = 0.6, budget = 40, real = 0.3, integer = 1 },
}

species "tree" {
  genome = "tree",
  moves = "rooted",
  assemblage = "tree",
  ground = plants.SOILS,
  per_chunk = { min = 0.5, max = 24, founders = 10 },
  settling = plants.SETTLING,
  fields = {
    growth = "min(age / 4, 1)",
    tallness = "trunk_height - 1",
    dryness = "clamp((70 - humidity) / 50, 0, 1)",
    season = plants.SEASON,
    frost = plants.FROST,
    drought = hard_weather.DROUGHT,
  },
  ageing = {
    base = "1",
    climate = plants.CLIMATE,
    shade = "3 * cover * growth",
    thinness = "1.5 * (3 - trunk_width)",
  },
  laws = {
    lifespan = "50 + 0.5 * lifespan",
    maturity = "4",
    breeding = "0.3 + 0.004 * fertility",
    dominance = "1 + gene_strength",
    mating_range = "30",
    room = "(2 * trunk_height - 0.9) * (1 + 1.5 * dryness)",
    width = "1",
    height = "lerp(1, 4.5 + 2 * tallness + 1.5 * tallness * tallness, growth)",
    fruiting = [[select(growth < 1, 0,
      (0.3 + 0.3 * leaf_density) * (2.4 * season * (1 - drought) - 0.2) - 8 * frost - drought)]],
    crop = "4 + leaf_amount",
    out_of_reach = "1",
    nourishment = "24",
  },
  on_change = plants.show_tree,
  on_death = plants.topple,
}

assemblage "tree" {
  category = "plants",
  organism = { species = "tree" },
  figure = { layer = -12 },
  harvestable = {},
  receiver = {},
  fruiting = { item = "fruit", fine = "fine_fruit" },
}
