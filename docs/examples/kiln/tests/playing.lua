-- Whole games, by input alone.

local function middle(e)
  return e.position.x + e.size.w / 2
end

-- Where the ball that is lowest will come down, were there only walls in its way.
local function landing(paddle)
  local x, soonest = middle(world.query("ball")[1]), math.huge
  for _, ball in ipairs(world.query("ball")) do
    local seconds = (ball.position.y - paddle.position.y - paddle.size.h) / -ball.velocity.y
    if ball.velocity.y < 0 and seconds > -0.05 and seconds < soonest then
      local span = select(3, world.bounds()) - 2.55
      local unfolded = (middle(ball) - 1.275 + ball.velocity.x * seconds) % (2 * span)
      x, soonest = 1.275 + span - math.abs(span - unfolded), seconds
    end
  end
  return x
end

-- Gets under the ball, to one side so as to send it toward a brick.
local function steer(t)
  local paddle, bricks = world.query("paddle")[1], world.query("brick")
  local x, target = landing(paddle), bricks[world.tick() // 200 % #bricks + 1]
  local angle = math.atan(middle(target) - x, target.position.y - paddle.position.y)
  angle = angle + 0.4 * math.sin(world.tick() // 200) -- or iron could shield a brick for ever
  local dx = x - math.max(-0.7, math.min(angle, 0.7)) * paddle.size.w / 2 - middle(paddle)
  dx = dx - paddle.velocity.x * math.abs(paddle.velocity.x) / 400
  t[dx > 0.2 and "down" or "up"](t, "right")
  t[dx < -0.2 and "down" or "up"](t, "left")
end

scenario "the keys alone win all five levels" {
  run = function(t)
    t:wait_until(function()
      local phase = world.root.round.phase
      t[phase ~= "playing" and world.tick() % 2 == 0 and "down" or "up"](t, "serve")
      if phase == "playing" then
        steer(t)
      end
      return phase == "won" or phase == "lost"
    end, 900)
    t:equal({ world.root.round.phase, world.root.tally.level }, { "won", 5 })
  end,
}

scenario "three lost balls end the game, and the next keeps only the best score" {
  run = function(t)
    t:down("left")
    t:wait_until(function()
      t[world.root.round.phase == "serving" and "down" or "up"](t, "serve")
      return world.root.round.phase == "lost"
    end, 120)
    local score = world.root.tally.score
    t:ok(score > 0)
    t:wait(1)
    t:press("serve")
    local tally = world.root.tally
    t:equal(
      { world.root.round.phase, tally.lives, tally.score, ui.remember("best") },
      { "serving", 3, 0, score }
    )
  end,
}

scenario "a best score from an earlier run stands until it is beaten" {
  run = function(t)
    ui.remember("best", 500)
    for _, points in ipairs({ 499, 501 }) do
      world.root.tally.score = points
      t:step()
      t:equal(ui.remember("best"), math.max(points, 500))
    end
  end,
}

scenario "pausing holds the ball, and giving up leads by the title to a new game" {
  run = function(t)
    t:press("serve")
    t:wait(1)
    t:press("pause")
    local hash = world.hash()
    t:wait(1)
    t:equal(world.hash(), hash)
    t:click("Give up")
    t:click("Play")
    t:step()
    t:equal({ world.root.round.phase, world.root.tally.score }, { "serving", 0 })
  end,
}
