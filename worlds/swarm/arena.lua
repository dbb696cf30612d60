return {
  format = 1,
  game = "swarm",
  entities = {
    { "eye", x = 0, y = 0 },
    { "rail", x = -242, y = -137, size = { w = 484, h = 1 } },
    { "rail", x = -242, y = 136, size = { w = 484, h = 1 } },
    { "rail", x = -242, y = -136, size = { w = 1, h = 272 } },
    { "rail", x = 241, y = -136, size = { w = 1, h = 272 } },
  },
}
