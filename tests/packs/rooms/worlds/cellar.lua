return {
  format = 2,
  origin = { 100, 10 },
  legend = { p = { spawn = "pot" } },
  map = [[
    .......p
    ........
    ........
    ........
  ]],
  entities = {
    { "hero", x = 104, y = 12, known_as = "hero" },
    { camera = { follow = "hero", zoom = 2 } },
    {
      "portal", x = 100, y = 10, size = { w = 0.1, h = 4 },
      portal = { name = "west", world = "hall", to = "east" },
    },
    { "portal", x = 106, y = 10, portal = { name = "stairs", arrive_y = 1 } },
  },
}
