-- Tumble's particle effects.

animation "dust" { image = "dust.png", frames = 5, loop = false }
animation "glint" { image = "sparkle.png", frames = 5, loop = false }
animation "ember" { image = "ember.png", frames = 4, loop = false }
animation "shard" { image = "shard.png", frames = 4, fps = 14 }
animation "confetti" { image = "confetti.png", frames = 4 }

particles "dust" {
  animation = "dust",
  count = 6,
  speed = 4,
  spread = 3.2,
  lifetime = 0.35,
  drag = 7,
}
particles "glints" { animation = "glint", count = 10, speed = 6, lifetime = 0.6, drag = 5 }
particles "embers" { animation = "ember", count = 9, speed = 6, lifetime = 0.4, drag = 5 }

particles "ball_shards" {
  animation = "shard",
  colors = { "#f05249", "#ff8669", "#c23048" },
  count = 16,
  speed = 13,
  spread = 4,
  lifetime = 0.9,
  gravity = 30,
}

particles "enemy_shards" { extends = "ball_shards", colors = { "#9d9dbe", "#d4d5e8", "#f5a330" } }

particles "splinters" {
  extends = "ball_shards",
  colors = { "#9c6848", "#c28e58", "#9d9dbe" },
  speed = 9,
  radius = 0.8,
}

particles "confetti" {
  animation = "confetti",
  colors = { "#f05249", "#ffd84f", "#74c24d", "#76bfee", "#fffaf0" },
  count = 90,
  speed = 24,
  spread = 2.2,
  lifetime = 2.8,
  gravity = 9,
  drag = 2.5,
}
