-- A boomerang flies out until it is spent or meets a wall, and then home through anything.

local health = require "survival:health"
local inventory = require "survival:inventory"

---In tiles a second, and radians a second.
local SPEED, SPIN = 20, 24

sound "whirr" { file = "whirr.wav", pitch_spread = 0.1 }

component "whirling" {
  doc = "A boomerang in flight. It has a `body` only on its way out.",
  fields = {
    thrower = { type = "entity" },
    harm = 0,
    angle = { type = "number", unit = "radians", doc = "Of the throw." },
    left = { type = "number", unit = "tiles", doc = "To go before it turns." },
  },
}

---@param e Entity
---@param thrower Entity
local function catch(e, thrower)
  for slot = 1, e.inventory.size do
    local item, count = inventory.at(e, slot)
    if item then
      inventory.give(thrower, item, inventory.take(e, slot, count))
    end
  end
  sound.play("pick_up", thrower)
  world.destroy(e)
end

processor "whirl" {
  before = "physics",
  query = { "whirling", "inventory", "position", "velocity", "sprite" },
  each = function(e, dt)
    local flight, body, thrower = e.whirling, e.body, e.whirling.thrower
    if not thrower or health.is_dead(thrower) then
      return world.destroy(e)
    end
    local dx, dy = thrower.position.x - e.position.x, thrower.position.y + 0.6 - e.position.y
    local angle = body and flight.angle or math.atan(dy, dx)
    e.velocity = { x = SPEED * math.cos(angle), y = SPEED * math.sin(angle) }
    e.sprite.angle, flight.left = e.sprite.angle + SPIN * dt, flight.left - SPEED * dt
    if not body and dx * dx + dy * dy < 0.5 then
      catch(e, thrower)
    elseif body and (flight.left <= 0 or body.on_left or body.on_right or body.on_ceiling) then
      e.body = nil
    end
  end,
}

collision "clout" {
  who = "whirling",
  touches = "health",
  on_enter = function(e, victim)
    if victim ~= e.whirling.thrower and not health.is_dead(victim) then
      particles.emit("sparks", e)
      health.hurt(victim, e.whirling.harm, "Clouted", e.whirling.thrower)
    end
  end,
}

collision "fetch" {
  who = "whirling",
  touches = "pickup",
  on_enter = function(e, dropped)
    local pickup = dropped.pickup
    pickup.count = pickup.item and inventory.add(e, pickup.item, pickup.count) or pickup.count
    if pickup.count == 0 then
      world.destroy(dropped)
    end
  end,
}
