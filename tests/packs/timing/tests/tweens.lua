scenario "a tween takes its time, lands exactly, survives a save, and then is gone" {
  run = function(t)
    local e = world.spawn("thing", 0, 0)
    world.tween(e, { ["position.x"] = 6 }, { seconds = 1, ease = "linear", event = "ring" })
    t:step(30)
    t:equal(e.position.x, 3)
    t:reload()
    t:step(29)
    t:ok(e.position.x < 6 and e.tween)
    t:step()
    t:equal(e.position.x, 6)
    t:equal(e.tween, nil)
    t:equal(world.root.log.lines, { "60 " .. tostring(e) })
  end,
}

scenario "colours blend, integers round, and a field stays in its range" {
  run = function(t)
    local e = world.spawn("thing", 0, 0, { sprite = { color = "#000000" } })
    world.tween(e, { ["sprite.color"] = "#ff008000", ["stats.level"] = 5 })
    world.tween(e, { ["stats.share"] = 1 }, { ease = "back_out" })
    t:step(30)
    t:equal({ e.sprite.color, e.stats.level, e.stats.share }, { "#80004080", 3, 1 })
  end,
}

scenario "every easing starts and ends in place, moves by small steps, and has its own shape" {
  run = function(t)
    local seen = {}
    for curve in ("quad cubic sine expo back elastic bounce"):gmatch("%S+") do
      local quarter = {}
      for _, way in ipairs({ "_in", "_out", "_in_out" }) do
        local e, last, jump = world.spawn("thing", 0, 0), 0, 0
        world.tween(e, { ["position.x"] = 1 }, { ease = curve .. way, seconds = 4 })
        for tick = 1, 240 do
          t:step()
          jump, last = math.max(jump, math.abs(e.position.x - last)), e.position.x
          quarter[way .. tick] = last
        end
        t:ok(jump < 0.07, curve .. way)
        t:equal(last, 1)
        t:ok(not seen[quarter[way .. 50]])
        seen[quarter[way .. 50]] = true
      end
      t:near(quarter._in60, 1 - quarter._out180, 1e-12)
      t:near(quarter._in_out30, quarter._in60 / 2, 1e-12)
      t:ok(quarter._in60 < 0.25, curve)
    end
  end,
}

scenario "a new tween takes over its fields only, and a delayed one waits its turn" {
  run = function(t)
    local e = world.spawn("thing", 0, 0)
    world.tween(e, { ["position.x"] = 6, ["position.y"] = 6 })
    t:step(30)
    world.tween(e, { ["position.x"] = 0 }, { seconds = 0.5 })
    world.tween(e, { ["position.x"] = 2 }, { seconds = 0.5, delay = 0.25, relative = true })
    t:step(15)
    t:equal(e.position, { x = 1.5, y = 4.5 })
    t:step(30)
    t:equal(e.position, { x = 3.5, y = 6 })
    t:equal(e.tween, nil)
  end,
}

scenario "chained tweens that are not whole ticks long each land, and emit" {
  run = function(t)
    for _, name in ipairs({ "thing", "lift" }) do
      local e = world.spawn(name, 0, 0, { tween = false })
      for i = 0, 4 do
        local options = { seconds = 0.11, delay = 0.11 * i, relative = true, event = "ring" }
        world.tween(e, { ["position.x"] = 1 }, options)
      end
      t:wait(0.6)
      t:equal(e.position.x, 5)
    end
    t:equal(#world.root.log.lines, 10)
  end,
}

scenario "a yoyo comes back, no seconds is one tick, and removing the component stops it" {
  run = function(t)
    local e = world.spawn("thing", 0, 0)
    world.tween(e, { ["position.x"] = 2 }, { seconds = 0.5, yoyo = true, times = 2 })
    world.tween(e, { ["position.y"] = 9 }, { seconds = 0 })
    t:step()
    t:equal(e.position.y, 9)
    t:step(44)
    t:equal(e.position.x, 1)
    t:step(15)
    t:equal({ e.position.x, e.tween }, { 0 })
    world.tween(e, { ["position.x"] = 2 })
    t:step(30)
    e.tween = nil
    t:step(30)
    t:equal(e.position.x, 1)
  end,
}

scenario "a tweened platform carries its rider, and stands still once its tween is removed" {
  run = function(t)
    local lift, crate = world.spawn("lift", 0, 0), world.spawn("crate", 1, 1)
    t:step(60)
    t:equal(lift.position, { x = 4, y = 2 })
    t:near(crate.position.x, 5, 0.1)
    t:near(crate.position.y, 3, 1e-6)
    t:step(150)
    t:equal(lift.position, { x = 2, y = 1 })
    lift.tween = nil
    t:step(30)
    t:equal(lift.position, { x = 2, y = 1 })
  end,
}

scenario "a wrong tween says what is wrong" {
  run = function(t)
    local e = world.spawn("thing", 0, 0)
    local function refused(to, options, text)
      t:fails(function() world.tween(e, to, options) end, text)
    end
    refused({ ["position.z"] = 1 }, nil, "position.z: unknown field")
    refused({ x = 1 }, nil, 'expected a key like "position.x"')
    refused({ ["velocity.x"] = 1 }, nil, "velocity: this entity has no such component")
    refused({ ["stats.title"] = "a" }, nil, "stats.title: only a number or a colour")
    refused({ ["stats.share"] = 2 }, nil, "stats.share")
    refused({ ["position.x"] = false }, nil, "got false")
    refused({ ["position.x"] = 1 }, { ease = "quad_ni" }, 'did you mean "quad_in"')
    t:equal(e.tween, nil)
    t:fails(function()
      for _ = 1, 257 do world.tween(e, { ["position.x"] = 1 }, { delay = 1 }) end
    end, "more than 256 tweens")
    t:fails(function()
      e.tween = { tracks = { { to = { stats = { angry = true } } } } }
      t:step()
    end, "a tween of stats.angry: only a number or a colour")
  end,
}
