scenario "a tile and a liquid give light, which does not pass through a wall" {
  root = { lighting = { daylight = "#000000" } },
  legend = { ["#"] = { tile = "rock" }, g = { tile = "glow_rock" }, l = { liquid = "lava" } },
  map = [[
    ##############################
    #...#..........#..........#..#
    ########g#############l#######
    ##############################
  ]],
  run = function(t)
    t:ok(t:light(9, 2) > 0.5 and t:light(23, 2) > 0.5)
    t:ok(t:light(3, 2) < 0.01 and t:light(27, 2) < 0.01)
  end,
}

scenario "daylight reaches as deep as a liquid's clarity" {
  root = { lighting = {} },
  legend = { w = { liquid = "water" } },
  map = ".\n" .. (("w"):rep(60) .. "\n"):rep(50),
  run = function(t)
    t:near(t:light(30, 20), 0.25, 0.03)
    t:equal(t:light(30, 5), 0)
  end,
}
