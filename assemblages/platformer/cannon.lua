animation "cannon_firing" { image = "cannon_fire.png", frames = 4, fps = 14, loop = false }

assemblage "cannon" {
  doc = "Harmless itself. It fires a fireball each period, the way it faces.",
  category = "hazards",
  size = {},
  facing = {},
  spawner = { assemblage = "fireball", period = 2, speed = 7 },
  sprite = { image = "cannon.png", layer = 5 },
  recoil = { animation = "cannon_firing", sound = "cannon_shot" },
}
