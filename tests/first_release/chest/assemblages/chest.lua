-- The game does the rest: it opens a container, draws its slots, and spills what is in one that is
-- taken down.

container "chest" {}

assemblage "chest" {
  category = "furniture",
  size = {},
  sprite = { image = "shut.png", layer = 1 },
  fixture = { item = "chest", on = "floor" },
  inventory = { size = 20, container = "chest" },
  lid = {},
}

item "chest" {
  doc = "Keeps 20 stacks. They spill if you take it back.",
  icon = "icon.png",
  stack = 10,
  spawns = "chest",
  by_hand = true,
}

recipe "chest" { needs = { planks = 8 }, makes = { chest = 1 } }
