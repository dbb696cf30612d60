assemblage "spike" {
  doc = "Kills the player and enemies that touch its points or its base.",
  category = "hazards",
  size = { w = 0.8, h = 0.5 },
  sprite = { image = "spike.png", layer = 5 },
  mask = {},
  hazard = {},
}
