-- Fish, which live in the seas, the rivers and the lakes.
--
-- Food is richest in the light near the surface, where herons take the bold, the bright and the
-- slow. A school is safer, but shares its food. Large fish lay more eggs and eat small ones, but
-- mature late, and are the first to take a bait.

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
    .. " and distance < 7 - 5 * boldness, 6, 0)",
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
  when = "hungry and adult and size >= " .. fish_shape.PREDATOR,
  score = "select(distance < 10 and target.size < size - 25, 3, 0)",
  act = "bite",
  pace = 1.7,
  patience = 4,
  set = { energy = "energy + 8" },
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
  score = "2",
  seconds = 2,
  set = {
    energy = "energy + (2 + 3 * light) * (0.6 + 0.8 * boldness) / (1 + friends / 12)",
    company = "friends",
    peckish = "0",
  },
}

behavior "school" {
  title = "Schooling",
  doc = "The young follow the old, so that a school has a leader.",
  target = "elder",
  when = "random < 0.2 + schooling",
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
}

behavior "hang" { title = "Resting", score = "3 * random - 0.8", seconds = 1.5, far_hours = 8 }

species "fish" {
  genome = "fish",
  moves = "swim",
  assemblage = "fish",
  per_chunk = { min = 4, max = 28, founders = 24, of_water = true },
  settling = 10,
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
    chill = "max(4 * (22 - temperature) - cold_resistance, 0) / 40",
    herons = [[4 * light * (0.2 + colour / 60) * (0.4 + boldness) * (1.3 - speed / 100)
      * (1.3 - size / 100) / (1 + schooling * company / 3)]],
  },
  laws = {
    lifespan = "12 + 0.08 * size",
    maturity = "1 + size / 50",
    breeding = "(0.5 + 0.006 * fertility) * (0.6 + 0.008 * size) * (0.5 + 0.01 * colour)",
    alone = "0.6",
    birth_cost = "2",
    birth_range = "4",
    dominance = "20 + colour",
    mating_range = "14",
    home_range = "14",
    health = "(3 + 0.2 * size) * growth",
    strength = "2 + 0.08 * size",
    speed = "3 + 0.035 * speed",
    stomach = "14",
    hunger = "(3 + 0.025 * size) * growth",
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
    return {
      note(
        "fish.png",
        "Size",
        true,
        ("Grows to %d cm%s"):format(genes.length // 1, hunter and ", and eats small fish" or ""),
        "Large fish feed you better, but mature late."
      ),
      note(
        "fishing_rod.png",
        "Angling",
        fishing.keenness(genes) >= 0.3,
        fishing.keenness(genes) >= 0.3 and "Keen to take a bait" or "Slow to take a bait",
        "The large and the bold bite, so anglers thin them."
      ),
      note(
        "warning.png",
        "Colour",
        genes.colour >= 50,
        genes.colour >= 50 and "Bright: it wins mates" or "Drab: herons miss it",
        "Bright fish do best in the deep, or in a school."
      ),
      note(
        "star.png",
        "Record",
        record ~= nil,
        record and ("Your longest %s: %d cm"):format(name, record) or "You have caught no " .. name,
        "Cast with a rod, and click when the float dives."
      ),
    }
  end,
}

assemblage "fish" {
  category = "animals",
  organism = { species = "fish", age = 3 },
  figure = { layer = 5 },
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
  priority = 91.5,
}
