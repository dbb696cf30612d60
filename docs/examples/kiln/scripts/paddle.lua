local balls = require "balls"

local WIDEST_ANGLE, SPEED_GAIN, TOP_SPEED = 1.05, 0.2, 18
local POINTER_SLACK = 0.75

component "paddle" {
  fields = {
    by_pointer = { type = "boolean", doc = "It follows the pointer, until a key is pressed." },
    pointer_x = { type = "number", doc = "Where the pointer lay when the keys were last used." },
  },
}

-- The engine's controller has the keys. This takes over once the pointer moves.
processor "follow_pointer" {
  query = { "paddle", "position", "size", "velocity" },
  after = "controller",
  before = "physics",
  each = function(e, dt)
    local x, state = input.aim(), world.root.round
    local fresh = state.phase == "serving" and state.seconds == 0
    if input.held("left") or input.held("right") then
      e.paddle = { by_pointer = false, pointer_x = x }
    elseif fresh then
      e.paddle.pointer_x = x
    elseif e.paddle.by_pointer or math.abs(x - e.paddle.pointer_x) > POINTER_SLACK then
      e.paddle.by_pointer = true
      e.velocity.x = (x - e.position.x - e.size.w / 2) / dt / 2
    end
  end,
}

---The nearer to an end of the paddle that the ball lands, the more it is sent that way.
---@param ball Entity
---@param paddle Entity
local function bat(ball, paddle)
  if ball.velocity.y < 0 then
    local half = paddle.size.w / 2
    local off_center = (ball.position.x + ball.size.w / 2 - paddle.position.x - half) / half
    ball.ball.speed = math.min(ball.ball.speed + SPEED_GAIN, TOP_SPEED)
    balls.aim(ball, WIDEST_ANGLE * math.max(-1, math.min(off_center, 1)))
    world.root.round.streak = 0
    sound.play("paddle", ball)
    particles.emit("sparks", ball)
  end
end

collision "off_paddle" { who = "ball", touches = "paddle", on_enter = bat, on_stay = bat }
