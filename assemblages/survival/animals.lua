-- The animals' genome, the formulas that govern their species, and their assemblages.

local animals = require "animals"
local hard_weather = require "hard_weather"
local plants = require "plants"
local weather = require "weather"

genome "animal" {
  budget = {
    min = 0,
    max = 100,
    genes = {
      "cold_resistance",
      "heat_resistance",
      "humidity_resistance",
      "health",
      "lifespan",
      "fertility",
      "gene_strength",
      "mating_range",
      "home_range",
      "strength",
      "jump",
      "speed",
      "attack_speed",
      "stomach",
    },
  },
  traits = {
    build = { min = 1, max = 3, integer = true },
    head = { min = 1, max = 6, integer = true },
    body = { min = 1, max = 4, integer = true },
    segments = { min = 1, max = 3, integer = true },
    arms = { min = 1, max = 4, integer = true },
    legs = { min = 1, max = 4, integer = true },
    crest = { min = 1, max = 5, integer = true },
    boldness = { min = 0, max = 1 },
    sociability = { min = 0, max = 1 },
    hoarding = { min = 0, max = 1 },
  },
  mutation = { chance = 0.5, budget = 30, real = 0.2, integer = 1 },
}

species "animal" {
  genome = "animal",
  moves = "walk",
  assemblage = "animal",
  remains = "meat",
  nest = "den",
  ground = { "grass", "dry_grass", "dirt", "jungle_grass", "jungle_dirt", "snow" },
  per_chunk = { min = 0.5, max = 20, founders = 7 },
  settling = plants.SETTLING,
  races = 15,
  relations = { neutral = 7, friend = 1, enemy = 1, food = 7 },
  drift = { race = 0.001, relation = 0.02, hostility = 0.02, grudge = 0.03 },
  fields = {
    growth = "min(0.4 + 0.3 * age, 1)",
    -- The size class, from 1 to 3, that the animal is drawn at. Build 1 is a biped, and 3 a
    -- serpent.
    bulk = "select(age < 1, 1, select(age < 2 or strength < 70, 2, 3))",
    crowd = "2 * kin / chunks",
    felt = "temperature - 5 + 15 * season - 6 * frost + 4 * drought",
    season = plants.SEASON,
    frost = plants.FROST,
    drought = hard_weather.DROUGHT,
    night = "hour < 5 or hour >= 21",
    rain = weather.RAIN,
    -- As `animal_shape.limbs` has them.
    claws = "select(arms == select(build == 1, 2, 4), 1, 0)",
    fins = "select(arms == select(build == 1, 4, 2), 1, 0)",
    wings = "select(arms == 3, 1, 0)",
    burrower = "build == 3 or build == 2 and strength < 70",
  },
  memory = {
    thirst = { born = "0.5 * random", rate = "1.5 + 1.5 * drought" },
    fatigue = { born = "0.3", rate = "1" },
    desire = { rate = "select(adult, 0.25 + 0.002 * fertility, 0)" },
    fear = { rate = "-24" },
    called = { rate = "-8" }, -- it has called or threatened lately
    cowed = { rate = "-24" },
    -- Effects set these. They fade, as nothing ends an effect on an animal that is far away.
    haste = { rate = "-12" },
    warmth = { rate = "-100", max = 100 },
  },
  behaviors = {
    "bolt",
    "retaliate",
    "flee",
    "alarm",
    "yield",
    "shy",
    "make_way",
    "prey_on",
    "feud",
    "charge",
    "snack",
    "eat",
    "raid_larder",
    "heel",
    "drink",
    "lie_up",
    "sleep",
    "court",
    "trail",
    "nuzzle",
    "herd",
    "threaten",
    "hold",
    "disperse",
    "settle",
    "burrow",
    "hoard",
    "gather",
    "graze",
    "watch",
    "amble",
  },
  ageing = {
    base = "1",
    climate = [[(max(4 * (20 - felt - warmth) - cold_resistance, 0)
      + max(4 * (felt - 22) - heat_resistance, 0)
      + max(1.2 * abs(humidity - 55) - humidity_resistance, 0)) / 60]],
    crowding = "crowd * crowd * crowd * crowd",
  },
  laws = {
    lifespan = "11 + 0.12 * lifespan",
    maturity = "2",
    breeding = "0.3 + 0.003 * fertility",
    alone = "0.9",
    birth_cost = "25",
    dominance = "10 + gene_strength",
    mating_range = "8 + 0.12 * mating_range",
    home_range = "55 + 0.35 * home_range",
    health = "(20 + 0.5 * health) * growth",
    healing = "60",
    strength = "(3 + 0.09 * strength) * growth",
    courage = "0.1 + 0.5 * boldness",
    attack_speed = "0.6 + 0.008 * attack_speed",
    speed = "(2.5 + 0.045 * speed) * (1 + haste / 2)",
    swimming = "0.7 + 0.9 * fins",
    fall_speed = "lerp(1000, 3, wings)",
    digging = "2 + 6 * claws",
    jump = "2 + 0.03 * jump",
    stomach = "60 + 0.8 * stomach",
    -- Fast animals and good jumpers need less food, and all grow torpid in hard times.
    hunger = "(46 - 0.04 * speed - 0.03 * jump) * growth * (1 - 0.55 * frost - 0.35 * drought)",
    appetite = "0.35",
    starving = "25",
    meat = "bulk",
    nourishment = "25",
    -- No animal is hostile near the player's start.
    hostility = "select(abs(x) < 150, 0, 0.15)",
    width = "select(bulk == 1, 0.8, select(build == 1, 0.5 * bulk - 0.1, 0.5 * bulk + 0.4))",
    height = [[select(bulk == 1, 0.8, select(build == 1, 0.3 * bulk + 1,
      select(build == 2 and bulk == 3, 1.4, 0.95)))]],
  },
  on_change = animals.show,
  on_bite = animals.bite,
  on_eat = animals.eat,
  on_death = animals.die,
}

assemblage "animal" {
  category = "animals",
  organism = { species = "animal", age = 2 },
  figure = { layer = 5 },
  health = { mending = 0 },
  receiver = {},
}

assemblage "meat" {
  extends = "dropped_item",
  sprite = { image = "carcass.png", layer = 4 },
  pickup = { item = "meat" },
}

assemblage "larder" {
  doc = "The store of a den or a nest. Offer it an empty hand to take some.",
  size = { w = 1, h = 0.8 },
  sprite = { animation = "bedding", layer = 3 },
  receiver = {},
  larder = { item = "berries", energy = 100 },
}
