-- The ball's spin, squash and stretch, dust and sounds. None of this affects its movement.

local FRAMES_PER_TILE = 3.8
local SQUASH_KEPT_PER_TICK = 0.8
local JUMP_STRETCH = 0.25
local SOFT_LANDING, HARD_LANDING, HARD_SQUASH = 6, 26, 0.4

component "rolling" {
  doc = "Spins as it moves, stretches as it jumps and squashes as it lands.",
  fields = {
    moving = { type = "animation", doc = "One turn, at one frame a second." },
    resting = { type = "animation", doc = "While it is still." },
    squash = { type = "number", doc = "Above 0 it is flattened; below, stretched." },
    fall = { type = "number", unit = "tiles/s", doc = "How fast it fell in the last tick." },
  },
}

---@param e Entity
local function kick_up_dust(e)
  particles.emit("dust", e.position.x + e.size.w / 2, e.position.y + 0.1)
end

---Changes the animation only while it is one of the ball's own, so a mod can replace the sprite.
---@param e Entity
local function spin(e)
  local rolling, sprite, speed = e.rolling, e.sprite, math.abs(e.velocity.x)
  local wanted = speed > 0 and rolling.moving or rolling.resting
  if sprite.animation == rolling.moving or sprite.animation == rolling.resting then
    if sprite.animation ~= wanted then
      sprite.animation, sprite.time = wanted, 0
    end
    sprite.rate = speed > 0 and speed * FRAMES_PER_TILE or 1
  end
end

processor "rolling" {
  query = { "rolling", "sprite", "velocity", "body", "size" },
  after = "physics",
  each = function(e)
    local rolling = e.rolling
    local squash = rolling.squash * SQUASH_KEPT_PER_TICK
    if e.controller and e.controller.jumped then
      squash = -JUMP_STRETCH
      sound.play("ball_jump", e)
      kick_up_dust(e)
    elseif e.body.on_ground and rolling.fall > SOFT_LANDING then
      squash = HARD_SQUASH * math.min(rolling.fall / HARD_LANDING, 1)
      sound.play("ball_land", e)
      kick_up_dust(e)
    end
    rolling.squash, rolling.fall = math.abs(squash) > 0.02 and squash or 0, -e.velocity.y
    e.sprite.scale_x, e.sprite.scale_y = 1 + rolling.squash, 1 - rolling.squash
    spin(e)
  end,
}
