-- The prowler: a predator that hunts the other animals by night. It has their genes and their laws,
-- but for those below.

local animals = require "animals"

behavior "stalk" {
  title = "Stalking",
  target = "prey",
  when = "hungry and adult and effort == 0",
  score = "select(target.in_nest, 0, select(night, 3.4, 2.2))",
  act = "go_to",
  within = 5,
  seconds = 1,
  pace = 0.55,
  patience = 40,
  set = { effort = "1" },
  gait = "stalk",
}

behavior "pounce" {
  title = "Hunting",
  doc = "A prowler needs surprise, and does not start after an animal that is already running.",
  target = "prey",
  when = "hungry and (effort == 1 or current)",
  score = "select((distance <= 7.5 and target.pace <= 1 or current) and not target.in_nest,"
    .. " 4.5, 0)",
  act = "bite",
  pace = 1.8,
  patience = 0.9,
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
  doc = "A prowler moves its home now and then, and more often when it is hungry.",
  target = "place",
  when = "adult and not tame and random < select(hungry, 0.25, 0.1)",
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
  doc = "A hungry prowler goes for the player: far from the start at night, or anywhere in frost.",
  target = "quarry",
  when = "hungry and adult and not tame and health_share > 0.6"
    .. " and (night and abs(x) > 250 or frost > 0.5)",
  score = "select(distance < 14 + 10 * frost, 3.8, 0)",
  act = "bite",
  patience = 8,
  sign = "anger",
  call = "growl",
}

behavior "doze" {
  extends = "sleep",
  score = "select(not night and frost < 0.5 or fatigue > 0.85 or rain > 0.5, 2.1, 0)",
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
    room = "max(1 - population / (5 + 0.5 * chunks), 0)",
  },
  memory = {
    desire = { rate = "select(adult, 0.2 * room, 0)" },
    effort = { rate = "-2" }, -- it pounces at the end of a stalk, and then rests for half a day
  },
  ageing = { crowding = "0" },
  laws = {
    lifespan = "90 + 0.4 * lifespan",
    maturity = "3",
    breeding = "(0.25 + 0.002 * fertility) * room",
    alone = "1",
    birth_cost = "35",
    home_range = "70 + 0.3 * home_range",
    health = "(50 + 0.5 * health) * growth",
    strength = "(22 + 0.16 * strength) * growth",
    -- The gene counts for little, or prowlers would soon outrun every prey, timid or bold.
    speed = "(4 + 0.02 * speed) * (1 + haste / 2)",
    stomach = "70 + 0.4 * stomach",
    hunger = "17 * growth",
    -- It can fast through a winter.
    starving = "4",
    appetite = "0.6 + 0.2 * frost",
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
