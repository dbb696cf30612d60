scenario "walking into a coin collects it" {
  legend = { ["#"] = { tile = "ground" }, ["@"] = { spawn = "hero" }, o = { spawn = "coin" } },
  map = [[
    ......
    .@..o.
    ######
  ]],
  run = function(t)
    t:hold("right", 1)
    t:equal(world.find("hero")[1].purse.coins, 1)
    t:equal(world.count("coin"), 0)
  end,
}
