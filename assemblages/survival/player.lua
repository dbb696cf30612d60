animation "player_idle" { image = "player_idle.png", frames = 4, fps = 3 }
animation "player_walk" { image = "player_walk.png", frames = 8, fps = 14 }
animation "player_work" { image = "player_work.png", frames = 4, fps = 16 }
animation "player_swim" { image = "player_swim.png", frames = 4, fps = 6 }
animation "player_rise" { image = "player_jump.png", frames = 2, fps = 0 }
animation "player_fall" { image = "player_jump.png", frames = 2, fps = 1000, loop = false }

assemblage "player" {
  category = "player",
  size = { w = 0.7, h = 1.7 },
  velocity = {},
  gravity = {},
  body = {},
  facing = {},
  anchor = {},
  controller = {
    speed = 7.5,
    jump = 16,
    acceleration = 70,
    early_jump = 0.1,
    late_jump = 0.1,
    short_jump = 0.5,
  },
  sprite = { animation = "player_idle", layer = 20 },
  lamp = { color = "#585868", radius = 4 },
  hiker = {},
  worker = {},
  swimmer = {},
  breath = {},
  health = {},
  energy = {},
  comfort = {},
  inventory = {
    wears = true,
    slots = {
      { item = "wood_pick", count = 1 },
      { item = "torch", count = 50 },
      { item = "planks", count = 50 },
      { item = "bucket", count = 1 },
    },
  },
}

assemblage "view" { doc = "The camera.", camera = { smoothing = 0.08, offset_y = 1 } }
