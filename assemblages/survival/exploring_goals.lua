-- The goals that lead a player underground, to sea, and far afield.

local directions = require "directions"
local goal_conditions = require "goal_conditions"
local journey_conditions = require "journey_conditions"

goal "ruin" {
  stage = "Caves and ruins",
  order = 140,
  title = "Find a ruin",
  doc = "Others lived here before you. Walk far enough, and you will meet their walls.",
  icon = "ruin_icon.png",
  met = journey_conditions.has_found_sorts(1),
  where = directions.to_structure(),
}

goal "armour" {
  stage = "Caves and ruins",
  order = 145,
  title = "Get armour",
  doc = "It halves the harm of bites and falls.",
  item = "armour",
}

goal "glow_caves" {
  stage = "Caves and ruins",
  order = 148,
  title = "Reach the glow caves",
  doc = "Follow a cave mouth down, or dig, until the rock is green.",
  item = "glowstone",
  met = journey_conditions.is_in("glow_caves"),
}

goal "depths" {
  stage = "Caves and ruins",
  order = 150,
  title = "Go 60 tiles down",
  doc = "Take ladders and a light.",
  item = "lantern",
  met = goal_conditions.is_down(60),
}

goal "fossil" {
  stage = "Caves and ruins",
  order = 155,
  title = "Dig up a fossil",
  doc = "Look for bones in the rock of the caverns. Each is of a line that died out here.",
  item = "fossil",
  met = goal_conditions.has_done("fossil_found"),
}

goal "ruins" {
  stage = "Caves and ruins",
  order = 160,
  title = "Find five sorts of ruin",
  doc = "Some stand on the surface, and some lie far below it.",
  icon = "ruin_icon.png",
  met = journey_conditions.has_found_sorts(5),
  due = goal_conditions.never,
  where = directions.to_structure(),
}

goal "diamond_pick" {
  stage = "Caves and ruins",
  order = 170,
  title = "Make a diamond pick",
  doc = "Diamonds lie deepest, and most gold is in the mountains.",
  item = "diamond_pick",
}

goal "shore" {
  stage = "The sea",
  order = 200,
  title = "Reach the sea",
  doc = "It lies one way from the start, and a desert the other. Rivers run down to it.",
  icon = "droplet.png",
  met = journey_conditions.is_by_sea,
  where = directions.to_biome("sea"),
}

goal "fishing" {
  stage = "The sea",
  order = 202,
  title = "Catch a fish",
  doc = "Make a rod, cast it into deep water, and click when the float dips.",
  item = "fishing_rod",
  met = goal_conditions.has_done("fish_caught"),
}

goal "sail" {
  stage = "The sea",
  order = 204,
  title = "Put to sea",
  doc = "Make a boat, set it on the sea, and press {up} beside it.",
  item = "boat",
  met = journey_conditions.is_at_sea,
  where = directions.to_biome("sea"),
}

goal "island" {
  stage = "The sea",
  order = 206,
  title = "Land on an island",
  doc = "Far out, life has gone its own way.",
  icon = "paw.png",
  met = journey_conditions.is_on_island,
}

goal "diving_helm" {
  stage = "The sea",
  order = 208,
  title = "Make a diving helm",
  doc = "It takes glowstone and copper, and gives a minute more of breath.",
  item = "diving_helm",
}

goal "temple" {
  stage = "The sea",
  order = 210,
  title = "Find a sunken temple",
  doc = "One lies on the bed of the deep sea.",
  icon = "tide_offering.png",
  met = journey_conditions.has_found("sunken_temple"),
  where = directions.to_structure("sunken_temple"),
}

goal "crystal_caves" {
  stage = "The depths",
  order = 220,
  title = "Reach the crystal caves",
  doc = "They lie under the glow caves. Dress for cold.",
  item = "crystal",
  met = journey_conditions.is_in("crystal_caves"),
}

goal "crystal_sword" {
  stage = "The depths",
  order = 222,
  title = "Make a crystal sword",
  doc = "An iron pick digs crystal.",
  item = "crystal_sword",
}

goal "magma" {
  stage = "The depths",
  order = 224,
  title = "Reach the magma depths",
  doc = "Dress for heat, and take a diamond pick and a bucket of water.",
  item = "emberite",
  met = journey_conditions.is_in("magma_depths"),
}

goal "ember_bar" {
  stage = "The depths",
  order = 226,
  title = "Smelt an ember bar",
  doc = "Pour water on lava for obsidian, and take it to a fire with emberite.",
  item = "ember_bar",
  met = goal_conditions.has_made("ember_bar"),
}

goal "ember_sword" {
  stage = "The depths",
  order = 228,
  title = "Make an ember sword",
  doc = "It sets fire to what it hits.",
  item = "ember_sword",
}

goal "ember_armour" {
  stage = "The depths",
  order = 230,
  title = "Make ember armour",
  doc = "It stands up to blows, heat and lava.",
  item = "ember_armour",
}

goal "races" {
  stage = "Far and wide",
  order = 300,
  title = "Meet ten races",
  doc = "Each has its colour and its lands. {guide} opens the field guide.",
  icon = "paw.png",
  met = goal_conditions.knows_races(10),
}

goal "snow" {
  stage = "Far and wide",
  order = 310,
  title = "Climb to the snow",
  doc = "Find a white mountain, far from the start. Dress for it.",
  item = "winter_clothes",
  met = goal_conditions.stands_in("snowy_mountain"),
  where = directions.to_biome("snowy_mountain"),
}

goal "abroad" {
  stage = "Far and wide",
  order = 320,
  title = "Cross the great desert",
  doc = "Beyond it, life has gone its own way. Take food, and dress for heat.",
  item = "summer_clothes",
  met = goal_conditions.is_abroad,
  where = directions.to_border("desert"),
}

goal "drought" {
  stage = "Far and wide",
  order = 330,
  title = "Outlast a drought",
  doc = "Some summers are dry, the second among them. Live through one, in one run.",
  icon = "season_drought.png",
  met = journey_conditions.has_outlasted_drought,
  due = goal_conditions.never,
}
