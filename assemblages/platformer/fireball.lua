animation "fireball_burning" { image = "fireball.png", frames = 4, fps = 14 }

assemblage "fireball" {
  doc = "Flies straight, and kills the player and enemies.",
  category = "hazards",
  size = { w = 0.55, h = 0.45 },
  velocity = {},
  facing = {},
  sprite = { animation = "fireball_burning", layer = 15, offset_x = -0.15, offset_y = -0.1 },
  hazard = {},
  fragile = { sound = "fizzle", particles = "embers" },
}
