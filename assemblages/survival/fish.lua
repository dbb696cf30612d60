-- Fish, which live in the seas, the rivers and the lakes.
--
-- Food is richest in the light near the surface, where herons take the bold, the bright, the slow
-- and the tiny. A school is safer, but shares its food. Large fish lay more eggs and eat small
-- ones, but need more food, mature late, and are the first to take a bait.

local creatures = require "creatures"
local fish_shape = require "fish_shape"
local fishing = require "fishing"

genome "fish" {
  budget = { genes = { "size", "speed", "colour", "fertility", "cold_resistance" } },
  traits = {
    boldness = { min = 0, max = 1 },
    schooling = { min = 0, max = 1 },
    pattern = { min = 1, max = 3, integer = true },
  },
  derived = { length = "10 + 0.3 * size + 0.005 * size * size" }, -- in centimetres, when grown
  mutation = { chance = 0.6, budget = 25, real = 0.2 },
}

behavior "dart" {
  title = "Darting away",
  target = "threat",
  when = "size < " .. fish_shape.PREDATOR,
  score = "select(target.size >= "
    .. fish_shape.PREDATOR
    .. " and distance < 10 - 5 * boldness, 6, 0)",
  act = "avoid",
  within = 6,
  seconds = 2,
  pace = 1.7,
}

behavior "dart_hurt" { extends = "dart", target = "attacker", when = "true", score = "10" }

behavior "dart_from_you" {
  extends = "dart",
  target = "quarry",
  when = "true",
  score = "select(distance < 4 - 2.5 * boldness, 4, 0)",
}

behavior "snap_up" {
  title = "Hunting",
  target = "prey",
  when = "hungry and random < 0.4 and adult and size >= " .. fish_shape.PREDATOR,
  score = "select(distance < 10 and target.size < size - 25, 3.8, 0)",
  act = "bite",
  pace = 1.7,
  patience = 4,
  set = { energy = "energy + 14" },
}

behavior "take_bait" {
  title = "Eyeing the bait",
  extends = "follow_leader",
  score = "7",
  within = 0,
  seconds = 30,
  pace = 0.6,
  moves_home = false,
}

behavior "sift" {
  title = "Feeding",
  when = "peckish == 1",
  score = "3.5",
  seconds = 2,
  set = {
    energy = "energy + (2.6 + 2 * light) * (0.6 + 0.8 * boldness) / (1 + friends / 12)",
    company = "friends",
    crowd = "neighbours",
    peckish = "0",
  },
}

behavior "school" {
  title = "Schooling",
  doc = "The young follow the old, so that a school has a leader. A large school splits.",
  target = "elder",
  when = "random < 0.2 + schooling and company < 6",
  score = "select(distance > 2, 3, 1.5) * schooling",
  act = "follow",
  within = 1,
  seconds = 1,
  pace = 0.6,
  moves_home = true,
}

behavior "cruise" {
  title = "Swimming",
  target = "place",
  score = "0.3 + 1.2 * random",
  act = "go_to",
  pace = 0.45,
  moves_home = true,
}

behavior "hang" {
  title = "Resting",
  score = "select(random < 0.7, 2.4, 0.2)",
  seconds = 0.25,
  far_hours = 12,
}

species "fish" {
  genome = "fish",
  moves = "swim",
  assemblage = "fish",
  per_chunk = { min = 10, max = 22, founders = 22, of_water = true },
  settling = 8,
  races = #fish_shape.RACES,
  relations = { neutral = 0, food = 1 },
  drift = { race = 0.0005, relation = 0, hostility = 0 },
  fields = {
    growth = "min(0.5 + 0.5 * age / (1 + size / 50), 1)",
    light = "1 / (1 + depth / 8)",
  },
  memory = {
    peckish = { born = "random", rate = "2" },
    company = { max = 12 }, -- how many of its school were near at its last meal
    crowd = { max = 12 }, -- and how many fish of any race
    wary = { rate = "-12" }, -- it has felt the hook lately
  },
  behaviors = {
    "dart_hurt",
    "dart",
    "take_bait",
    "dart_from_you",
    "snap_up",
    "sift",
    "school",
    "cruise",
    "hang",
  },
  ageing = {
    base = "1",
    chill = "max(5 * (24 - max(temperature, 9)) - cold_resistance, 0) / 30",
    herons = [[3 * light * (0.3 + colour / 70) * (0.3 + 1.5 * boldness * boldness)
      * (1.2 - speed / 140) * (1 + max(50 - size, 0) / 30) / (1 + schooling * company / 3)]],
    parasites = creatures.PARASITES,
  },
  laws = {
    lifespan = "18 + 0.06 * size",
    maturity = "1 + size / 50",
    breeding = [[(1 + 0.014 * fertility) * (0.5 + 0.014 * min(size, 55))
      * (0.2 + 0.016 * colour) / (1 + crowd * crowd / 24)]],
    alone = "0.9",
    birth_cost = "2",
    birth_range = "12",
    dominance = "20 + colour",
    mating_range = "14",
    home_range = "14",
    health = "(3 + 0.2 * size) * growth",
    strength = "2 + 0.08 * size",
    speed = "3 + 0.035 * speed",
    stomach = "14",
    hunger = "(2 + 0.055 * size) * growth",
    appetite = "0.4",
    starving = "5",
    sharing = "0",
    meat = "0",
    width = "0.5 + 0.0045 * size * growth",
    height = "0.6",
  },
  on_change = creatures.show,
  on_death = creatures.leaves(function(organism)
    return { fish = fishing.portions(organism) }
  end, "fish_bubbles"),
  portrait = fish_shape.shape,
  race_looks = fish_shape.RACES,
  notes = function(one)
    local genes, note = one.genes, creatures.note
    local record, hunter = fishing.record(one.race), genes.size >= fish_shape.PREDATOR
    local name = fish_shape.RACES[(one.race - 1) % #fish_shape.RACES + 1][1]
    local values = { length = genes.length // 1, race = name, record = record }
    return {
      note(
        "fish.png",
        tr("Size"),
        true,
        hunter and tr("Grows to {length} cm, and eats small fish", values)
          or tr("Grows to {length} cm", values),
        tr("Large fish feed you better, but mature late.")
      ),
      note(
        "fishing_rod.png",
        tr("Angling"),
        fishing.keenness(genes) >= 0.3,
        fishing.keenness(genes) >= 0.3 and tr("Keen to take a bait") or tr("Slow to take a bait"),
        tr("The large and the bold bite, so anglers thin them.")
      ),
      note(
        "warning.png",
        tr("Colour"),
        genes.colour >= 50,
        genes.colour >= 50 and tr("Bright: it wins mates") or tr("Drab: herons miss it"),
        tr("Bright fish do best in the deep, or in a school.")
      ),
      note(
        "star.png",
        tr("Record"),
        record ~= nil,
        record and tr("Your longest {race}: {record} cm", values)
          or tr("You have caught no {race}", values),
        tr("Cast with a rod, and click when the float dives.")
      ),
    }
  end,
}

assemblage "fish" {
  category = "animals",
  organism = { species = "fish", age = 3 },
  figure = { layer = 51 }, -- in front of the water, which would wash its colours out
  health = { mending = 0 },
  creature = {},
  gills = {},
}

item "fish" {
  doc = "Better cooked. Eat it for 8 energy.",
  icon = "fish.png",
  stack = 30,
  feeds = 8,
}

item "cooked_fish" {
  doc = "Heals well. Eat it for 26 energy.",
  icon = "cooked_fish.png",
  stack = 30,
  feeds = 26,
  heals = 10,
}

recipe "cooked_fish" {
  needs = { fish = 1 },
  makes = { cooked_fish = 1 },
  near = "fire",
  priority = 87.5,
}
