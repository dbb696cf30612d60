setting "lives" {
  doc = "How many times you may fail before the level starts again from its very beginning.",
  type = "integer",
  default = 3,
  min = 1,
  max = 9,
  on_change = function(value, old)
    local observed = world.root.observed
    observed.changes = observed.changes .. ("%d>%d "):format(old, value)
  end,
}

setting "speed" { label = "Walking speed", default = 1, min = 0.5, max = 2, step = 0.1 }
setting "difficulty" { values = { "easy", "normal", "very_hard" }, default = "normal" }
setting "friendly_fire" { doc = "Arrows hurt your own side.", default = false }
setting "clock" { label = "Show the clock", scope = "player", default = true }
setting "players" { values = { "1", "2" } }
