-- A store room, thick with webs.
return {
  format = 2,
  game = "survival",
  legend = {
    ["#"] = { tile = "old_planks" },
    ["%"] = { tile = "stone" },
    ["-"] = { tile = "timber_ledge" },
    C = { spawn = "treasure_chest", treasure = { loot = "cavern_goods" } },
    D = { spawn = "doorway", doorway = { group = "mine" } },
    H = { tile = "ladder" },
    L = { tile = "miners_lamp" },
    o = { tile = "barrel" },
    p = { spawn = "clay_pot" },
    w = { tile = "cobweb" },
  },
  map = [[
    ..#############..
    ..#ww...L...ww#..
    .##w........Cw##.
    .........H----...
    ...w.o...H.w.....
    D..wooop.H.wwp..D
    %%#############%%
  ]],
  back = [[
    ..#############..
    ..#############..
    .###############.
    #################
    #################
    #################
    #################
  ]],
}
