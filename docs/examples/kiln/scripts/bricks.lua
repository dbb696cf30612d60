local balls = require "balls"
local bricks = require "bricks"

component "brick" {
  doc = "The level is cleared when none is left.",
  fields = {
    hits = { type = "integer", default = 1, min = 0, doc = "That it can still take." },
    points = { type = "integer", default = 10, min = 0 },
    cracked = { type = "image", doc = "How it looks once it has been hit." },
    shards = { type = "particles", default = "red_shards" },
  },
}

event "brick_broken" { doc = "{ brick }: it is about to be destroyed." }

---@param ball Entity
---@param block Entity
---@param contact Contact
local function strike(ball, block, contact)
  if ball.cool or not block.brick then
    balls.rebound(ball, contact)
  end
  if block.brick then
    bricks.hit(block, ball.cool and 1 or block.brick.hits)
  else
    sound.play("clang", block)
    particles.emit("sparks", ball)
  end
end

collision "off_brick" { who = "ball", touches = "solid", on_enter = strike, on_stay = strike }
