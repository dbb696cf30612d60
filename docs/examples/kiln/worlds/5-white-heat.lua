return {
  format = 1,
  game = "kiln",
  root = { round = { title = "White Heat", speed = 13.5 } },
  legend = {
    ["#"] = { tile = "wall" },
    ["^"] = { tile = "fire" },
    r = { spawn = "red" },
    y = { spawn = "gold" },
    g = { spawn = "green" },
    b = { spawn = "blue" },
    s = { spawn = "stone" },
    x = { spawn = "ember" },
    I = { spawn = "iron" },
  },
  map = [[
    #######################
    #.....................#
    #..b.b.s.s.s.s.s.b.b..#
    #..g.s.y.y.y.y.y.s.g..#
    #..x.s.r.x.r.x.r.s.x..#
    #..g.s.y.y.y.y.y.s.g..#
    #..b.b.s.s.s.s.s.b.b..#
    #.....................#
    #...I....I...I....I...#
    #.....................#
    #.....................#
    #.....................#
    #.....................#
    #.....................#
    #.....................#
    #.....................#
    #^^^^^^^^^^^^^^^^^^^^^#
  ]],
}
