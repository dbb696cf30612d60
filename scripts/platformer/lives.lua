local BLINKS_PER_SECOND = 8

component "lives" {
  doc = "Makes it the player: a death costs one of these, and the last ends the game.",
  fields = {
    count = { type = "integer", default = 3, min = 0, doc = "How many are left." },
    safe_seconds = { type = "number", default = 1, min = 0.01, doc = "Of safety after a death." },
    safety = { type = "number", min = 0, unit = "s", doc = "Until this runs out it cannot die." },
  },
}

component "respawn" {
  doc = "Where a death puts it back. At first, where it was spawned.",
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
