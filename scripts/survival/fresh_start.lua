-- A run that begins in winter begins with no clothes and no weapon. So that one death does not lead
-- straight to the next, the player is warm for a while, and at first no animal attacks.

local effects = require "effects"

local WARM_SECONDS, TRUCE_SECONDS = 240, 60

effect "fresh_start" {
  doc = "The cold spares you. Make a fire, or fetch your clothes.",
  title = "Spared",
  icon = "warmth.png",
  color = "#f5a330",
  warmth = 45,
}

component "truce" {
  doc = "The player is no `quarry` until the time is up, or until they strike first.",
  fields = { left = { type = "number", min = 0, unit = "s" } },
}

handler "spare_in_winter" {
  event = "run_began",
  after = "hunt_the_living",
  run = function(run)
    if world.root.scenery.look == "winter" then
      effects.apply(run.who, "fresh_start", WARM_SECONDS)
      run.who.quarry, run.who.truce = nil, { left = TRUCE_SECONDS }
    end
  end,
}

handler "break_truce" {
  event = "hurt",
  run = function(blow)
    if world.alive(blow.by) and blow.by.truce then
      blow.by.truce.left = 0
    end
  end,
}

processor "truce" {
  query = { "truce" },
  each = function(e, dt)
    e.truce.left = math.max(e.truce.left - dt, 0)
    if e.truce.left == 0 then
      e.quarry, e.truce = not world.root.run.over and {} or nil, nil
    end
  end,
}
