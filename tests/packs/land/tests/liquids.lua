local LEGEND = {
  ["#"] = { tile = "rock" },
  s = { tile = "spring" },
  d = { tile = "drain" },
  w = { liquid = "water" },
  l = { liquid = "lava" },
}

scenario "a stream runs from a spring to a drain, with a current" {
  legend = LEGEND,
  map = [[
    #s..........
    #...........
    #..........d
    ############
  ]],
  run = function(t)
    t:wait(10)
    t:reload()
    t:ok(world.current(6, 1) > 1)
    t:ok(select(2, world.current(1, 2)) < 0)
    world.set_tile(1, 3, nil)
    t:wait(30)
    t:equal({ world.current(6, 1) }, { 0, 0 })
    t:ok(select(2, world.liquid(6, 1)) <= 1)
  end,
}

scenario "a spring fills a basin to its own level, and no higher" {
  legend = LEGEND,
  map = [[
    #....#
    #s...#
    #....#
    ######
  ]],
  run = function(t)
    t:wait(10)
    t:near(select(2, world.liquid(4, 2)), 64, 1)
    t:equal(world.liquid(1, 3), nil)
  end,
}

scenario "water that is poured on lava leaves a crust, and stays" {
  legend = LEGEND,
  map = [[
    #.w.#
    #...#
    #lll#
    #lll#
    #####
  ]],
  run = function(t)
    t:wait(3)
    local water = 0
    for x = 1, 3 do
      t:equal({ world.tile(x, 2), world.liquid(x, 1) }, { "crust", "lava", 64 })
      water = water + select(2, world.liquid(x, 3))
    end
    t:equal({ water, world.root.quenched.cells }, { 64, 3 })
  end,
}

scenario "a sea mends a hole, swallows what is poured in, and leaves a closed room dry" {
  terrain = "ocean",
  run = function(t)
    world.spawn("walker", 0, 72)
    for x = 0, 4 do
      for y = 50, 53 do
        world.set_liquid(x, y, nil)
        world.set_tile(x, y, (x % 4 == 0 or y == 53) and "rock" or nil)
      end
    end
    world.set_liquid(20, 69, nil)
    world.set_liquid(30, 75, "water")
    t:wait(2)
    t:reload()
    for x = -10, 40 do
      t:equal({ world.skyline(x), select(2, world.liquid(x, 69)) }, { 70, 64 })
    end
    t:equal({ world.liquid(2, 50), world.water_level(2), (world.current(9, 60)) }, { nil, 70, 0.5 })
    world.set_tile(0, 50, nil)
    t:wait(3)
    t:equal({ world.liquid(3, 52) }, { "water", 64 })
  end,
}

scenario "two liquids that each react with the other are both used up" {
  legend = { ["#"] = { tile = "rock" }, a = { liquid = "acid" }, l = { liquid = "lye" } },
  map = [[
    #al#
    ####
  ]],
  run = function(t)
    t:step(4)
    t:equal({ world.tile(1, 1), world.tile(2, 1) }, { "crust", "weed" })
  end,
}

scenario "a sea whose whole top row was built over fills again" {
  terrain = "pond",
  run = function(t)
    for x = -24, 24 do
      world.set_liquid(x, 19, nil)
    end
    t:step(10)
    for x = -24, 24 do
      t:equal({ world.liquid(x, 19) }, { "water", 64 })
    end
  end,
}
