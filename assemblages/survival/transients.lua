-- Short-lived entities that the scripts spawn: falling blocks, dropped items and falling trees.

assemblage "falling_block" { size = {}, velocity = {}, gravity = {}, sprite = {}, falling = {} }

assemblage "dropped_item" {
  size = { w = 0.5, h = 0.5 },
  velocity = {},
  gravity = {},
  body = {},
  sprite = { layer = 10 },
  swimmer = { buoyancy = 1.3 },
  pickup = { item = "dirt" },
}

assemblage "falling_tree" { size = {}, figure = {}, toppling = {} }
