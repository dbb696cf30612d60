return {
  format = 2,
  root = { lever = {} },
  legend = { p = { spawn = "pot" } },
  map = [[
    p.....
    p.....
    ......
    ......
  ]],
  entities = {
    { "hero", x = 3, y = 1.5, known_as = "hero" },
    { camera = { follow = "hero" } },
    {
      "portal", x = 5.9, y = 0, size = { w = 0.1, h = 4 },
      portal = { name = "east", world = "cellar", to = "west" },
    },
    { "portal", x = 1, y = 0, portal = { name = "pad", to = "far_pad", fade = 0 } },
    { "portal", x = 3, y = 3, portal = { name = "far_pad" } },
  },
}
