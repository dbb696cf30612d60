component "candle" { fields = { burnt = 0 } }
component "ripened" { fields = { seconds = 0, calls = 0 } }
assemblage "candle" { candle = {} }
tile "crop" { ripens = true }

process "burn" {
  query = { "candle" },
  each = function(e, seconds)
    e.candle.burnt = e.candle.burnt + seconds
  end,
}

process "ripen" {
  tiles_with = "ripens",
  each_tile = function(_, _, seconds)
    local tally = world.root.ripened
    tally.seconds, tally.calls = tally.seconds + seconds, tally.calls + 1
  end,
}
