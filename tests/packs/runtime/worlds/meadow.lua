return {
  format = 1,
  origin = { -5, -2 },
  legend = {
    ["#"] = { tile = "rock" },
    m = { tile = "moss" },
    p = { spawn = "pebble", watched = { name = "pebble" } },
  },
  map = [[
    ..........
    ..p
    ##########
  ]],
  back = [[
    mm
    .m
  ]],
  entities = {
    { "wolf", x = 1, y = -1, vitals = { health = 4 } },
    { x = 0.5, y = 0.25, sample = { label = "alone" } },
  },
}
