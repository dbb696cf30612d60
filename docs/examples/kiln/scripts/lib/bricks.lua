local score = require "score"

local bricks = {}

---Cracks a brick, or breaks it.
---@param e Entity
---@param hits integer
function bricks.hit(e, hits)
  local brick = e.brick
  brick.hits = math.max(brick.hits - hits, 0)
  if brick.hits > 0 then
    e.sprite.image = brick.cracked or e.sprite.image
    sound.play("crack", e)
    return
  end
  world.root.round.streak = world.root.round.streak + 1
  score.add(brick.points * score.multiplier(), e)
  sound.play("shatter_" .. score.multiplier(), e)
  particles.emit(brick.shards, e)
  world.emit("brick_broken", { brick = e })
  world.destroy(e)
end

return bricks
