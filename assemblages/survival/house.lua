-- What makes a shelter a home: a door, a bed, a chest and a furnace.

item "door" {
  doc = "Fits a gap 2 or 3 high. It opens as you walk through, and keeps animals out.",
  icon = "door.png",
  stack = 10,
  spawns = "door",
  by_hand = true,
}

assemblage "door" {
  doc = "It fills a gap 2 or 3 high. In a world file, put it in the gap's lowest cell.",
  category = "furniture",
  size = { w = 1, h = 2 },
  sprite = { image = "door_shut.png", layer = 1 },
  fixture = { item = "door", on = "floor" },
  receiver = { verb = "open" },
  door = {},
  unhung = {},
}

-- The door's entity is its picture. These unseen tiles make it a part of the wall.
tile "open_door" { color = "#00000000", hardness = 0, weight = 7, tension = 300 }
tile "shut_door" { extends = "open_door", solid = true }

item "bed" {
  doc = "New runs begin at it. Under a roof, you can sleep through the night.",
  icon = "bed.png",
  stack = 10,
  spawns = "bed",
  by_hand = true,
}

assemblage "bed" {
  category = "furniture",
  size = { w = 2, h = 1 },
  sprite = { image = "bed_made.png", layer = -10 },
  fixture = { item = "bed", on = "floor" },
  receiver = { verb = "sleep" },
  cosy = {},
  bed = {},
}

container "chest" {}

item "chest" {
  doc = "Keeps 20 stacks. They spill if you take it back.",
  icon = "chest.png",
  stack = 10,
  spawns = "chest",
  by_hand = true,
}

assemblage "chest" {
  category = "furniture",
  size = {},
  sprite = { image = "chest_shut.png", layer = 1 },
  fixture = { item = "chest", on = "floor" },
  inventory = { size = 20, container = "chest" },
  lid = {},
}

item "furnace" {
  doc = "Gets a bar from each piece of ore, cooks, and warms a house. It needs fuel.",
  icon = "furnace.png",
  stack = 10,
  spawns = "furnace",
}

assemblage "furnace" {
  category = "furniture",
  size = { w = 2, h = 2 },
  sprite = { image = "furnace_cold.png", layer = 1 },
  fixture = { item = "furnace", on = "floor" },
  inventory = { size = 3, container = "furnace" },
  furnace = {},
}
