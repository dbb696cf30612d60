-- A run begins with no clothes and no weapon. So hostile animals near the start are calmed on the
-- first day. In winter, one death must not lead straight to the next: the player is warm for a
-- while, and at first no animal attacks.

local effects = require "effects"

local WARM_SECONDS, TRUCE_SECONDS = 240, 60

---In tiles from the start, and in game minutes from the first midnight.
local CALM_REACH, CALM_UNTIL = 100, 1440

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
      e.truce = nil
      if not world.root.run.over then
        e.quarry = {}
      end
    end
  end,
}

processor "calm_start" {
  doc = "No animal is born hostile near the start, but some wandered there before the game began.",
  run = function()
    local due = world.tick() % 30 == 1 and world.root.clock.minutes < CALM_UNTIL and world.biome(0)
    for _, e in ipairs(due and world.query("errand", "organism", "position") or {}) do
      local one = e.organism
      local was_born = one.hostile and one.species == "animal" and one.parent ~= 0
      if was_born and math.abs(e.position.x - world.root.run.x) < CALM_REACH then
        one.hostile = false
      end
    end
  end,
}
