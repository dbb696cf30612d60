-- A dead end, where the miners left a rich seam.
return {
  format = 2,
  game = "survival",
  legend = {
    ["!"] = { tile = "timber_post" },
    ["#"] = { tile = "old_planks" },
    ["%"] = { tile = "stone" },
    ["*"] = { tile = "gold" },
    ["+"] = { tile = "iron" },
    ["-"] = { tile = "timber_ledge" },
    C = { spawn = "treasure_chest", treasure = { loot = "cavern_goods" } },
    D = { spawn = "doorway", doorway = { group = "mine" } },
    L = { tile = "miners_lamp" },
    M = { tile = "mine_cart" },
    _ = { tile = "mine_rails" },
    b = { tile = "old_bones" },
    s = { tile = "fallen_stones" },
  },
  map = [[
    ..........++.....
    .####.......**...
    ..!....---...**..
    ..!L...!.!....*+.
    D_!_M__!C!.b.s**.
    %%%%%%%%%%%%%+*..
  ]],
  back = [[
    .......%%%%%.....
    .%%%%%%%%%%%%%...
    %%%%%%%%%%%%%%%..
    %%%%%%%%%%%%%%%%.
    %%%%%%%%%%%%%%%%.
    %%%%%%%%%%%%%%%..
  ]],
}
