local ROOT = { ripened = {} }

scenario "a process gets all the time that its entity and its tile were away, once" {
  terrain = "flat",
  root = ROOT,
  run = function(t)
    local walker, candle = world.spawn("walker", 0, 10), world.spawn("candle", 5, 10)
    walker.candle = {}
    world.set_tile(6, 10, "crop")
    for _, x in ipairs({ 0, 1000, 0, -700, 2000, 0 }) do
      walker.position.x = x
      t:wait(5)
      t:equal(world.alive(candle), x == 0)
      t:reload()
    end
    t:near(candle.candle.burnt, 30, 1e-9)
    t:near(walker.candle.burnt, 30, 1e-9, "an anchor never misses any")
    t:equal(world.root.ripened.seconds, 30)
    t:ok(world.root.ripened.calls <= 17, "nothing ran while it was away")
  end,
}

scenario "a tile that is set far away counts its time from then" {
  terrain = "flat",
  root = ROOT,
  run = function(t)
    local walker = world.spawn("walker", 0, 10)
    t:wait(3)
    world.set_tile(900, 10, "crop")
    t:wait(7)
    walker.position.x = 900
    t:wait(1)
    t:equal(world.root.ripened.seconds, 8)
  end,
}

scenario "pass_time reaches what is near and what is far" {
  terrain = "flat",
  root = ROOT,
  run = function(t)
    local walker, far = world.spawn("walker", 0, 10), world.spawn("candle", 5, 10)
    t:wait(1)
    walker.position.x = 1000
    local near = world.spawn("candle", 1000, 10)
    t:wait(1)
    world.pass_time(100)
    t:reload()
    t:wait(1)
    t:near(near.candle.burnt, 102, 1e-9)
    walker.position.x = 0
    t:wait(1)
    t:near(far.candle.burnt, 104, 1e-9)
  end,
}

scenario "in a drawn map a process runs on uncovered tiles, and not while paused" {
  root = ROOT,
  legend = { ["#"] = { tile = "rock" }, c = { tile = "crop" } },
  map = [[
    .#.
    cc.
  ]],
  run = function(t)
    t:wait(3)
    world.pause(true)
    t:wait(3)
    world.pause(false)
    t:wait(1)
    t:equal(world.root.ripened, { seconds = 4, calls = 4 })
  end,
}

scenario "with no anchor, a process runs on a tile that was set far from any body" {
  terrain = "flat",
  run = function(t)
    world.root.ripened = {}
    world.set_tile(5000, 10, "crop")
    t:step(180)
    t:equal(world.root.ripened.seconds, 3)
  end,
}
