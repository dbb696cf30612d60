assemblage "moving_platform" {
  doc = "Glides out and back with its riders. It can be jumped onto from below.",
  category = "terrain",
  size = { w = 3, h = 1 },
  velocity = {},
  solid = { one_way = true },
  shuttle = {},
  sprite = { image = "platform.png", offset_y = 0.5, layer = 2 },
}
