component "burning" {
  doc = "The ball goes straight through bricks.",
  fields = { seconds = { type = "number", default = 5, unit = "s", doc = "What is left." } },
}

gift "fire" {
  image = "gift_fire.png",
  label = "Fire!",
  odds = 2,
  on_catch = function()
    for _, ball in ipairs(world.query("ball")) do
      ball.cool, ball.burning, ball.sprite.image = nil, nil, "ball_hot.png"
      ball.burning = {}
    end
  end,
}

processor "cool_down" {
  query = { "burning", "sprite" },
  each = function(ball, dt)
    ball.burning.seconds = ball.burning.seconds - dt
    if ball.burning.seconds <= 0 then
      ball.sprite.image = "ball.png"
      ball.cool, ball.burning = {}, nil
    end
  end,
}
