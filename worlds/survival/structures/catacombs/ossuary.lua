-- A passage lined with skulls.
return {
  format = 2,
  game = "survival",
  legend = {
    ["#"] = { tile = "ancient_brick" },
    [","] = { tile = "skull_niches" },
    D = { spawn = "doorway", doorway = { group = "crypt" } },
    G = { tile = "ghost_light" },
    b = { tile = "old_bones" },
    i = { tile = "candles" },
    p = { spawn = "clay_pot" },
    w = { tile = "cobweb" },
    ["|"] = { tile = "stone_pillar" },
  },
  map = [[
    ..###############..
    ###w...|...|...w###
    .......|.G.|.......
    .......|...|.......
    D.p.b..|.i.|...bp.D
    ###################
  ]],
  back = [[
    ..###############..
    ###,,,,,####,,,,###
    ###,,,,,####,,,,###
    ###,,,,,####,,,,###
    ###################
    ###################
  ]],
}
