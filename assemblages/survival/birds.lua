-- Birds, which eat fruit and insects, sing by day and roost by night.
--
-- A thick beak gets more from fruit, and a thin one from insects. Song and plumage win mates, but
-- draw hawks. In winter a bird either has the down to stay, or the wanderlust to leave.

local bird_shape = require "bird_shape"
local creatures = require "creatures"
local flight = require "flight"
local inventory = require "inventory"
local plants = require "plants"

---Eggs hatch after this many days. Birds lay no nearer than NEST_SPACING tiles to another nest.
local BROODING, NEST_SPACING = 1.5, 12

---The chance that a bird loses a feather when it preens.
local MOULTING = 0.15

genome "bird" {
  budget = { genes = { "speed", "down", "plumage", "fertility", "lifespan" } },
  traits = {
    beak = { min = 0, max = 1 },
    song = { min = 0, max = 1 },
    wanderlust = { min = 0, max = 1 },
  },
  mutation = { chance = 0.6, budget = 25, real = 0.25 },
}

behavior "take_wing" {
  title = "Taking fright",
  target = "quarry",
  score = "select(distance < select(night, 1.5, 3.5), 6, 0)",
  act = "avoid",
  within = 10,
  seconds = 2,
  pace = 1.4,
}

behavior "take_wing_hurt" { extends = "take_wing", target = "attacker", score = "10" }

behavior "winter_abroad" {
  title = "Leaving for the winter",
  when = "away",
  score = "8",
  far_hours = 12,
  run = flight.leave,
}

behavior "come_home" {
  title = "Coming home",
  target = "home",
  when = "not away and (abroad > 0 or current)",
  score = "7",
  act = "go_to",
  set = { abroad = "0" },
  run = flight.come_home,
}

behavior "peck" {
  title = "Eating fruit",
  target = "fruit",
  when = "hungry and not night",
  score = "2 + 2 * beak",
  act = "eat",
  seconds = 3,
  within = 0,
  patience = 15,
  -- A thin beak wastes most of a fruit.
  set = { energy = "energy * (0.55 + 0.45 * beak)" },
  pose = "peck",
}

behavior "flycatch" {
  title = "Catching insects",
  target = "place",
  when = "peckish == 1 and not night",
  score = "2.5",
  act = "go_to",
  set = {
    energy = "energy + 3 * (1.2 - beak) * season * humidity / 60",
    crowd = "neighbours",
    peckish = "0",
  },
}

behavior "flit" {
  title = "Flying",
  target = "place",
  when = "not night",
  score = "1.8 * random",
  act = "go_to",
  pace = 0.8,
}

behavior "sing" {
  title = "Singing",
  target = "perch",
  when = "adult and not night and random < 0.7 * song",
  score = "select(hour < 9, 2, 1.5)",
  far_hours = 4,
  run = flight.perch(7),
  pose = "sing",
  sign = "song_notes",
  call = "birdsong",
}

behavior "preen" {
  title = "Preening",
  target = "perch",
  when = "not night and random < 0.4",
  score = "1.3",
  far_hours = 6,
  run = flight.perch(9),
  pose = "perch",
  on_done = function(e)
    local at = e.position
    if
      math.random() < MOULTING and not world.overlapping(at.x - 15, at.y - 15, 30, 15, "pickup")[1]
    then
      inventory.drop("feather", 1, at.x, at.y)
    end
  end,
}

behavior "lay" {
  title = "Nesting",
  target = "perch",
  when = "broody == 1 and not night",
  score = "2.2",
  set = { broody = "0" },
  run = flight.perch(8),
  pose = "perch",
  on_done = function(e, tree)
    local x, y = e.position.x, e.position.y
    local crowded = world.overlapping(x - NEST_SPACING, y - 10, 2 * NEST_SPACING, 20, "clutch")[1]
    if tree and not crowded then
      -- Beside the trunk, so that a click there does not chop the tree.
      local side = x < tree.position.x and -1 or tree.size.w + 0.1
      local clutch = { hatches = world.root.ecology.day + BROODING }
      local height = tree.position.y + math.floor(0.65 * tree.size.h)
      world.spawn("birds_nest", tree.position.x + side, height, { clutch = clutch })
    end
  end,
}

behavior "alight" {
  title = "Pecking about",
  score = "0.7",
  far_hours = 4,
  run = flight.perch(4),
  pose = "peck",
}

behavior "roost" {
  title = "Roosting",
  target = "perch",
  when = "night",
  score = "3",
  far_hours = 6,
  run = flight.perch(60),
  pose = "sleep",
  sign = "snore",
}

behavior "huddle" {
  doc = "With no tree near, a bird sleeps on the ground.",
  extends = "roost",
  target = "none",
  score = "2.2",
}

species "bird" {
  genome = "bird",
  moves = "fly",
  assemblage = "bird",
  ground = plants.SOILS,
  per_chunk = { min = 0.3, max = 3, founders = 3 },
  settling = 8,
  races = #bird_shape.RACES,
  drift = { race = 0.0005, relation = 0, hostility = 0 },
  fields = {
    season = plants.SEASON,
    night = "hour < 5 or hour >= 21",
    away = ("wanderlust > %g and season < 0.15 + 0.15 * wanderlust"):format(bird_shape.MIGRANT),
    felt = "temperature - 16 * (1 - season)",
  },
  memory = {
    peckish = { born = "random", rate = "2" },
    broody = { born = "random", rate = "select(adult and season > 0.4, 1.2, -1)" },
    crowd = { born = "2", max = 12 }, -- how many other birds were near when it last fed
    abroad = { rate = "select(away, 24, 0)" },
  },
  behaviors = {
    "take_wing_hurt",
    "take_wing",
    "winter_abroad",
    "come_home",
    "peck",
    "flycatch",
    "lay",
    "sing",
    "preen",
    "flit",
    "alight",
    "roost",
    "huddle",
  },
  ageing = {
    base = "1",
    parasites = creatures.PARASITES,
    hawks = "(0.3 + song + plumage / 70) * (1.2 - speed / 100) / 2",
    frost = "select(away, 0, min(max(6 * (22 - felt) - down, 0) / 14, 6))",
    journey = "select(away, 1.5 * (1.3 - speed / 100), 0)",
  },
  laws = {
    lifespan = "26 + 0.24 * lifespan",
    maturity = "1",
    breeding = [[select(season < 0.3, 0,
      (0.6 + 0.01 * fertility) * (0.3 + 0.6 * song + 0.01 * plumage) / (1 + crowd * crowd / 3))]],
    alone = "0.9",
    birth_cost = "2",
    birth_range = "70",
    dominance = "20 + plumage + 50 * song",
    mating_range = "40",
    home_range = "40",
    health = "6",
    speed = "5 + 0.04 * speed",
    stomach = "7",
    hunger = "select(away, 0, 4)",
    appetite = "0.4",
    starving = "3",
    sharing = "0",
    meat = "0",
    width = "0.7",
    height = "0.7",
  },
  on_change = creatures.show,
  on_death = creatures.leaves(function(organism)
    return { feather = 1 + math.floor(organism.genes.plumage / 34), meat = 1 }
  end, "down"),
  portrait = bird_shape.shape,
  race_looks = bird_shape.RACES,
  notes = function(one)
    local genes, note = one.genes, creatures.note
    local migrant = genes.wanderlust > bird_shape.MIGRANT
    return {
      note(
        "berries.png",
        tr("Beak"),
        true,
        genes.beak >= 0.5 and tr("Thick: it lives on fruit") or tr("Thin: it lives on insects"),
        tr("Insects fail in winter, and where it is dry.")
      ),
      note(
        "winter_clothes.png",
        tr("Winter"),
        migrant or genes.down >= 55,
        migrant and tr("It flies away")
          or genes.down >= 55 and tr("It stays, in thick down")
          or tr("It stays, and may freeze"),
        tr("The journey is hard on slow birds.")
      ),
      note(
        "feather.png",
        tr("Feathers"),
        true,
        tr("Gives {count}", { count = 1 + genes.plumage // 34 }),
        tr("For arrows. Look under the trees where they preen.")
      ),
      note(
        "egg.png",
        tr("Eggs"),
        true,
        tr("In the warm half of the year"),
        tr("Look for nests in the trees, and dig them.")
      ),
    }
  end,
}

assemblage "bird" {
  category = "animals",
  organism = { species = "bird", age = 2 },
  figure = { layer = 5, pose = "fly" },
  health = { mending = 0 },
  creature = {},
  winged = {},
}

animation "song_note" { image = "song_note.png" }
particles "song_notes" {
  extends = "fondness",
  animation = "song_note",
  colors = { "#fff3b4" },
  count = 1,
}
sound "birdsong" { file = "birdsong.wav", pitch_spread = 0.25, volume = 0.7 }

item "feather" { doc = "Makes arrows go further for the wood.", icon = "feather.png" }
item "egg" { doc = "Better fried. Eat it for 6 energy.", icon = "egg.png", stack = 30, feeds = 6 }

item "fried_egg" {
  doc = "Heals a little. Eat it for 20 energy.",
  icon = "fried_egg.png",
  stack = 30,
  feeds = 20,
  heals = 5,
}

recipe "fried_egg" {
  needs = { egg = 1 },
  makes = { fried_egg = 1 },
  near = "fire",
  priority = 86.5,
}
recipe "fletching" { needs = { feather = 1, stick = 2 }, makes = { arrow = 12 }, priority = -1 }
