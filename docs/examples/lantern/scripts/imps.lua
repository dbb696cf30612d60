local combat = require "combat"

assemblage "imp" {
  size = { w = 0.7, h = 0.6 },
  velocity = {},
  body = {},
  facing = { ways = 4 },
  sprite = { pivot = { 12, 21 } },
  animator = { idle = "imp.aseprite#idle", walk = "imp.aseprite#walk" },
  route = { speed = 3.2, range = 16 },
  health = { hearts = 3, luck = 0.25 },
  harmful = {},
  chaser = { of = "standing", hesitates = 0.4, wander = 1.5 },
}

assemblage "spitter" {
  extends = "imp",
  sprite = { color = "#90b0ff" },
  lamp = { radius = 3, color = "#b080ff" },
  route = { speed = 1.5, within = 4 },
  health = { hearts = 2 },
  sequence = { "spit" },
}

animation "shot" { image = "shot.png", frames = 4, fps = 12, pivot = { 8, 10 } }

assemblage "shot" {
  size = { w = 0.3, h = 0.3 },
  sprite = { animation = "shot", blend = "add", layer = 1 },
  lamp = { radius = 2, color = "#b080ff" },
  lifetime = { seconds = 4 },
  health = {},
  harmful = {},
}

collision "burst" { who = { "harmful", "lifetime" }, touches = "tile", on_enter = world.destroy }

handler "alert" {
  event = "quarry_spotted",
  run = function(data)
    particles.emit("alert", data.entity.position.x + 0.35, data.entity.position.y + 1.5)
    sound.play("alert", data.entity)
  end,
}

sequence "spit" {
  loop = true,
  steps = {
    { wait = 1.4, wait_until = function(e) return e.route.target end },
    { run = function(e) e.sprite.flash = 0.7 end, wait = 0.2, times = 3 },
    { run = combat.volley(1, 0) },
  },
}
