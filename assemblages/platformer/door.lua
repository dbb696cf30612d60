assemblage "door" {
  doc = "Two tiles high, and solid until a key is spent on it.",
  category = "items",
  size = { w = 1, h = 2 },
  sprite = { image = "door.png", layer = -1 },
  solid = {},
  lock = {},
}
