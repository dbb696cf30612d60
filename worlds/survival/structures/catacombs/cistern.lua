-- A pool with stepping stones.
return {
  format = 2,
  game = "survival",
  legend = {
    ["#"] = { tile = "ancient_brick" },
    ["%"] = { tile = "mossy_brick" },
    D = { spawn = "doorway", doorway = { group = "crypt" } },
    G = { tile = "ghost_light" },
    P = { spawn = "painted_urn", treasure = { loot = "rich_pot" } },
    m = { tile = "mushroom_patch" },
    v = { tile = "climbing_ivy" },
    ["|"] = { tile = "stone_pillar" },
    ["~"] = { liquid = "water" },
  },
  map = [[
    ....#############....
    ..###v..|...|.v.###..
    ###..v..|.G.|.v...###
    ........|...|........
    ........|...|........
    D.m.....|.P.|....m..D
    ##%%~~~~%%%%%~~~~%%##
    ..##~~~~#####~~~~##..
    ..#################..
  ]],
  back = [[
    ....#############....
    ..###%%%%####%%####..
    ######%%%####%%######
    ######%######%%######
    ##############%######
    #####################
    #####################
    ..#################..
    ..#################..
  ]],
}
