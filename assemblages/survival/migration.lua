-- Migration. Sociable animals move their homes to winter pastures and back, and away from a
-- drought. Those that hoard in a den stay by their stores instead.

local herds = require "herds"

---In tiles: how far apart the pastures are, and how near to one is near enough.
local DISTANCE, NEAR = 140, 20

local MIGRANT = "adult and not tame and sociability > select(nest > 0, hoarding, 0.3)"
local ON_THE_WAY = ("trek > 0 and not tame and abs(bound - x) > %d"):format(NEAR)

behavior "muster" {
  title = "Calling the herd",
  doc = "Chooses where to go, when the time comes to change pastures.",
  when = "pasture ~= wanted_pasture and " .. MIGRANT,
  score = "2.8",
  act = "rest",
  seconds = 2,
  set = {
    bound = ("x + %d * %s * (wanted_pasture - pasture)"):format(DISTANCE, herds.HEADING),
    pasture = "wanted_pasture",
    trek = "1",
  },
  pose = "alarm",
  call = "call_court",
}

behavior "migrate" {
  title = "Migrating",
  doc = "Far from the player, this only scouts, and the next three move the home.",
  target = "place",
  when = ON_THE_WAY,
  score = "2.2",
  commitment = 0,
  act = "go_to",
  pace = 0.7,
  gain = { energy = "2.5" }, -- it grazes as it goes
  run = herds.walk_on,
}

behavior "move_on" {
  title = "Migrating",
  doc = "Makes its home by a plant in fruit that lies on its way, and so keeps out of deserts.",
  target = "fruit",
  when = ON_THE_WAY,
  score = "select(abs(bound - target.x) < abs(bound - x) - 8, 2.3, 0)",
  commitment = 0,
  act = "go_to",
  within = 2,
  pace = 0.7,
  moves_home = true,
}

behavior "push_on" {
  title = "Migrating",
  doc = "Leaves a neighbour whose home lies behind, and so takes the lead.",
  target = "neighbour",
  when = "from_home < 2 and " .. ON_THE_WAY,
  score = [[select((x - target.x) * (bound - x) > 0 and target.from_home < abs(x - target.x),
    2.3, 0)]],
  act = "avoid",
  within = 25,
  seconds = 12,
  pace = 0.7,
  moves_home = true,
}

behavior "catch_up" {
  title = "Migrating",
  doc = "Joins a neighbour that is further on the way.",
  extends = "move_on",
  seconds = 1,
  target = "neighbour",
  score = "select(abs(bound - target.x) + target.from_home < abs(bound - x) - 4, 2.3, 0)",
}

behavior "water_hole" {
  title = "Keeping by the water",
  doc = "In a drought, an animal that finds water makes its home there.",
  target = "water",
  when = "drought > 0.5 and adult and not tame and (trek > 0 or nest == 0 and random < 0.2)",
  score = "2.4",
  act = "go_to",
  seconds = 6,
  pace = 0.7,
  moves_home = true,
  set = { trek = "0", thirst = "0" },
  pose = "drink",
}

patch.species "animal" {
  fields = { wanted_pasture = herds.PASTURE },
  memory = {
    pasture = { born = "wanted_pasture", min = -1 }, -- the one that it last set out for
    bound = { min = -2e9, max = 2e9 }, -- the x of that pasture
    trek = { rate = "-0.5" }, -- it gives up after two days
  },
  behaviors = append { "muster", "migrate", "move_on", "push_on", "catch_up", "water_hole" },
}
