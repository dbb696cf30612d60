scenario "only the nearest talker in reach answers, and not while it is busy" {
  entities = { { "hero" }, { "clerk", x = 1 }, { "clerk", x = -1.2 }, { "clerk", x = 20 } },
  run = function(t)
    local near, further, far = table.unpack(world.find("clerk"))
    for _ = 1, 2 do
      t:press("confirm")
      t:step(5)
    end
    t:equal({ near.tally.count, further.tally.count, far.tally.count }, { 1, 0, 0 })
    t:wait(1)
    t:press("confirm")
    t:wait(1.2)
    t:equal(near.tally.count, 2)

    t:join(2)
    input.entity(2).position.x = 18.4
    t:press("confirm", 2)
    t:step()
    t:equal(far.tally.count, 0)
    far.talker.within = 2
    t:press("confirm", 2)
    t:step()
    t:equal({ far.tally.last, near.tally.count }, { input.entity(2), 2 })
  end,
}

scenario "a chaser sees, hesitates, follows round a wall, and forgets" {
  legend = { ["#"] = { tile = "wall" } },
  map = [[
    ....................
    ....................
    ..#.................
    ..#.................
  ]],
  entities = { { "hero" }, { "wolf", x = 4, chaser = { hesitates = 0.5 } } },
  run = function(t)
    local hero, wolf = input.entity(1), world.find("wolf")[1]
    t:wait(0.2)
    t:equal(wolf.route.target, nil)
    hero.position.x = 8
    t:wait(0.4)
    t:equal({ wolf.route.target, wolf.position.x }, { hero, 4 })
    hero.position.x = 0
    t:wait_until(function()
      return wolf.position.x < 1.5
    end, 4)
    t:equal(wolf.tally, { count = 1, last = hero })
    hero.position.x = 19
    t:step(2)
    t:equal({ wolf.velocity, wolf.route.target }, { { x = 0, y = 0 } })
  end,
}

scenario "a chaser drops a quarry that loses the component" {
  entities = { { "hero" }, { "wolf", x = 4 } },
  run = function(t)
    local wolf = world.find("wolf")[1]
    t:step()
    t:ok(wolf.route.target)
    input.entity(1).controller = nil
    t:step()
    t:equal(wolf.route.target, nil)
  end,
}

scenario "a chaser with no quarry strolls near its home" {
  entities = { { "wolf", x = 30, y = 10, chaser = { wander = 2 } } },
  run = function(t)
    local wolf, furthest = world.find("wolf")[1], 0
    for _ = 1, 60 do
      t:wait(0.5)
      furthest = math.max(furthest, math.abs(wolf.position.x - 30), math.abs(wolf.position.y - 10))
    end
    t:near(furthest, 1.5, 0.5)
  end,
}

scenario "players who join get their assemblages, in every world, until they leave" {
  world = "green",
  run = function(t)
    input.entity(1).position.x = 5
    local names = {}
    for player = 2, 4 do
      t:join(player)
      names[player - 1] = world.assemblage(input.entity(player))
    end
    t:equal(names, { "hero", "dwarf", "hero" })
    t:equal(input.entity(4).position.x, 5)
    t:leave(3)
    t:equal({ world.count("hero"), world.count("dwarf") }, { 3, 0 })
    world.load()
    t:step(2)
    t:equal({ world.count("hero"), input.entity(4).position.x }, { 3, 0 })
  end,
}
