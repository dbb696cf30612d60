-- The ball only rolls and jumps.
patch.action "up" { enabled = false }
patch.action "down" { enabled = false }

animation "ball_rolling" { image = "ball.png", frames = 12, fps = 1 }
animation "ball_resting" { image = "ball_idle.png", frames = 8, fps = 6 }

assemblage "player" {
  doc = "The ball. It jumps a little over three tiles high, and about six far.",
  category = "player",
  size = { w = 0.8, h = 0.8 },
  velocity = {},
  gravity = {},
  body = {},
  facing = {},
  controller = {
    speed = 8,
    jump = 18.6,
    acceleration = 90,
    early_jump = 0.1,
    late_jump = 0.1,
    short_jump = 0.55,
    corner_correction = 0.25,
    gap_slip = 0.1,
    lift_momentum = 1,
  },
  sprite = { animation = "ball_resting", layer = 20 },
  rolling = { moving = "ball_rolling", resting = "ball_resting" },
  nestling = {},
  mortal = { sound = "player_death", particles = "ball_shards" },
  lives = {},
  respawn = {},
  keyring = {},
}
