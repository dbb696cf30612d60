local health = {}

---@param e Entity one with health
---@param amount number
---@param cause string for the HUD
function health.hurt(e, amount, cause)
  if e.health.since > 0.5 then
    sound.play("hurt", e)
    e.health.since = 0
  end
  e.health.value, e.health.cause = math.max(e.health.value - amount, 0), cause
end

return health
