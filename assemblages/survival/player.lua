-- The player, with animations for each outfit, and the camera.

for _, outfit in ipairs({
  "player",
  "player_armour",
  "player_summer_clothes",
  "player_winter_clothes",
}) do
  local jump = outfit .. "_jump.png"
  animation(outfit .. "_idle") { image = outfit .. "_idle.png", frames = 4, fps = 3 }
  animation(outfit .. "_walk") { image = outfit .. "_walk.png", frames = 8, fps = 14 }
  animation(outfit .. "_work") { image = outfit .. "_work.png", frames = 4, fps = 16 }
  animation(outfit .. "_swim") { image = outfit .. "_swim.png", frames = 4, fps = 6 }
  animation(outfit .. "_climb") { image = outfit .. "_climb.png", frames = 4, fps = 9 }
  animation(outfit .. "_ride") { image = outfit .. "_ride.png", fps = 0 }
  animation(outfit .. "_rise") { image = jump, frames = 2, fps = 0 }
  animation(outfit .. "_fall") { image = jump, frames = 2, fps = 1000, loop = false }
end

assemblage "player" {
  category = "player",
  size = { w = 0.7, h = 1.7 },
  velocity = {},
  gravity = {},
  body = {},
  facing = {},
  anchor = {},
  quarry = {},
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
  climber = {},
  fighter = {},
  advice = {},
  inventory = { wears = true },
}

assemblage "view" { doc = "The camera.", camera = { smoothing = 0.08, offset_y = 2.5 } }
