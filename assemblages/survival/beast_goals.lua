-- The goals that lead a player through the great beasts to the ending.

local directions = require "directions"
local journey_conditions = require "journey_conditions"

goal "waystone" {
  stage = "The great beasts",
  order = 240,
  title = "Find a Wildmark stone",
  doc = "It is tall, with three hollows. Press {use_item} on it, and it shows the way.",
  icon = "star.png",
  met = journey_conditions.has_found("waystone"),
  where = directions.to_structure("waystone"),
}

goal "land_beast" {
  stage = "The great beasts",
  order = 242,
  title = "Slay the land's beast",
  doc = "Take a wild offering to the standing stones, with a sword and armour.",
  item = "wild_offering",
  met = journey_conditions.has_slain("land"),
  where = directions.to_structure("standing_stones"),
}

goal "sea_beast" {
  stage = "The great beasts",
  order = 244,
  title = "Slay the sea's beast",
  doc = "Take a tide offering to a sunken temple, with a crystal sword and a diving helm.",
  item = "tide_offering",
  met = journey_conditions.has_slain("sea"),
  where = directions.to_structure("sunken_temple"),
}

goal "deep_beast" {
  stage = "The great beasts",
  order = 246,
  title = "Slay the deep's beast",
  doc = "Take an ember offering to a heart shrine, in the magma depths. Wear ember armour.",
  item = "ember_offering",
  met = journey_conditions.has_slain("deep"),
  where = directions.to_structure("heart_shrine"),
}

goal "heart" {
  stage = "The ending",
  order = 260,
  title = "Set a heart in a stone",
  doc = "Carry one to any Wildmark stone, and press {use_item} on it.",
  icon = "land_heart.png",
  met = journey_conditions.has_set_heart,
  where = directions.to_structure("waystone"),
}

goal "ending" {
  stage = "The ending",
  order = 262,
  title = "Leave your mark",
  doc = "Set all three hearts. The land goes on afterwards.",
  icon = "deep_heart.png",
  met = journey_conditions.has_ended,
  where = directions.to_structure("waystone"),
}

goal "elder" {
  stage = "The ending",
  order = 264,
  title = "Slay an elder beast",
  doc = "After the ending, each beast that you call is stronger than the last.",
  icon = "deep_fang.png",
  met = journey_conditions.has_slain_elder,
}
