-- The altars at which the great beasts are called, and the stone that takes their hearts.

assemblage "altar" {
  doc = "An offering here calls the great beast that `altar.beast` names.",
  category = "monuments",
  size = { w = 2, h = 2 },
  sprite = { image = "altar_land.png", layer = -9 },
  lamp = { color = "#b9e26a", radius = 7, flicker = 0.05 },
  receiver = {},
  altar = {},
}

assemblage "wildmark_stone" {
  doc = "The hearts of the three great beasts, set in one of these, end the story.",
  category = "monuments",
  size = { w = 3, h = 5 },
  figure = { parts = { { image = "wildmark_stone.png", x = -24 } }, layer = -9 },
  lamp = { color = "#fff3b4", radius = 0 },
  receiver = {},
  wildmark = {},
}
