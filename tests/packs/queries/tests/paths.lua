local LEGEND = {
  ["#"] = { tile = "wall" },
  ["/"] = { tile = "ramp" },
  ["\\"] = { tile = "descent" },
  ["~"] = { liquid = "water" },
  o = { spawn = "rock" },
  d = { spawn = "dummy" },
  r = { spawn = "runner" },
  c = { spawn = "climber" },
}

local function length(path)
  local sum = 0
  for i = 2, #path do
    sum = sum + math.sqrt((path[i].x - path[i - 1].x) ^ 2 + (path[i].y - path[i - 1].y) ^ 2)
  end
  return sum
end

scenario "a path over open ground is a straight line, and there is none into a wall" {
  legend = LEGEND,
  map = ".....#.\n.....#.\n.....#.",
  run = function(t)
    t:equal(world.path(0.5, 0.5, 4.25, 2.5), { { x = 0.5, y = 0.5 }, { x = 4.25, y = 2.5 } })
    t:equal(world.path(0.5, 0.5, 5.5, 0.5), nil)
    t:equal(world.path(0.5, 0.5, 6.5, 0.5), nil)
    t:equal(world.path(0.5, 0.5, -3, 0.5), nil)
    t:equal(world.path(0.5, 0.5, 1e300, 0.5), nil)
    local whole = world.path(0, 0, 4, 2)
    t:equal({ whole[1], whole[#whole] }, { { x = 0, y = 0 }, { x = 4, y = 2 } })
    t:fails(function() world.path(0, 0, 1, 1, { moves = "wlak" }) end, 'did you mean "walk"')
  end,
}

scenario "a wide body takes the wide gap" {
  legend = LEGEND,
  map = [[
    .......
    .......
    ...#...
    ...#...
    .......
    ...#...
  ]],
  run = function(t)
    t:ok(length(world.path(0, 1, 5, 1, { w = 1, h = 1 })) == 5)
    t:ok(length(world.path(0, 1, 5, 1, { w = 1.2, h = 1.2 })) > 8)
    t:equal(world.path(0, 1, 4.5, 1, { w = 2.2, h = 2.2 }), nil)
  end,
}

scenario "fixed solid entities are obstacles, unless they would not stop the mover" {
  legend = LEGEND,
  map = "r.o..",
  run = function(t)
    local rock, runner = world.find("rock")[1], world.find("runner")[1]
    t:equal(world.path(0.1, 0, 4, 0, { entity = runner }), nil)
    rock.solid.stops = "shield"
    t:equal(#world.path(0.1, 0, 4, 0, { entity = runner }), 2)
    runner.shield = {}
    t:equal(world.path(0.1, 0, 4, 0, { entity = runner }), nil)
  end,
}

scenario "with gravity a path keeps within the jump, the drop and the leap" {
  legend = LEGEND,
  gravity = 40,
  map = [[
    ...........
    ...........
    ...........
    ..#...##...
    ..#...##...
    ###...##..#
    ###...##..#
  ]],
  run = function(t)
    t:equal(world.path(0.5, 2, 2.5, 4), nil)
    t:ok(world.path(0.5, 2, 2.5, 4, { jump = 2 }))
    t:ok(world.path(2.5, 4, 4.5, 0))
    t:equal(world.path(2.5, 4, 4.5, 0, { drop = 3 }), nil)
    t:equal(world.path(2.5, 4, 6.5, 4, { leap = 2 }), nil)
    t:equal(#world.path(2.5, 4, 6.5, 4, { leap = 3 }), 2)
    local path = world.path(0.5, 6, 1.5, 6)
    t:equal(path[#path], { x = 1.5, y = 2 }, "points in the air stand for the ground under them")
    t:ok(world.path(0.5, 2.5, 10.5, 2.5, { moves = "fly" }))
  end,
}

local SIDE = 14

local function fill_at_random(share)
  for x = 0, SIDE - 1 do
    for y = 0, SIDE - 1 do
      world.set_tile(x, y, math.random() < share and "wall" or nil)
    end
  end
end

local function fits(x, y, cells)
  for column = x, x + cells - 1 do
    for row = y, y + cells - 1 do
      if column < 0 or row < 0 or column >= SIDE or row >= SIDE or world.tile(column, row) then
        return false
      end
    end
  end
  return true
end

local function random_place(cells, standing)
  for _ = 1, 1000 do
    local x, y = math.random(0, SIDE - 1), math.random(0, SIDE - 1)
    if fits(x, y, cells) and not (standing and fits(x, y - 1, cells)) then
      return x, y
    end
  end
  error("no room")
end

-- The distance to every cell, by relaxing all eight moves until nothing changes.
local function distances(x0, y0, cells)
  local known, queue = { [x0 * 100 + y0] = 0 }, { { x0, y0 } }
  for _, at in ipairs(queue) do
    local x, y = at[1], at[2]
    for move = 0, 8 do
      local dx, dy = move % 3 - 1, move // 3 - 1
      local key, cost = (x + dx) * 100 + y + dy, known[x * 100 + y] + math.sqrt(dx * dx + dy * dy)
      local open = fits(x + dx, y + dy, cells) and fits(x + dx, y, cells) and fits(x, y + dy, cells)
      if open and cost < (known[key] or math.huge) - 1e-9 then
        known[key], queue[#queue + 1] = cost, { x + dx, y + dy }
      end
    end
  end
  return known
end

scenario "from above, a path exists when a flood finds one, is no longer, and can be followed" {
  map = (("."):rep(SIDE) .. "\n"):rep(SIDE),
  run = function(t)
    local found, missing = 0, 0
    for round = 1, 60 do
      local side = ({ 0.4, 0.8, 1, 1.6, 2 })[round % 5 + 1]
      local cells = math.ceil(side)
      local inset = (cells - side) / 2
      fill_at_random(cells == 1 and 0.33 or 0.12)
      local x0, y0 = random_place(cells)
      local x1, y1 = random_place(cells)
      local least = distances(x0, y0, cells)[x1 * 100 + y1]
      local size = { w = side, h = side }
      local path = world.path(x0 + inset, y0 + inset, x1 + inset, y1 + inset, size)
      t:equal(path ~= nil, least ~= nil)
      if path then
        found = found + 1
        t:ok(length(path) <= least + 1e-3)
        local e = world.spawn("runner", x0 + inset, y0 + inset, { size = size })
        e.route = { points = path, speed = 15 }
        t:wait_until(function() return e.route.arrived end, least / 15 * 1.1 + #path / 30)
        t:near(e.position.x, x1 + inset, 1e-3)
        t:near(e.position.y, y1 + inset, 1e-3)
        world.destroy(e)
      else
        missing = missing + 1
      end
    end
    t:ok(found > 20 and missing > 5)
  end,
}

scenario "with gravity, every path that is found can be followed" {
  gravity = 40,
  map = (("."):rep(SIDE) .. "\n"):rep(SIDE),
  run = function(t)
    local followed = 0
    for round = 1, 200 do
      local side = ({ 0.5, 0.8, 1, 1.5 })[round % 4 + 1]
      local cells = math.ceil(side)
      fill_at_random(cells == 1 and 0.22 or 0.1)
      local x0, y0 = random_place(cells, true)
      local x1, y1 = random_place(cells, true)
      local how = { jump = math.random(1, 3), leap = math.random(0, 3), w = side, h = side }
      local inset = (cells - side) / 2
      local path = world.path(x0 + inset, y0, x1 + inset, y1, how)
      if path then
        followed = followed + 1
        local e = world.spawn("climber", x0 + inset, y0, { size = { w = side, h = side } })
        e.route = { points = { path[#path] }, jump = how.jump, leap = how.leap }
        t:wait_until(function() return e.route.arrived end, 0.6 * #path + 0.2)
        t:near(e.position.x, x1 + inset, 0.11)
        t:near(e.position.y, y1, 1e-3)
        world.destroy(e)
      end
    end
    t:ok(followed > 50)
  end,
}

scenario "a walker follows its route over a hill" {
  legend = LEGEND,
  gravity = 40,
  map = [[
    ............
    ...../#\....
    c.../###\..d
    ############
  ]],
  run = function(t)
    local e = world.find("climber")[1]
    e.route.target = world.find("dummy")[1]
    t:wait_until(function() return e.route.arrived end, 2.5)
    t:near(e.position.x, 11.1, 0.11)
  end,
}

scenario "a swimmer keeps to the water" {
  legend = LEGEND,
  map = "~#.#~\n~###~\n~~~~~",
  run = function(t)
    t:ok(length(world.path(0.5, 2.5, 4.5, 2.5, { moves = "swim" })) > 6)
    t:equal(world.path(0.5, 2.5, 2.5, 2.5, { moves = "swim" }), nil)
  end,
}

scenario "a chaser goes round walls, waits while shut out, and stops within its distance" {
  legend = LEGEND,
  map = [[
    ...o....
    ...#....
    r..#...d
  ]],
  run = function(t)
    local e, target = world.find("runner")[1], world.find("dummy")[1]
    e.route = { target = target, within = 1.5 }
    t:wait(0.5)
    t:equal({ e.route.blocked, e.route.moving }, { true, false })
    t:near(e.position.x, 0.1, 1e-9)
    world.destroy(world.find("rock")[1])
    t:wait(0.8)
    t:reload()
    t:wait_until(function() return e.route.arrived end, 2)
    t:near(math.sqrt((e.position.x - 7.1) ^ 2 + (e.position.y - 0.1) ^ 2), 1.5, 0.11)
    t:step()
    t:equal(e.velocity, { x = 0, y = 0 })
    target.position = { x = 0, y = 0 }
    t:wait(0.25)
    t:ok(e.route.moving and not e.route.arrived)
    t:wait_until(function() return e.route.arrived end, 2)
    t:ok(e.position.x < 3)
  end,
}

scenario "a patrol loops, rests at its points, and finds another way when one is shut" {
  legend = LEGEND,
  map = ".....\nr....",
  run = function(t)
    local e = world.find("runner")[1]
    e.route = { points = { { x = 4, y = 0, wait = 0.5 }, { x = 0, y = 0 } }, loop = true }
    t:wait_until(function() return e.route.next == 2 end, 1)
    t:wait(0.45)
    t:equal(e.position, { x = 4, y = 0 })
    t:wait(0.15)
    world.set_tile(2, 0, "wall")
    t:wait_until(function() return e.route.next == 1 end, 2)
    t:ok(not e.route.arrived)
  end,
}

scenario "a stunned follower slides to rest, and then goes on" {
  legend = LEGEND,
  map = ".....r...d",
  run = function(t)
    local e = world.find("runner")[1]
    e.route.target = world.find("dummy")[1]
    t:step()
    local from = e.position.x
    e.velocity.x, e.route.stun = -10, 0.2
    t:wait(0.2)
    t:near(e.position.x, from - 1, 0.1)
    t:step()
    t:near(e.velocity.x, 6, 0.01)
  end,
}

scenario "a follower whose target is destroyed goes back to its points" {
  legend = LEGEND,
  map = "dr....",
  run = function(t)
    local e, target = world.find("runner")[1], world.find("dummy")[1]
    e.route = { target = target, points = { { x = 5, y = 0 } } }
    t:wait_until(function() return e.route.arrived end, 1)
    world.destroy(target)
    t:step()
    t:ok(not e.route.arrived)
    t:wait(1)
    t:equal({ e.position.x, e.route.arrived }, { 5, true })
  end,
}

scenario "no path ends in an obstacle, or just behind a thin one" {
  map = "......",
  run = function(t)
    world.spawn("rock", 3.1, 0, { size = { w = 0.2 } })
    t:equal(world.path(0.5, 0.5, 3.2, 0.5), nil)
    t:equal(world.path(0.5, 0.5, 3.4, 0.5), nil)
    t:ok(world.path(5.5, 0.5, 3.4, 0.5))
  end,
}
