-- A passage with two dart traps, and room to jump over their darts.
return {
  format = 2,
  game = "survival",
  legend = {
    ["#"] = { tile = "ancient_brick" },
    [","] = { tile = "skull_niches" },
    D = { spawn = "doorway", doorway = { group = "crypt" } },
    G = { tile = "ghost_light" },
    P = { spawn = "painted_urn", treasure = { loot = "rich_pot" } },
    T = { spawn = "dart_trap" },
    b = { tile = "old_bones" },
    u = { tile = "blue_banner" },
    w = { tile = "cobweb" },
  },
  map = [[
    ...###############...
    ..##w............##..
    ###..u....G....u..###
    .....................
    .....................
    D...T.b...P...b.T...D
    #####################
  ]],
  back = [[
    ...###############...
    ..#################..
    #####################
    ########,,,,,########
    ########,,,,,########
    #####################
    #####################
  ]],
}
