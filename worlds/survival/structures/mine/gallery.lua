-- A level tunnel, with a cart.
return {
  format = 2,
  game = "survival",
  legend = {
    ["!"] = { tile = "timber_post" },
    ["#"] = { tile = "old_planks" },
    ["%"] = { tile = "stone" },
    ["*"] = { tile = "iron" },
    D = { spawn = "doorway", doorway = { group = "mine" } },
    L = { tile = "miners_lamp" },
    M = { tile = "mine_cart" },
    _ = { tile = "mine_rails" },
    p = { spawn = "clay_pot" },
    w = { tile = "cobweb" },
  },
  map = [[
    ...............**....
    .#####......#######..
    ..!w.!.......!.L.!...
    ..!..!.......!...!...
    D_!__!___M___!___!_pD
    %%%%%%%%%%%%%%%%%%%%%
  ]],
  back = [[
    ....%%%......%%%%....
    .%%%%%%%%%%%%%%%%%%..
    %%%%%%%%%%%%%%%%%%%%%
    %%%%%%%%%%%%%%%%%%%%%
    %%%%%%%%%%%%%%%%%%%%%
    %%%%%%%%%%%%%%%%%%%%%
  ]],
}
