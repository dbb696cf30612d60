local LEGEND = { ["#"] = { tile = "wall" }, ["@"] = { spawn = "hero" }, c = { spawn = "crate" } }

local function play(name, map, run)
  scenario(name)({
    legend = map and LEGEND,
    map = map,
    run = function(t)
      run(t, input.entity())
    end,
  })
end

local function speed(e)
  return math.sqrt(e.velocity.x ^ 2 + e.velocity.y ^ 2)
end

play("a diagonal is no faster, and neither is speeding up along it", nil, function(t, hero)
  hero.controller.acceleration = 60
  t:down("left")
  t:press("down")
  t:near(speed(hero), 1, 1e-9)
  t:hold("down", 0.5)
  t:near(speed(hero), 6, 1e-9)
  t:equal(hero.facing.direction, "down_left")
end)

play("a stick that is tilted a little walks slowly", nil, function(t, hero)
  t:axis("move_y", 0.4)
  t:wait(1)
  t:near(hero.position.y, 2.4, 1e-9)
  t:equal({ hero.facing.direction, world.facing(hero) }, { "up", 0, 1 })
end)

play("with four ways, a diagonal keeps the way that was faced first", nil, function(t, hero)
  hero.facing.ways = 4
  t:down("up")
  t:step()
  t:hold("left", 0.1)
  t:equal(hero.facing.direction, "up")
  t:up("up")
  t:down("left")
  t:step()
  t:hold("up", 0.1)
  t:equal(hero.facing.direction, "left")
  hero.facing.locked = true
  t:up("left")
  t:press("down")
  t:equal(hero.facing.direction, "left")
  world.face(hero, 1, -3)
  t:equal(hero.facing.direction, "down")
  t:fails(function()
    hero.facing.ways = 3
  end, "2, 4 or 8")
end)

play("a knock-back overrides the player, and does not turn them", nil, function(t, hero)
  t:down("right")
  t:step()
  local from = hero.position.x
  hero.velocity, hero.controller.stun = { x = -12, y = 0 }, 0.25
  t:wait(0.25)
  t:near(hero.position.x - from, -1.4, 1e-9)
  t:equal({ hero.facing.direction, hero.velocity.x, hero.controller.stun }, { "right", 0, 0 })
  t:step()
  t:equal(hero.velocity.x, 6)
end)

play("a script steers a controller that is nobody's", nil, function(t, hero)
  t:down("right")
  t:step()
  hero.controller.player = 0
  t:step()
  t:equal({ speed(hero), input.entity() }, { 0 })
  hero.controller.move_y = -0.5
  t:step()
  t:equal({ hero.velocity.x, hero.velocity.y, hero.facing.direction }, { 0, -3, "down" })
end)

play("a walker bounces, and a spawner fires, the way that it faces", "...\n...\n.@.", function(t, e)
  e.controller, e.walker, e.facing.direction = nil, { speed = 6 }, "up_right"
  t:wait(0.3)
  t:equal(e.facing.direction, "up_left")
  e.walker, e.velocity, e.facing.direction = nil, nil, "down"
  e.position, e.spawner = { x = 1, y = 2 }, { assemblage = "dart", speed = 6, timer = 1 }
  t:step()
  local dart = world.find("dart")[1]
  t:equal({ dart.velocity.x, dart.velocity.y, dart.facing.direction }, { 0, -6, "down" })
  t:equal(dart.position.x, 1.25)
  t:near(dart.position.y, 1.4, 1e-9)
end)

local DOORWAY = "......\n......\n###.##\n.@....\n......"

for _, case in ipairs({
  { "passes a doorway that it misses a little", { corner_correction = 0.3 }, 2.75, true },
  { "is stopped by more of the wall", { corner_correction = 0.3 }, 2.6, false },
  { "is drawn to a doorway from further", { gap_slip = 0.6 }, 3.55, true },
  { "gets no help unless it is given some", {}, 2.95, false },
}) do
  play("a body that walks at a wall " .. case[1], DOORWAY, function(t, hero)
    hero.controller, hero.position.x = case[2], case[3]
    t:press("up")
    t:ok(math.abs(hero.position.x - case[3]) <= 0.1 + 1e-9, "it slides, and does not jump")
    t:hold("up", 0.6)
    t:equal(hero.position.y > 3, case[4])
    t:near(hero.position.x, case[4] and 3 or case[3], 1e-9)
  end)
end

for slip, passes in pairs({ [0] = false, [0.1] = true }) do
  play("sliding along a wall to a gap, with a slip of " .. slip, DOORWAY, function(t, hero)
    hero.controller.gap_slip = slip
    t:down("right")
    t:hold("up", 1.2)
    t:equal(hero.position.y > 3, passes)
  end)
end

play("a crate's corner is rounded, but is no gap", "....\n....\n.c..\n@...", function(t, hero)
  hero.controller.gap_slip, hero.position.x = 0.5, 1.8
  hero.size = { w = 0.1, h = 1 }
  t:hold("up", 0.3)
  t:equal(hero.position.y, 0)
  hero.controller.corner_correction = 0.25
  t:hold("up", 0.3)
  t:ok(hero.position.y > 1)
  t:near(hero.position.x, 2, 1e-9)
end)
