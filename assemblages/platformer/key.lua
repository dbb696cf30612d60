animation "key_bobbing" { image = "key.png", frames = 8, fps = 9 }

assemblage "key" {
  doc = "Opens one door.",
  category = "items",
  size = { w = 0.8, h = 0.9 },
  sprite = { animation = "key_bobbing", layer = 5 },
  collectible = { sound = "key_taken", particles = "glints" },
  key = {},
}
