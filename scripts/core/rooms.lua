assemblage "portal" {
  doc = "A named door, which leads to a portal in this world or another.",
  category = "rooms",
  size = {},
  portal = {},
}

event "world_entered" {
  doc = "{ door, remembered }: `world.load` or a portal has brought the game to a world.",
}
