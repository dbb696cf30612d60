-- Damage to entities with `health`: local health = require "survival:health"

local inventory = require "inventory"

local health = {}

local KNOCK_X, KNOCK_Y, TICKS_BETWEEN_GROANS = 11, 7, 150

---@param e Entity
---@return boolean
function health.is_dead(e)
  return e.health ~= nil and e.health.value == 0
end

---The divisor of incoming damage: the entity's own defence times its clothing's.
---@param e Entity
---@return number
function health.defence(e)
  local clothing = inventory.clothing(e)
  return (e.fighter and e.fighter.defence or 1) * (clothing and clothing.defence or 1)
end

---@param e Entity
---@param amount number
---@param cause string
local function lose(e, amount, cause)
  assert(amount >= 0 and type(cause) == "string", "give an amount of 0 or more, and its cause")
  e.health = { value = math.max(e.health.value - amount, 0), cause = cause, since = 0 }
end

---Deals damage, divided by defence. With an attacker, it also knocks the victim back.
---@param e Entity must have `health`
---@param amount number
---@param cause string for the HUD
---@param attacker? Entity
function health.hurt(e, amount, cause, attacker)
  if health.is_dead(e) then
    return
  end
  amount = amount / health.defence(e)
  lose(e, amount, cause)
  sound.play(e.controller and "hurt" or "hit", e)
  if attacker and attacker.position and e.velocity and e.body then
    local way = e.position.x + (e.size and e.size.w or 1) / 2
          < attacker.position.x + (attacker.size and attacker.size.w or 1) / 2
        and -1
      or 1
    e.velocity = { x = way * KNOCK_X, y = KNOCK_Y }
  end
  world.emit("hurt", { who = e, by = attacker, amount = amount })
end

---Deals damage that ignores defence, such as starvation. It can be called every tick.
---@param e Entity must have `health`
---@param amount number
---@param cause string for the HUD
function health.drain(e, amount, cause)
  if health.is_dead(e) then
    return
  elseif e.health.since > 1 or world.tick() % TICKS_BETWEEN_GROANS == 0 then
    sound.play(e.organism and "hit" or "hurt", e)
  end
  lose(e, amount, cause)

  -- An organism's `health` is only a copy of this.
  if e.organism then
    e.organism.health = math.max(e.organism.health - amount, 0)
  end
end

return health
