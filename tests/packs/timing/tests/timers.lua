scenario "a cancelled timer never rings, even after a save" {
  run = function(t)
    local first, second = world.after(1, "ring", "a"), world.after(2, "ring", "b")
    t:step(30)
    t:reload()
    t:equal(world.time_left(second), 1.5)
    t:equal({ world.cancel(second), world.cancel(second), world.cancel(0) }, { true, false, false })
    t:equal(world.time_left(second), nil)
    t:wait(2)
    t:equal(world.root.log.lines, { "60 a" })
    t:equal(world.cancel(first), false)
  end,
}

scenario "random timers ring in order, but for those that are cancelled" {
  run = function(t)
    local timers, expected = {}, {}
    for tick = 0, 199 do
      for _ = 1, 3 do
        local ticks, number = math.random(1, 40), #timers + 1
        timers[number] = { id = world.after(ticks / 60, "ring", number), due = tick + ticks }
      end
      for _ = 1, 4 do
        local timer = timers[math.random(math.max(#timers - 80, 1), #timers)]
        local waiting = timer.due > tick and not timer.cancelled
        t:equal(world.cancel(timer.id), waiting)
        timer.cancelled = timer.cancelled or waiting
      end
      t:step()
    end
    t:step(40)
    for tick = 1, 240 do
      for number, timer in ipairs(timers) do
        expected[#expected + 1] = timer.due == tick and not timer.cancelled
            and ("%d %d"):format(tick, number) or nil
      end
    end
    t:ok(#expected > 100 and #expected < 500)
    t:equal(world.root.log.lines, expected)
  end,
}

scenario "a hit-stop holds bodies, tweens and timers still for exactly its time" {
  run = function(t)
    local e = world.spawn("thing", 0, 0, { velocity = { y = 60 } })
    world.tween(e, { ["position.x"] = 60 })
    world.after(2 / 60, "ring", "late")
    t:step()
    world.hit_stop(0.1)
    world.hit_stop(0.05)
    t:step(6)
    t:equal(e.position, { x = 1, y = 1 })
    t:step()
    t:equal(e.position, { x = 2, y = 2 })
    t:equal(world.root.log.lines, { "8 late" })
    t:fails(function() world.hit_stop(61) end, "from 0 to 60 seconds")
  end,
}

scenario "every press during a hit-stop arrives after it, also across a save" {
  run = function(t)
    t:join(2)
    world.hit_stop(0.1)
    t:press("jump")
    t:step()
    t:press("jump")
    t:reload()
    t:down("jump", 2)
    t:step(3)
    t:equal(world.root.log.lines, {})
    t:step(5)
    t:equal(world.root.log.lines, {
      "8 pressed 1", "8 released 1", "8 pressed 2", "9 pressed 1", "9 released 1",
    })
  end,
}
