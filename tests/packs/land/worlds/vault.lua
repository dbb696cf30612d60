return {
  format = 2,
  legend = {
    ["#"] = { tile = "brick" },
    d = { spawn = "doorway", doorway = { size = 2 } },
    c = { spawn = "coffer" },
  },
  map = [[
    ########
    .......#
    d..c...#
    ########
  ]],
  back = [[
    ########
    ########
    ########
    ########
  ]],
}
