-- The course of a level: serve, play, and then clear it or lose a life.

local balls = require "balls"
local score = require "score"

local round = {}

local SERVE_ANGLE, LIFE_BONUS = 0.3, 250

---@param phase "serving"|"playing"|"cleared"|"won"|"lost"
local function enter(phase)
  world.root.round = { phase = phase, seconds = 0, streak = 0 }
end

---@param component string
local function destroy_all(component)
  for _, e in ipairs(world.query(component)) do
    world.destroy(e)
  end
end

---Puts a new ball on the paddle.
function round.serve()
  local paddle = world.query("paddle")[1]
  paddle.widened = nil
  destroy_all("falling_gift")
  world.spawn("ball", paddle.position.x + paddle.size.w / 2, paddle.position.y + paddle.size.h, {
    ball = { speed = world.root.round.speed },
    held = { by = paddle },
  })
  enter("serving")
end

function round.launch()
  for _, ball in ipairs(world.query("held")) do
    balls.aim(ball, ball.held.by.velocity.x < 0 and -SERVE_ANGLE or SERVE_ANGLE)
    ball.held = nil
  end
  sound.play("paddle")
  enter("playing")
end

---Ends play if there are no more bricks, or no more balls.
function round.judge()
  local tally = world.root.tally
  if #world.query("brick") == 0 then
    score.add(LIFE_BONUS * tally.lives, world.query("paddle")[1])
    destroy_all("ball")
    destroy_all("falling_gift")
    sound.play("cleared")
    enter(world.root.round.next and "cleared" or "won")
  elseif #world.query("ball") == 0 then
    tally.lives = tally.lives - 1
    if tally.lives > 0 then
      round.serve()
    else
      destroy_all("falling_gift")
      sound.play("cooled")
      enter("lost")
    end
  end
end

function round.new_game()
  world.root.tally = nil
  world.root.tally = {}
  world.load(defs.game.kiln.world)
end

---Goes on from a banner.
function round.proceed()
  if world.root.round.phase == "cleared" then
    world.root.tally.level = world.root.tally.level + 1
    world.load(world.root.round.next)
  else
    round.new_game()
  end
end

return round
