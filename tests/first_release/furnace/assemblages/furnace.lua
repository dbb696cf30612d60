assemblage "furnace" {
  category = "furniture",
  size = { w = 2, h = 2 },
  sprite = { image = "cold.png", layer = 1 },
  fixture = { item = "furnace", on = "floor" },
  inventory = { size = 3, container = "furnace" },
  furnace = {},
}

item "furnace" {
  doc = "Gets a bar from each piece of ore, and cooks. It needs fuel.",
  icon = "icon.png",
  stack = 10,
  spawns = "furnace",
}

recipe "furnace" { needs = { stone = 12, brick = 4 }, makes = { furnace = 1 } }
