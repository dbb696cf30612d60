-- An arrow is in a slot, in the air or on the ground, and is never used up.

local health = require "survival:health"
local inventory = require "survival:inventory"

sound "thunk" { file = "thunk.wav", pitch_spread = 0.12, range = 50 }

component "missile" {
  doc = "An item in flight.",
  fields = { item = { type = "item" }, harm = 0, archer = { type = "entity" } },
}

---@param e Entity
local function come_down(e)
  sound.play("thunk", e)
  inventory.drop(e.missile.item, 1, e.position.x - 0.125, e.position.y)
  world.destroy(e)
end

processor "fly" {
  after = "physics",
  query = { "missile", "body", "velocity", "sprite" },
  each = function(e)
    local body = e.body
    if body.on_ground or body.on_ceiling or body.on_left or body.on_right then
      come_down(e)
    else
      e.sprite.angle = math.atan(e.velocity.y, e.velocity.x)
    end
  end,
}

collision "pierce" {
  who = "missile",
  touches = "health",
  on_enter = function(e, victim)
    if victim ~= e.missile.archer and not health.is_dead(victim) then
      particles.emit("sparks", e)
      health.hurt(victim, e.missile.harm, "Shot", e.missile.archer)
      come_down(e)
    end
  end,
}
