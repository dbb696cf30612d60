-- The goals that lead a player through the game. scripts/survival/goals.lua tracks them.

local goal_conditions = require "goal_conditions"

goal "log" {
  order = 10,
  title = "Fell a tree",
  doc = "Hold the left button on its trunk.",
  item = "log",
}

goal "wood_pick" {
  order = 20,
  title = "Make a pick",
  doc = "Make planks and sticks, and then a wood pick.",
  item = "wood_pick",
}

goal "fire" {
  order = 30,
  title = "Light a fire",
  doc = "Dig down to stone. Make a campfire, and put it on the ground.",
  item = "campfire",
  met = goal_conditions.is_by_fire,
}

goal "torch" {
  order = 40,
  title = "Make torches",
  doc = "Dig coal, or make it of a log by a fire.",
  item = "torch",
}

goal "meal" {
  order = 50,
  title = "Cook a meal",
  doc = "Take meat or fruit to a fire.",
  item = "cooked_meat",
  met = goal_conditions.has_cooked,
}

goal "iron_bar" {
  order = 60,
  title = "Smelt iron",
  doc = "Look for pale lumps in the rock. Take two to a fire, with coal.",
  item = "iron_bar",
}

goal "iron_pick" {
  order = 70,
  title = "Make an iron pick",
  doc = "It takes three bars, and digs twice as fast as wood.",
  item = "iron_pick",
}

goal "home" {
  order = 80,
  title = "Make a home",
  doc = "It takes a roof, a wall behind, a fire and a chair. A hammer builds walls.",
  item = "chair",
  met = goal_conditions.is_at_home,
}

goal "pet" {
  order = 90,
  title = "Tame an animal",
  doc = "Point at one with food in hand, and press {use_item}.",
  icon = "paw.png",
  met = goal_conditions.has_tame("animal"),
}

goal "sapling" {
  order = 100,
  title = "Plant a tree",
  doc = "Click on soil with a fruit in hand.",
  item = "fruit",
  met = goal_conditions.has_tame("tree"),
}

goal "day" {
  order = 110,
  title = "Live a whole day",
  doc = "Keep food with you, and a light for the night.",
  icon = "energy.png",
  met = goal_conditions.has_lived(1),
}

goal "sword" {
  order = 120,
  title = "Make a sword",
  doc = "Far from the start, some animals attack on sight.",
  item = "sword",
}

goal "young" {
  order = 130,
  title = "Breed an animal",
  doc = "Feed two grown ones that are close together, and stay by them.",
  icon = "heart.png",
  met = goal_conditions.has_tame("animal", true),
}

goal "races" {
  order = 140,
  title = "Meet ten races",
  doc = "Each has its colour and its lands. {guide} opens the field guide.",
  icon = "paw.png",
  met = goal_conditions.knows_races(10),
}

goal "depths" {
  order = 150,
  title = "Go 60 tiles down",
  doc = "Take ladders and a light.",
  item = "lantern",
  met = goal_conditions.is_down(60),
}

goal "armour" {
  order = 160,
  title = "Make armour",
  doc = "It halves the harm of bites and falls.",
  item = "armour",
}

goal "diamond_pick" {
  order = 170,
  title = "Make a diamond pick",
  doc = "Diamonds lie deepest, and most gold is in the mountains.",
  item = "diamond_pick",
}

goal "snow" {
  order = 180,
  title = "Climb to the snow",
  doc = "Find a white mountain, far from the start. Dress for it.",
  item = "winter_clothes",
  met = goal_conditions.stands_in("snowy_mountain"),
}

goal "abroad" {
  order = 190,
  title = "Cross the great desert",
  doc = "Beyond it, life has gone its own way. Take food, and dress for heat.",
  item = "summer_clothes",
  met = goal_conditions.is_abroad,
}

goal "week" {
  order = 200,
  title = "Live a week",
  doc = "Seven days in one run.",
  icon = "energy.png",
  met = goal_conditions.has_lived(7),
}
