-- The prowler: a predator that hunts the other animals by night. It has their genes and their laws,
-- but for those below.

local animals = require "animals"

behavior "stalk" {
  title = "Stalking",
  target = "prey",
  when = "hungry and adult",
  score = "select(distance > 6.5 and not target.in_nest, select(night, 3.4, 2.2), 0)",
  act = "go_to",
  within = 5,
  seconds = 1,
  pace = 0.55,
  patience = 40,
  gait = "stalk",
}

behavior "pounce" {
  title = "Hunting",
  target = "prey",
  when = "hungry and adult",
  score = "select((distance <= 7.5 or current) and not target.in_nest, 4.5, 0)",
  act = "bite",
  pace = 1.8,
  patience = 1.4,
  gait = "flee",
}

behavior "feast" {
  title = "Feeding",
  target = "meat",
  when = "energy_share < 0.8",
  score = "5 / (1 + distance / 40)",
  act = "eat",
  seconds = 4,
  pose = "graze",
}

behavior "range" {
  title = "Prowling",
  doc = "A prowler is always moving its home, and more so when it is hungry and sees no prey.",
  target = "place",
  when = "adult and not tame and random < select(hungry, 0.6, 0.3)",
  score = "1.8",
  act = "go_to",
  pace = 0.6,
  moves_home = true,
}

behavior "browse" {
  extends = "eat",
  doc = "A starving prowler makes do with fruit.",
  when = "energy_share < 0.35",
  score = "2",
}

behavior "ambush" {
  title = "Attacking",
  doc = "A hungry prowler goes for the player at night, though not near the start.",
  target = "quarry",
  when = "hungry and adult and night and not tame and abs(x) > 250 and health_share > 0.6",
  score = "select(distance < 14, 3.8, 0)",
  act = "bite",
  patience = 8,
  sign = "anger",
  call = "growl",
}

behavior "doze" {
  extends = "sleep",
  score = "select(not night or fatigue > 0.85 or rain > 0.5, 2.1, 0)",
}

species "prowler" {
  extends = "animal",
  doc = "Hunts the other animals, mostly by night.",
  assemblage = "prowler",
  per_chunk = { min = 0.02, max = 3, founders = 0.2 },
  races = 1,
  hunts = { "animal" },
  fields = {
    bulk = "select(age < 1.5, 1, select(age < 3 or strength < 50, 2, 3))",
    room = "max(1 - population / (4 + 0.3 * chunks), 0)",
  },
  memory = { desire = { rate = "select(adult, 0.2 * room, 0)" } },
  ageing = { crowding = "0" },
  laws = {
    lifespan = "60 + 0.4 * lifespan",
    maturity = "3",
    breeding = "(0.25 + 0.002 * fertility) * room",
    alone = "1",
    birth_cost = "70",
    home_range = "70 + 0.3 * home_range",
    health = "(50 + 0.5 * health) * growth",
    strength = "(22 + 0.16 * strength) * growth",
    speed = "(3 + 0.045 * speed) * (1 + haste / 2)",
    stomach = "130 + 0.8 * stomach",
    hunger = "25 * growth",
    appetite = "0.6",
    sharing = "0.1",
    hostility = "0",
  },
  behaviors = {
    "bolt",
    "retaliate",
    "make_way",
    "feast",
    "pounce",
    "stalk",
    "ambush",
    "browse",
    "heel",
    "drink",
    "doze",
    "court",
    "trail",
    "nuzzle",
    "range",
    "watch",
    "amble",
  },
  on_bite = animals.maul,
}

assemblage "prowler" { extends = "animal", organism = { species = "prowler", age = 3 } }
