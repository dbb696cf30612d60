local balls = require "balls"

component "ball" { fields = { speed = { type = "number", min = 0, unit = "tiles/s" } } }
component "held" { doc = "It waits to be served.", fields = { by = { type = "entity" } } }
component "cool" { doc = "Bricks stop only a ball that has this." }

processor "hold_ball" {
  query = { "held", "position", "size" },
  after = "physics",
  before = "round",
  each = function(ball)
    local paddle = ball.held.by
    if paddle then
      ball.position.x = paddle.position.x + (paddle.size.w - ball.size.w) / 2
    end
  end,
}

processor "trail" {
  query = { "ball" },
  without = { "held" },
  each = function(ball)
    particles.emit(ball.cool and "trail" or "flames", ball)
  end,
}

---@param ball Entity
---@param _ any
---@param contact Contact
local function bounce(ball, _, contact)
  balls.rebound(ball, contact)
  sound.play("tap", ball)
end

collision "off_wall" { who = "ball", touches = "tile", on_enter = bounce, on_stay = bounce }

collision "into_fire" {
  who = "ball",
  touches = "edge",
  on_enter = function(ball, edge, contact)
    if edge ~= "bottom" then
      return bounce(ball, edge, contact)
    end
    sound.play("burn", ball)
    particles.emit("blast", ball)
    world.destroy(ball)
  end,
}
