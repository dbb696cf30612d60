assemblage "spike" {
  doc = "Kills the player and enemies.",
  category = "hazards",
  size = { w = 0.8, h = 0.5 },
  sprite = { image = "spike.png", layer = 5 },
  hazard = {},
}
