local legend = {
  ["#"] = { tile = "ground" },
  ["@"] = { spawn = "player" },
  e = { spawn = "enemy", walker = { speed = 0 } },
  o = { spawn = "coin" },
}

scenario "landing on an enemy squashes it, and its coins can be picked up" {
  legend = legend,
  map = [[
    ....@....
    .........
    .........
    ....e....
    #########
  ]],
  run = function(t)
    local hero = world.find("player")[1]
    t:wait_until(function()
      return world.count("enemy") == 0
    end, 1)
    t:ok(hero.velocity.y > 0, "it bounces")
    t:step(5)
    t:equal({ hero.lives.count, world.count("dropped_coin"), world.root.purse.coins }, { 3, 3, 0 })
    t:wait(2)
    t:hold("left", 1)
    t:hold("right", 2)
    t:equal({ world.count("dropped_coin"), world.root.purse.coins }, { 0, 3 })
  end,
}

scenario "rolling into an enemy is still deadly" {
  legend = legend,
  map = [[
    .@..e.
    ######
  ]],
  run = function(t)
    t:hold("right", 0.5)
    t:equal({ world.find("player")[1].lives.count, world.count("enemy") }, { 2, 1 })
  end,
}

scenario "the twentieth coin buys a life, and the change lasts to the next level" {
  legend = legend,
  root = { purse = { coins = 19 } },
  map = [[
    .@.oo.
    ######
  ]],
  run = function(t)
    t:hold("right", 1)
    t:equal({ world.find("player")[1].lives.count, world.root.purse.coins }, { 4, 1 })
    t:command("level platformer:2-lock-and-burrow")
    t:step()
    t:equal({ world.name(), world.root.purse.coins }, { "platformer:2-lock-and-burrow", 1 })
  end,
}

scenario "the player can make lives cheaper" {
  legend = legend,
  settings = { life_price = 5 },
  root = { purse = { coins = 4 } },
  map = [[
    .@.o.
    #####
  ]],
  run = function(t)
    t:hold("right", 0.5)
    t:equal({ world.find("player")[1].lives.count, world.root.purse.coins }, { 4, 0 })
  end,
}
