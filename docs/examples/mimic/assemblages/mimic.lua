-- The game does the rest: it opens a container, draws its slots, moves its `lid`, and spills what
-- is in one that is taken back.

container "mimic" {
  accepts = function(_, item)
    return item ~= "mimic"
  end,
}

assemblage "mimic" {
  category = "furniture",
  size = { w = 0.9, h = 0.8 },
  velocity = {},
  gravity = {},
  body = {},
  facing = {},
  swimmer = { buoyancy = 1.4 },
  sprite = { image = "shut.png", layer = 12 },
  fixture = { item = "mimic" },
  inventory = { size = 10, container = "mimic" },
  lid = { open = "open.png", shut = "shut.png" },
  hopper = {},
}

item "mimic" {
  doc = "It follows you, and swallows what lies about. It keeps 10 stacks.",
  icon = "icon.png",
  stack = 1,
  spawns = "mimic",
  by_hand = true,
}

recipe "mimic" { needs = { chest = 1, gold_bar = 1, meat = 2 }, makes = { mimic = 1 } }
