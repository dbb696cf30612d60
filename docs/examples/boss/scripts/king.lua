-- The Beetle King's round: march, spit fire, crouch, leap, and lie dazed.

local effects = require "platformer:effects"

local LEAP_SPEED, LONGEST_LEAP = 24, 12

---Turns it toward the player.
---@param e Entity
---@return number distance
local function face_player(e)
  local hero = world.query("lives")[1]
  local dx = hero and hero.position.x - e.position.x - e.size.w / 2 or 0
  e.facing.direction = dx < 0 and "left" or "right"
  return math.abs(dx)
end

sound "king_roar" { file = "roar.wav" }
sound "king_slam" { extends = "cannon_shot", pitch = 0.6 }
particles "king_dust" { extends = "dust", count = 24, speed = 12, radius = 0.8 }

boss_phase "king_waits" { seconds = 1.5, animation = "king_standing", next = "king_marches" }

boss_phase "king_marches" {
  seconds = 3,
  speed = 3,
  animation = "king_walking",
  next = "king_spits",
  on_begin = face_player,
}

boss_phase "king_spits" {
  seconds = 3,
  animation = "king_roaring",
  next = "king_crouches",
  on_begin = function(e)
    face_player(e)
    sound.play("king_roar", e)
    e.spawner = { assemblage = "fireball", period = 0.9, speed = 7 * e.boss.fury }
  end,
  on_end = function(e)
    e.spawner = nil
  end,
}

boss_phase "king_crouches" { seconds = 0.7, animation = "king_crouching", next = "king_leaps" }

-- It lasts as long as the flight does.
boss_phase "king_leaps" {
  seconds = 1,
  animation = "king_roaring",
  next = "king_lies_dazed",
  on_begin = function(e)
    e.walker.speed = math.min(face_player(e), LONGEST_LEAP)
    e.velocity.y = LEAP_SPEED
  end,
  on_end = function(e)
    sound.play("king_slam", e)
    particles.emit("king_dust", e.position.x + e.size.w / 2, e.position.y)
    effects.shake(0.5)
  end,
}

boss_phase "king_lies_dazed" {
  seconds = 2.5,
  exposed = true,
  animation = "king_dazed",
  next = "king_marches",
}

boss_phase "king_reels" {
  seconds = 1,
  animation = "king_flashing",
  next = "king_marches",
  on_end = function(e)
    world.spawn("courtier", e.position.x, e.position.y + e.size.h, { velocity = { y = 12 } })
  end,
}
