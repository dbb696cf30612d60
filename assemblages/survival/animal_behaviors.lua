-- What Wildmark's plant eaters do. Idle things score about 1, needs up to 4, and danger up to 10.

local SETTLED = "not hungry and fear < 0.3"
local WILD_ADULT = "adult and not tame"

-- An animal sleeps at night, and takes shelter in the rain.
local DROWSY = "select(night or fatigue > 0.85 or rain > 0.5, 2.1, 0)"

-- How frightening another animal is. One that creeps or stands still is less so.
local MENACE = "min(relative_strength, 1.3) * (0.55 + 0.45 * min(target.pace, 1))"

-- Danger

behavior "flee" {
  title = "Fleeing",
  target = "threat",
  when = "not in_nest",
  score = "5.5 * (1 - boldness) * (1 - boldness) * (2 - health_share)"
    .. " * (0.5 + random + 0.4 * fear) * "
    .. MENACE
    .. " / (1 + distance * distance / 64)",
  act = "avoid",
  pace = 1.45,
  seconds = 3,
  commitment = 1,
  gain = { energy = "-12" },
  set = { fear = "1" },
  pose = "flee",
}

behavior "bolt" {
  title = "Fleeing",
  doc = "Runs from whatever has hurt it, once it has lost more health than its boldness allows.",
  extends = "flee",
  target = "attacker",
  when = "true",
  score = "select(health_share < 0.95 - 0.7 * boldness or relative_strength > 2.5, 12, 0)",
}

behavior "shy" {
  title = "Wary of you",
  doc = "A timid animal keeps away from the player.",
  target = "quarry",
  when = "not tame and not hostile and boldness < 0.35",
  score = "select(distance < 1.5 + 8 * (0.35 - boldness), 2.5, 0)",
  act = "avoid",
  within = 6,
  seconds = 2,
  pace = 0.8,
}

behavior "alarm" {
  title = "Calling an alarm",
  target = "threat",
  when = "adult and called == 0",
  score = "select(distance > 7 and distance < 22 and relative_strength > 1.2,"
    .. " 4 * sociability * min(friends, 1), 0)",
  act = "rest",
  seconds = 2,
  set = { called = "1", fear = "1", ["friends.fear"] = "1" },
  pose = "alarm",
  sign = "alarm_call",
  call = "call_alarm",
}

-- Attacks. An animal breaks one off when it has lost more health than its courage allows.

local FIT = "adult and health_share > 1 - laws.courage"

behavior "prey_on" {
  extends = "hunt",
  doc = "A hungry animal hunts the races that it takes for food, if it sees no fruit nearer.",
  when = "hungry and " .. FIT,
  score = "select(relative_strength < 0.6 + boldness and distance < 20, 3 + 1 / (1 + distance), 0)",
  patience = 12,
}

behavior "feud" {
  extends = "fight",
  when = FIT,
  score = "select(distance < 25 and relative_strength < 0.6 + boldness, 3, 0)",
  patience = 8,
}

behavior "charge" { extends = "attack_quarry", when = "hostile and not tame and " .. FIT }

-- Needs

behavior "sleep" {
  title = "Asleep",
  when = "fatigue > 0.3 or current and fatigue > 0",
  score = DROWSY,
  act = "rest",
  seconds = 20,
  far_hours = 2,
  commitment = 0.25,
  gain = { fatigue = "-0.13" },
  pose = "sleep",
  sign = "snore",
}

behavior "lie_up" {
  title = "Asleep in its den",
  extends = "sleep",
  target = "nest",
  when = "nest_dug == 1 and (fatigue > 0.3 or current and fatigue > 0)",
  score = ("1.1 * (%s)"):format(DROWSY),
  act = "follow",
  within = 0.3,
  pace = 0.7,
}

behavior "drink" {
  title = "Drinking",
  target = "water",
  when = "thirst > 0.5 or current",
  score = "2.6 * max(thirst, 0.6) / (1 + distance / 150)",
  act = "go_to",
  seconds = 12,
  pace = 0.7,
  set = { thirst = "0" },
  pose = "drink",
  sign = "lapping",
  sign_at_mouth = true,
  call = "lap",
}

behavior "graze" {
  title = "Grazing",
  when = "on_soil and energy_share < 0.95",
  score = "(0.5 + 0.4 * boldness + 0.7 * random) * (1 - 0.7 * fear)",
  act = "rest",
  seconds = 8,
  far_hours = 2,
  gain = { energy = "2.2 * (0.3 + 0.9 * season) * (1 - 0.5 * drought)" },
  pose = "graze",
}

behavior "watch" {
  title = "Keeping watch",
  doc = "The timid spend time on this that the bold spend grazing.",
  score = "0.45 + 0.4 * (1 - boldness) + 0.7 * random + fear",
  act = "rest",
  seconds = 6,
  far_hours = 2,
  pose = "watch",
}

behavior "amble" { extends = "stroll", score = "0.9 + 1.2 * random", seconds = 8 }

-- Company

behavior "herd" {
  title = "Keeping with the herd",
  target = "friend",
  when = "not tame and random < sociability",
  score = "select(distance > 7 or current and distance > 3, 1.45, 0)",
  act = "go_to",
  within = 2.5,
  pace = 0.6,
}

behavior "trail" {
  title = "Following its parent",
  target = "parent",
  when = "not adult",
  score = "select(distance > 4 or current, 1.9, 0)",
  act = "go_to",
  within = 1.2,
}

behavior "nuzzle" {
  title = "Tending its young",
  target = "young",
  when = "adult and random < 0.15",
  score = "1.5 / (1 + distance / 60)",
  act = "go_to",
  seconds = 6,
  pace = 0.6,
  set = { ["target.fear"] = "0" },
  pose = "nuzzle",
}

behavior "court" {
  title = "Courting",
  target = "mate",
  when = "adult and (desire == 1 or eager) and " .. SETTLED,
  score = "2.2 / (1 + distance / 100)",
  act = "court",
  seconds = 14,
  pace = 0.7,
  set = { desire = "0" },
  pose = "court",
  sign = "fondness",
  call = "call_court",
}

-- Territory

behavior "hold" {
  title = "Holding its patch",
  doc = "A bold animal makes its home by a plant that is heavy with fruit.",
  target = "fruit",
  when = WILD_ADULT .. " and nest == 0 and random < 0.15 * boldness",
  score = "select(target.fruit >= 3, 1.5, 0)",
  act = "follow",
  within = 2,
  seconds = 12,
  pace = 0.6,
  moves_home = true,
  pose = "watch",
}

behavior "disperse" {
  title = "Leaving home",
  doc = "Young adults move away, and so resettle the land that a winter or a predator has emptied.",
  target = "place",
  when = WILD_ADULT .. " and age < 4 and nest == 0 and not hungry and random < 0.6",
  score = "1.9",
  act = "go_to",
  pace = 0.7,
  moves_home = true,
}

behavior "threaten" {
  title = "Driving off a stranger",
  target = "stranger",
  when = WILD_ADULT .. " and from_home < 8 and called == 0 and random < boldness",
  score = "select(distance < 10 and relative_strength < 1.1, 2.4, 0)",
  act = "go_to",
  within = 1.5,
  seconds = 3,
  patience = 6,
  set = { called = "1", ["target.cowed"] = "1" },
  pose = "threaten",
  sign = "anger",
  call = "growl",
}

behavior "yield" {
  title = "Giving way",
  target = "stranger",
  when = "cowed > 0",
  score = "5",
  act = "avoid",
  pace = 0.9,
  set = { cowed = "0" },
  pose = "stalk",
}

-- Dens and stores

behavior "settle" {
  title = "Looking for a den",
  doc = "Only an animal that is low enough for a burrow has any use for one.",
  target = "site",
  when = WILD_ADULT .. " and burrower and (nest == 0 or nest_members > 6) and random < 0.2",
  score = "1.6",
  act = "claim",
  pace = 0.6,
}

behavior "burrow" {
  title = "Digging a den",
  target = "nest",
  when = "adult and nest > 0 and nest_dug < 1 and " .. SETTLED,
  score = "1.2 + 0.6 * random",
  act = "dig",
  seconds = 10,
  pace = 0.7,
  pose = "dig",
  sign = "spoil",
  sign_at_mouth = true,
  call = "scrabble",
}

behavior "gather" {
  title = "Gathering food",
  target = "fruit",
  when = "adult and nest_dug == 1 and nest_stores < 4900 and load == 0 and not hungry"
    .. " and season > 0.4 and (random < 0.6 * hoarding or current)",
  score = "1.7",
  act = "carry",
  pace = 0.8,
}

behavior "hoard" {
  title = "Taking food to its den",
  target = "stores",
  when = "load > 0",
  score = "2.3",
  act = "store",
  pace = 0.8,
  seconds = 3,
  set = { energy = "energy - 2" },
  gait = "carry",
  pose = "carry",
}

behavior "snack" { when = "load > 0 and (hungry or nest == 0)", score = "4", act = "eat" }

behavior "raid_larder" {
  title = "Eating from its store",
  target = "stores",
  doc = "A store is kept for the lean part of the year.",
  when = "hungry and nest_stores > 5 and (season < 0.3 or energy == 0)",
  score = "2.9",
  act = "eat",
  pose = "graze",
}

-- Tame animals

behavior "heel" { extends = "follow_leader", score = "3.1", within = 2.2, pace = 1.4 }

behavior "make_way" {
  doc = "A tame animal does not stand on top of the player.",
  target = "quarry",
  when = "tame",
  score = "select(distance < 0.5 + laws.width / 2, 3.2, 0)",
  act = "avoid",
  within = 1.5,
  seconds = 1.5,
  pace = 0.6,
}

-- Those that every species has by default

patch.behavior "retaliate" { title = "Fighting back" }
patch.behavior "hunt" { title = "Hunting" }
patch.behavior "fight" { title = "Fighting" }
patch.behavior "attack_quarry" { title = "Attacking" }
patch.behavior "eat" { title = "Feeding", pose = "graze" }
patch.behavior "stroll" { title = "Wandering" }
patch.behavior "rest" { title = "Resting" }
patch.behavior "follow_leader" { title = "Following" }

nest "den" {
  map = [[
    @.......
    ooo.....
    .ooooo..
    ...ooooo
    ....obos
  ]],
  digs = { "grass", "dry_grass", "dirt", "jungle_grass", "jungle_dirt", "stone", "jungle_stone" },
  assemblage = "larder",
  spacing = 65,
  capacity = 5000,
  spoilage = 0.003,
}
