-- A dead end, where a Warden lies with an amber heart.
return {
  format = 2,
  game = "survival",
  legend = {
    ["#"] = { tile = "ancient_brick" },
    ["$"] = { tile = "gold_heap" },
    [","] = { tile = "skull_niches" },
    B = { tile = "brazier" },
    C = { spawn = "treasure_chest", treasure = { loot = "crypt" } },
    D = { spawn = "doorway", doorway = { group = "crypt" } },
    K = { tile = "stone_coffin" },
    P = { spawn = "painted_urn", treasure = { loot = "rich_pot" } },
    S = { tile = "warden_statue" },
    T = { spawn = "dart_trap" },
    n = { tile = "red_banner" },
    w = { tile = "cobweb" },
    ["|"] = { tile = "stone_pillar" },
  },
  map = [[
    ......###########...
    ....###w........###.
    ...##.|.n.....n.|.##
    ####..|.........|..#
    ......|.........|..#
    ..w...|.B......B|..#
    D.w.T.|.#.K.S.C#|$P#
    ####################
  ]],
  back = [[
    ......###########...
    ....###############.
    ...#################
    #################,,#
    #################,,#
    ################,,,#
    #################,,#
    ####################
  ]],
}
