return {
  format = 2,
  origin = { -3, -1 },
  legend = {
    ["#"] = { tile = "brick" },
    ["w"] = { liquid = "water" },
    c = { spawn = "coffer" },
  },
  map = [[
    ..###########..
    ..#.........#..
    ..#c........#..
    ######www######
    ######www######
    ###############
  ]],
  back = [[
    ..###########..
    ..###########..
    ..###########..
    ...............
    ...............
    ...............
  ]],
  entities = {
    { "coffer", x = 6, y = 2, known_as = "second", coffer = { is_second = true } },
    { "coffer", x = 4, y = 2, coffer = { twin = "second" } },
  },
}
