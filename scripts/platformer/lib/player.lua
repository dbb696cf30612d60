-- Death and invulnerability, exported for mods: local player = require "platformer:player"

local effects = require "effects"
local match = require "match"

local player = {}

local DEATH_SHAKE = 0.4

---Makes the entity invulnerable, and blink, for this long.
---@param e Entity must have `lives`
---@param seconds number
function player.protect(e, seconds)
  e.lives.safety = math.max(e.lives.safety, seconds)
end

---@param e Entity
local function lose_life(e)
  e.lives.count = math.max(e.lives.count - 1, 0)
  effects.shake(DEATH_SHAKE)
  if e.respawn then
    e.position = { x = e.respawn.x, y = e.respawn.y }
  end
  if e.velocity then
    e.velocity = { x = 0, y = 0 }
  end
  if e.controller then
    e.controller.momentum = 0
  end
  player.protect(e, e.lives.safe_seconds)
  if e.lives.count == 0 then
    if e.sprite then
      e.sprite.visible = false
    end
    match.lose()
  end
end

---An entity with `lives` loses one and respawns. Any other entity is destroyed.
---@param e Entity
---@return boolean died false if the entity was invulnerable, or already dead
function player.kill(e)
  if not world.alive(e) or e.lives and (e.lives.safety > 0 or not match.is_playing()) then
    return false
  end
  effects.show(e, e.mortal or {})
  world.emit("entity_died", { entity = e })
  if world.alive(e) and e.lives then
    lose_life(e)
  else
    world.destroy(e)
  end
  return true
end

return player
