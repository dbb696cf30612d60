animation "enemy_walking" { image = "enemy.png", frames = 6, fps = 10 }

assemblage "enemy" {
  doc = "Walks until something turns it. It is prickly on every side.",
  category = "enemies",
  size = { w = 0.85, h = 0.8 },
  velocity = {},
  gravity = {},
  body = {},
  facing = {},
  walker = { speed = 2.5 },
  solid = { stops = "walker" },
  sprite = { animation = "enemy_walking", layer = 10 },
  nestling = {},
  hazard = { harms = "lives" },
  mortal = { sound = "enemy_death", particles = "enemy_shards" },
}
