-- The bow as it is drawn, and arrows in flight. An arrow is in a slot, in the air or on the ground,
-- and is never used up.

local archery = require "archery"
local health = require "health"
local inventory = require "inventory"

local STAGES = 4

animation "bow_loaded" { image = "bow_loaded.png", frames = STAGES, fps = 1, loop = false }
animation "bow_bare" { extends = "bow_loaded", image = "bow_bare.png" }
sound "bow_creak" { file = "bow_creak.wav" }
sound "twang" { file = "twang.wav", pitch_spread = 0.08 }
sound "thunk" { file = "thunk.wav", pitch_spread = 0.12, range = 50 }

processor "draw_bow" {
  after = "physics",
  query = { "worker", "controller", "inventory", "position", "size" },
  each = function(e)
    local bow = world.find("drawn_bow")[1]
    if e.worker.charging ~= "bow" then
      if bow then
        world.destroy(bow)
      end
      return
    end
    local x, y, angle = archery.aim(e)

    -- Its picture is 2 tiles a side, and turns about its middle.
    x, y = x - 0.5, y - 1
    if not bow then
      bow = world.spawn("drawn_bow", x, y)
      sound.play("bow_creak", e)
    end
    bow.position = { x = x, y = y }
    bow.sprite.animation = archery.next_arrow(e) and "bow_loaded" or "bow_bare"
    bow.sprite.angle, bow.sprite.time = angle, archery.pull(e.worker.charge) * (STAGES - 1)
  end,
}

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

processor "fly_arrows" {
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
  doc = "An arrow hurts the first creature in its way, but passes tame animals by.",
  who = "missile",
  touches = "health",
  on_enter = function(e, victim)
    local is_pet = victim.organism ~= nil and victim.organism.tame
    if victim ~= e.missile.archer and not is_pet and not health.is_dead(victim) then
      particles.emit("sparks", e)
      health.hurt(victim, e.missile.harm, tr.mark("Shot"), e.missile.archer)
      come_down(e)
    end
  end,
}
