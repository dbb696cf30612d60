-- The player's lives, respawn point, and invulnerability after a death.

local BLINKS_PER_SECOND = 8

component "lives" {
  doc = "Marks the player. Each death costs a life, and losing the last ends the game.",
  fields = {
    count = { type = "integer", default = 3, min = 0, doc = "The lives left." },
    safe_seconds = { type = "number", default = 1, min = 0.01, doc = "Invulnerability on death." },
    safety = { type = "number", min = 0, unit = "s", doc = "Invulnerability time left." },
  },
}

component "respawn" {
  doc = "Where the entity returns after a death. It starts as the spawn position.",
  fields = { x = 0, y = 0 },
  on_add = function(e)
    e.respawn = { x = e.position.x, y = e.position.y }
  end,
}

processor "blink_while_safe" {
  query = { "lives" },
  each = function(e, dt)
    local safety = e.lives.safety
    if safety > 0 then
      safety = safety > 1.5 * dt and safety - dt or 0
      e.lives.safety = safety
      if e.sprite then
        e.sprite.visible = safety * BLINKS_PER_SECOND % 1 < 0.6
      end
    end
  end,
}
