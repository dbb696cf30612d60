-- A hall of two floors, with a statue.
return {
  format = 2,
  game = "survival",
  legend = {
    ["#"] = { tile = "ancient_brick" },
    [","] = { tile = "skull_niches" },
    ["-"] = { tile = "timber_ledge" },
    D = { spawn = "doorway", doorway = { group = "crypt" } },
    G = { tile = "ghost_light" },
    S = { tile = "warden_statue" },
    b = { tile = "old_bones" },
    c = { tile = "hanging_chain" },
    p = { spawn = "clay_pot" },
    u = { tile = "blue_banner" },
    w = { tile = "cobweb" },
    ["|"] = { tile = "stone_pillar" },
  },
  map = [[
    ..###############..
    ###w.|...c...|..###
    .....|.u.c.u.|.....
    ...G.|...c...|.G...
    D...p|...c...|....D
    ######--.c.--######
    ..###....c....###..
    ..##w....c.....##..
    ###......c......###
    ......G..c..G......
    .........c.........
    D..b..S.....S..p..D
    ###################
  ]],
  back = [[
    ..###############..
    ###################
    ###################
    ###################
    ###################
    ###################
    ..###############..
    ..###############..
    ###,,#########,,###
    ###,,#########,,###
    ###,,#########,,###
    ###################
    ###################
  ]],
}
