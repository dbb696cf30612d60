animation "feather_floating" { image = "feather.png", frames = 8, fps = 8 }
sound "feather_taken" { extends = "key_taken", pitch = 0.75 }

assemblage "feather" {
  doc = "Gives wings, until the next death.",
  category = "items",
  size = { w = 0.8, h = 0.9 },
  sprite = { animation = "feather_floating", layer = 5 },
  collectible = { sound = "feather_taken", particles = "down" },
  feather = {},
}
