local LEGEND = {
  ["#"] = { tile = "wall" },
  ["@"] = { spawn = "hero", facing = { direction = "right" } },
  i = { spawn = "imp", chaser = { wander = 0 } },
  p = { spawn = "pot", health = { luck = 1 } },
  G = { spawn = "gate" },
}

scenario "a blow flashes, stops time and knocks an imp back, and three end it" {
  legend = LEGEND,
  map = "@i......",
  run = function(t)
    local imp = world.find("imp")[1]
    t:press("strike")
    t:wait_until(function() return imp.health.hearts == 2 end, 0.2)
    local x = imp.position.x
    t:ok(imp.sprite.flash > 0.5)
    t:step(2)
    t:equal(imp.position.x, x)
    t:wait(0.3)
    t:ok(imp.position.x > x + 0.8)
    for _ = 1, 2 do
      t:wait_until(function() return imp.position.x < 1.4 end, 3)
      t:press("strike")
      t:wait(0.4)
    end
    t:equal({ world.count("imp"), input.entity(1).health.hearts }, { 0, 3 })
  end,
}

scenario "an imp chases only once it has seen a hero, and takes one heart at a time" {
  legend = LEGEND,
  map = [[
    ......
    ......
    ......
    @.#..i
  ]],
  run = function(t)
    local hero, imp = input.entity(1), world.find("imp")[1]
    t:wait(1)
    t:equal(imp.route.target, nil)
    t:hold("up", 0.6)
    t:wait_until(function() return hero.health.hearts < 3 end, 4)
    t:wait(1)
    t:equal(hero.health.hearts, 2)
  end,
}

scenario "a heart from a pot heals" {
  legend = LEGEND,
  map = "@p.",
  run = function(t)
    input.entity(1).health.hearts = 1
    t:press("strike")
    t:hold("right", 1)
    t:equal(input.entity(1).health.hearts, 2)
  end,
}

scenario "the gate opens only with the key" {
  legend = LEGEND,
  map = "..\nG.\n@.",
  run = function(t)
    local gate = world.find("gate")[1]
    t:press("confirm")
    t:wait(1)
    t:equal(world.root.dialogue.text, "It is locked.")
    t:press("confirm")
    t:wait(0.2)
    t:ok(gate.solid)
    world.root.quest.key = true
    t:press("confirm")
    t:wait_until(function() return not gate.solid end, 1)
  end,
}

scenario "the key's chest stays shut while an imp is about" {
  entities = { { "hero" }, { "chest", y = 0.5 }, { "imp", x = 30 } },
  run = function(t)
    t:press("confirm")
    t:wait(2)
    t:ok(world.root.dialogue.text:find("imps"))
    t:equal(world.root.quest.key, false)
  end,
}

scenario "a room is remembered, until the hero faints in it and wakes at its door" {
  world = "barrow",
  run = function(t)
    local hero = input.entity(1)
    local function walk(way, room)
      t:down(way)
      t:wait_until(function() return world.name() == "lantern:" .. room end, 3)
      t:up(way)
      t:wait(0.3)
    end
    for _, imp in ipairs(world.find("imp")) do
      world.destroy(imp)
    end
    walk("down", "wood")
    walk("up", "barrow")
    t:equal(world.count("imp"), 0)

    hero.health.hearts, hero.position = 1, { x = 10, y = 6 }
    world.spawn("shot", 10, 6)
    t:wait_until(function() return world.count("imp") == 3 end, 4)
    t:equal(hero.health.hearts, 3)
    t:ok(hero.position.y < 3)
  end,
}

scenario "the moth fires rings once it has lost half its hearts" {
  world = "hall",
  run = function(t)
    local moth = world.find("moth")[1]
    input.entity(1).health.safe = 100
    t:wait(3)
    t:press("confirm")
    t:wait(8)
    t:equal(moth.sequence.label, "calm")
    moth.health.hearts = 18
    t:wait_until(function() return world.count("shot") >= 9 end, 10)
  end,
}

scenario "the elder answers questions, in Spanish too" {
  entities = { { "hero" }, { "elder", y = 1 } },
  run = function(t)
    tr.set_language("es")
    t:press("confirm")
    t:wait(1.5)
    t:click("¿Algún secreto?")
    t:step()
    t:ok(tr(world.root.dialogue.text):find("bufanda"))
  end,
}
