local combat = {}

---Takes a heart from `e` and knocks it back, unless it was hurt a moment ago.
---@param e Entity
---@param attacker Entity
function combat.hurt(e, attacker)
  local health = e.health
  if health.safe > 0 or health.hearts == 0 then return end
  health.hearts, health.safe = health.hearts - 1, health.mercy
  e.sprite.flash = 1
  sound.play(e.hero and "hurt" or "hit", e)
  rumble.play("hurt", e)
  world.shake(e.hero and 0.3 or 0.1)
  world.hit_stop(e.body and 0.06 or 0)

  local mover, dx, dy = e.controller or e.route, world.toward(attacker, e)
  if mover then e.velocity, mover.stun = { x = 12 * dx, y = 12 * dy }, 0.2 end
  if health.hearts == 0 then e.sequence = { health.last_act } end
end

---@param e Entity
---@return Entity hero the nearest, and one who has not fainted if there is any
function combat.prey(e) return world.nearest(e, "standing") or world.query("hero")[1] end

---Makes a step's function, which fires a fan of shots at the prey.
---@param count integer
---@param spacing number between the shots, in radians
---@return fun(e: Entity)
function combat.volley(count, spacing)
  return function(e)
    local x, y = world.center(e)
    local dx, dy = world.toward(e, combat.prey(e))
    for i = 1, count do
      local angle = math.atan(dy, dx) + (i - (count + 1) / 2) * spacing
      world.spawn("shot", x, y).velocity = { x = 5 * math.cos(angle), y = 5 * math.sin(angle) }
    end
    sound.play("shot", e)
  end
end

return combat
