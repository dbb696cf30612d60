local balls = require "balls"

local ANGLE = 0.5

gift "split" {
  image = "gift_split.png",
  label = "More!",
  odds = 4,
  on_catch = function(paddle)
    local x, y = paddle.position.x + paddle.size.w / 2, paddle.position.y + paddle.size.h
    for _, angle in ipairs({ -ANGLE, ANGLE }) do
      balls.aim(world.spawn("ball", x, y, { ball = { speed = world.root.round.speed } }), angle)
    end
  end,
}
