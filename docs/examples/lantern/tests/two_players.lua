scenario "a friend joins, comes along through a door, and leaves" {
  world = "barrow",
  run = function(t)
    t:join(2)
    local hero, friend = input.entity(1), input.entity(2)
    t:press("strike", 2)
    t:equal(friend.sprite.animation, "hero2.aseprite#swing")
    t:equal(hero.sprite.animation, "hero.aseprite#idle")
    t:hold("down", 1, 2)
    t:equal({ world.name(), world.query("hero") }, { "lantern:wood", { hero, friend } })
    t:leave(2)
    t:equal(world.query("hero"), { hero })
  end,
}

scenario "a hero who faints gets up again if the other holds out" {
  map = "........",
  entities = { { "hero", health = { hearts = 1 } } },
  run = function(t)
    local hero = input.entity(1)
    t:join(2)
    t:hold("right", 1, 2)
    local x = input.entity(2).position.x
    world.spawn("shot", 0, 0)
    t:hold("right", 5)
    t:equal({ hero.health.hearts, hero.position.x < 1 }, { 0, true })
    t:wait_until(function() return hero.health.hearts == 3 end, 5)
    t:equal(input.entity(2).position.x, x)
  end,
}
