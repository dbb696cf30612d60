-- A ladder between two levels, with two ways on from each.
return {
  format = 2,
  game = "survival",
  legend = {
    ["!"] = { tile = "timber_post" },
    ["#"] = { tile = "old_planks" },
    ["%"] = { tile = "stone" },
    ["-"] = { tile = "timber_ledge" },
    D = { spawn = "doorway", doorway = { group = "mine" } },
    H = { tile = "ladder" },
    L = { tile = "miners_lamp" },
    _ = { tile = "mine_rails" },
    o = { tile = "barrel" },
    w = { tile = "cobweb" },
  },
  map = [[
    ..#########..
    ...!..L..!...
    ...!.....!...
    D__!.....!__D
    %%%##-H-##%%%
    ....#.H.#....
    ....#wH.#....
    ....#.H.#....
    ....#.H.#....
    ..###.H.###..
    ...!..H.w!...
    ...!..H..!...
    D__!o.H..!__D
    %%%%%%%%%%%%%
  ]],
  back = [[
    ..%%%%%%%%%..
    %%%%%%%%%%%%%
    %%%%%%%%%%%%%
    %%%%%%%%%%%%%
    %%%%%%%%%%%%%
    ....%###%....
    ....%###%....
    ....%###%....
    ....%###%....
    ..%%%###%%%..
    %%%%%%%%%%%%%
    %%%%%%%%%%%%%
    %%%%%%%%%%%%%
    %%%%%%%%%%%%%
  ]],
}
