-- The goals of a player's first year. scripts/survival/goals.lua tracks them.

local goal_conditions = require "goal_conditions"
local journey_conditions = require "journey_conditions"

goal "log" {
  stage = "First days",
  order = 10,
  title = "Fell a tree",
  doc = "Hold the left button on its trunk.",
  item = "log",
}

goal "wood_pick" {
  stage = "First days",
  order = 20,
  title = "Make a pick",
  doc = "Make planks and sticks, and then a wood pick.",
  item = "wood_pick",
}

goal "fire" {
  stage = "First days",
  order = 30,
  title = "Light a fire",
  doc = "Dig down to stone. Make a campfire, and put it on the ground.",
  item = "campfire",
  met = goal_conditions.is_by_fire,
}

goal "torch" {
  stage = "First days",
  order = 40,
  title = "Make torches",
  doc = "Dig coal, or make it of a log by a fire.",
  item = "torch",
  met = goal_conditions.has_made("torch"),
}

goal "meal" {
  stage = "First days",
  order = 50,
  title = "Cook a meal",
  doc = "Take meat or fruit to a fire.",
  item = "cooked_meat",
  met = goal_conditions.has_made("cooked_meat", "baked_fruit", "cooked_fish", "stew"),
}

goal "iron_bar" {
  stage = "First days",
  order = 60,
  title = "Smelt iron",
  doc = "Look for pale lumps in the rock. Take two to a fire, with coal.",
  item = "iron_bar",
  met = goal_conditions.has_made("iron_bar"),
}

goal "iron_pick" {
  stage = "First days",
  order = 70,
  title = "Make an iron pick",
  doc = "It takes three bars, and digs twice as fast as wood.",
  item = "iron_pick",
}

goal "day" {
  stage = "First days",
  order = 78,
  title = "Live a whole day",
  doc = "Keep food with you, and a light for the night.",
  icon = "energy.png",
  met = goal_conditions.has_lived(1),
  due = goal_conditions.never,
}

goal "home" {
  stage = "A home and a farm",
  order = 80,
  title = "Make a home",
  doc = "It takes a roof, a wall behind, a fire and a chair. A hammer builds walls.",
  item = "chair",
  met = goal_conditions.is_at_home,
}

goal "sleep" {
  stage = "A home and a farm",
  order = 82,
  title = "Sleep in a bed",
  doc = "Put one under a roof, and press {use_item} on it after dusk.",
  item = "bed",
  met = goal_conditions.has_done("slept"),
}

goal "chest" {
  stage = "A home and a farm",
  order = 84,
  title = "Set down a chest",
  doc = "It keeps your things safe, even if you die.",
  item = "chest",
  met = goal_conditions.has_placed("chest"),
}

goal "hoe" {
  stage = "A home and a farm",
  order = 86,
  title = "Make a hoe",
  doc = "Till grass near water, and sow it with the seeds of wild wheat.",
  item = "hoe",
}

goal "harvest" {
  stage = "A home and a farm",
  order = 88,
  title = "Bring in a harvest",
  doc = "A crop takes about a day. Click it when it is ripe.",
  item = "wheat",
  met = goal_conditions.has_done("crop_harvested"),
}

goal "bread" {
  stage = "A home and a farm",
  order = 89,
  title = "Bake bread",
  doc = "Take three wheat to a fire.",
  item = "bread",
}

goal "pet" {
  stage = "A home and a farm",
  order = 90,
  title = "Tame an animal",
  doc = "Point at one with food in hand, and press {use_item}.",
  icon = "paw.png",
  met = goal_conditions.has_tame("animal"),
}

goal "sapling" {
  stage = "A home and a farm",
  order = 100,
  title = "Plant a tree",
  doc = "Click on soil with a fruit in hand.",
  item = "fruit",
  met = goal_conditions.has_tame("tree"),
}

goal "warm_clothes" {
  stage = "The first winter",
  order = 110,
  title = "Make winter clothes",
  doc = "Without them, winter kills. The panel at the top right counts down to it.",
  item = "winter_clothes",
  met = journey_conditions.has_warm_clothes,
}

goal "stores" {
  stage = "The first winter",
  order = 112,
  title = "Lay in stores",
  doc = "Keep food worth 300 energy in chests of your own, and stand by them.",
  icon = "bread.png",
  met = journey_conditions.has_stores(300),
}

goal "sword" {
  stage = "The first winter",
  order = 120,
  title = "Get a sword",
  doc = "Far from the start, some animals attack on sight. In winter, prowlers do.",
  item = "sword",
}

goal "week" {
  stage = "The first winter",
  order = 122,
  title = "Live a week",
  doc = "Seven days in one run.",
  icon = "energy.png",
  met = goal_conditions.has_lived(7),
  due = goal_conditions.never,
}

goal "blizzard" {
  stage = "The first winter",
  order = 124,
  title = "Sit out a blizzard",
  doc = "Be by a fire, under a roof and with a wall behind you, while one blows.",
  icon = "season_winter.png",
  met = journey_conditions.is_snug_in_blizzard,
  due = journey_conditions.is_winter,
}

goal "winter" {
  stage = "The first winter",
  order = 126,
  title = "Live through a winter",
  doc = "From its first day to spring, in one run.",
  icon = "season_spring.png",
  met = journey_conditions.has_wintered,
  due = journey_conditions.is_winter,
}
