local balls = require "balls"

local LEGEND = {
  ["#"] = { tile = "wall" },
  r = { spawn = "red" },
  s = { spawn = "stone" },
  x = { spawn = "ember" },
  I = { spawn = "iron" },
}

-- The ball starts in play, going straight up the middle.
local function oven(rows, run)
  return {
    legend = LEGEND,
    map = "#############\n" .. rows .. ("\n#...........#"):rep(7),
    run = function(t)
      local ball = world.find("ball")[1]
      t:press("serve")
      balls.aim(ball, 0)
      run(t, ball, world.find("paddle")[1])
    end,
  }
end

local function give(t, name, paddle)
  local at = paddle.position
  world.spawn("falling_gift", at.x, at.y + 0.5, { falling_gift = { gift = name } })
  t:step(2)
end

scenario "two bricks hit at once turn the ball once, and the second counts double"(
  oven("#.r..r.r....#", function(t, ball)
    t:wait(0.5)
    t:equal({ ball.velocity.y, world.count("red"), world.root.tally.score }, { -11, 1, 30 })
  end)
)

scenario "stone takes two hits, and the last brick wins"(oven("#.....s.....#", function(t)
  t:wait(0.5)
  t:equal(world.find("stone")[1].sprite.image, "kiln:stone_cracked.png")
  t:wait(1)
  t:equal({ world.count("stone"), world.root.round.phase }, { 0, "won" })
end))

scenario "embers go off in a chain, and iron stands"(
  oven("#.r.......I.#\n#...........#\n#.s.x.x.r.I.#", function(t)
    t:wait(0.9)
    t:equal({ #world.query("brick"), world.count("iron") }, { 1, 2 })
  end)
)

scenario "the paddle's end sends the ball that way"(oven("#.r.........#", function(t, ball, paddle)
  paddle.position.x = paddle.position.x - 1
  t:wait(1.4)
  t:ok(ball.velocity.x > 5 and ball.velocity.y > 0)
end))

scenario "a burning ball goes through bricks, and then cools"(
  oven("#.r...s.....#\n#.....r.....#", function(t, ball, paddle)
    give(t, "fire", paddle)
    t:wait(0.55)
    t:equal(#world.query("brick"), 1)
    t:wait(4.5)
    t:ok(ball.cool)
  end)
)

scenario "gifts widen the paddle, add balls and add a life"(
  oven("#.r.........#", function(t, _, paddle)
    for _, name in ipairs({ "wide", "wide", "split", "life" }) do
      give(t, name, paddle)
    end
    t:equal({ paddle.size.w, world.count("ball"), world.root.tally.lives }, { 5.5, 3, 4 })
    for _, ball in ipairs(world.find("ball")) do
      world.destroy(ball)
    end
    t:step()
    t:equal({ paddle.size.w, world.count("ball"), world.root.tally.lives }, { 3.5, 1, 3 })
  end)
)

scenario "the paddle follows the pointer until a key is pressed"(
  oven("#.r.........#", function(t, _, paddle)
    t:aim(4, 3)
    t:wait(0.3)
    t:near(paddle.position.x + paddle.size.w / 2, 4, 0.01)
    t:hold("right", 0.5)
    t:wait(0.2)
    t:near(paddle.position.x + paddle.size.w, 12, 0.01)
  end)
)
