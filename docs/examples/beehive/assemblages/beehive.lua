assemblage "beehive" {
  category = "furniture",
  size = {},
  sprite = { image = "hive.png", layer = 1 },
  fixture = { item = "beehive", on = "floor" },
  inventory = { size = 2, container = "beehive" },
  comb = {},
}

item "beehive" {
  doc = "Give its bees fruit or berries, and they make honey.",
  icon = "hive.png",
  stack = 10,
  spawns = "beehive",
  by_hand = true,
}

recipe "beehive" { needs = { wheat = 6, planks = 2 }, makes = { beehive = 1 } }

item "honey" {
  doc = "Heals well, and cures poison. Eat it for 45 energy.",
  icon = "honey.png",
  stack = 30,
  feeds = 45,
  heals = 20,
  cures = "poison",
}

patch.item "berries" { sugar = 1 }
patch.item "fine_berries" { sugar = 2 }
patch.item "fruit" { sugar = 2 }
patch.item "fine_fruit" { sugar = 4 }
