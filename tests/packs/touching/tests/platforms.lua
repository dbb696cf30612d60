-- Solids with a velocity and no body.

local log = require "log"
local ways = require "ways"

local every_way, both_ways = ways.using(function(name, body)
  scenario(name)(body)
end)

local COURSES = { { 3.75, 0 }, { 0, 3.75 }, { 0, -3.75 }, { 7.5, 3.75 }, { 7.5, -3.75 } }

for _, one_way in ipairs { false, true } do
  for _, course in ipairs(COURSES) do
    local vx, vy = course[1], course[2]
    local name = ("a %splatform moving %g, %g carries a stack"):format(
      one_way and "one-way " or "",
      vx,
      vy
    )
    both_ways(name, ways.OPEN, function(t, scene)
      local platform = scene:spawn("platform", 1, 1.5, { w = 3, h = 0.5, vx = vx, vy = vy })
      platform.solid.one_way = one_way
      local top, crate = scene:spawn("faller", 2.25, 3), scene:spawn("falling_crate", 2, 2)
      for tick = 1, 16 do
        t:step()
        local x, y = vx * tick / 60, vy * tick / 60
        t:equal({ scene:at(crate), scene:stopped(crate) }, { { 2 + x, 2 + y }, "below" })
        t:equal({ scene:at(top), scene:stopped(top) }, { { 2.25 + x, 3 + y }, "below" })
      end
      t:equal(scene:velocity(crate), { 0, 0 })
      t:equal(log.met(crate), { platform })
    end)
  end
end

both_ways("a rider walks at its own speed over a platform", ways.OPEN, function(t, scene)
  scene:spawn("platform", 1, 1, { w = 5, vx = 7.5 })
  local rider = scene:spawn("faller", 4, 2, { vx = -3.75 })
  t:step(16)
  t:equal(scene:at(rider), { 5, 2 })
end)

every_way("a body with no gravity is not dragged by a passing solid", ways.OPEN, function(t, scene)
  scene:spawn("platform", 5, 0, { h = 4, vy = 3.75 })
  local box = scene:spawn("box", 3, 2)
  scene:drive(t, box, 15, 16)
  t:equal({ scene:at(box), scene:stopped(box) }, { { 4, 2 }, "ahead" })
end)

every_way("a body with no gravity doesn't follow a solid that leaves", ways.OPEN, function(t, scene)
  scene:spawn("platform", 4, 2, { vx = 15 })
  local box = scene:spawn("box", 3, 2, { vx = 3.75 })
  t:step(16)
  t:equal(scene:at(box), { 4, 2 })
end)

scenario "nothing rides in a world with no gravity" {
  map = ways.OPEN,
  gravity = 0,
  run = function(t)
    world.spawn("platform", 1, 1, { size = { w = 5 }, velocity = { x = 7.5 } })
    local box = world.spawn("faller", 4, 2)
    for _ = 1, 8 do
      box.velocity.y = -5
      t:step()
    end
    t:equal({ box.position.x, box.position.y, box.body.on_ground }, { 4, 2, true })
  end,
}

both_ways("a rider that jumps is no longer carried", ways.OPEN, function(t, scene)
  scene:spawn("platform", 1, 1, { w = 5, vx = 7.5 })
  local rider = scene:spawn("faller", 4, 2)
  t:step(8)
  rider.velocity.y = 10
  t:step(8)
  t:equal(scene:at(rider)[1], 5)
end)

both_ways("a wall scrapes a rider off", ways.WALL, function(t, scene)
  scene:spawn("platform", 5, 1, { w = 3, vx = 7.5 })
  local rider = scene:spawn("faller", 6, 2)
  t:step(16)
  t:equal({ scene:at(rider), scene:stopped(rider) }, { { 7, 2 }, "ahead below" })
  t:wait(1)
  t:equal(scene:at(rider), { 7, 0 })
end)

both_ways("a platform that sinks into the floor leaves its rider", ways.FLOOR, function(t, scene)
  scene:spawn("platform", 1, 1, { w = 3, vy = -3.75 })
  local rider = scene:spawn("faller", 2, 2)
  t:wait(1)
  t:equal(scene:at(rider), { 2, 1 })
end)

both_ways("of two floors alike, the one at rest holds a rider", ways.OPEN, function(t, scene)
  scene:spawn("platform", 1, 1, { w = 6, vx = 7.5 })
  scene:spawn("wall", 1, 1, { w = 6 })
  local rider = scene:spawn("faller", 4, 2)
  t:step(8)
  t:equal(scene:at(rider), { 4, 2 })
end)

every_way("a platform pushes a body, which gains no speed", ways.OPEN, function(t, scene)
  local platform, box = scene:spawn("platform", 1, 2, { vx = 15 }), scene:spawn("box", 3, 2)
  t:step(16)
  t:equal({ scene:at(platform), scene:at(box) }, { { 5, 2 }, { 6, 2 } })
  t:equal({ scene:velocity(box), scene:stopped(box) }, { { 0, 0 }, "behind" })
  t:equal(log.met(box), { platform })
end)

every_way("a fast platform sweeps up a row of bodies", ways.OPEN, function(t, scene)
  scene:spawn("platform", 0, 2, { vx = 420 })
  local far, near = scene:spawn("crate", 8.5, 2), scene:spawn("crate", 2, 2)
  local middle = scene:spawn("crate", 5, 2)
  t:step()
  t:equal({ scene:at(near), scene:at(middle), scene:at(far) }, { { 8, 2 }, { 9, 2 }, { 10, 2 } })
end)

every_way("a platform never pushes a body into tiles", ways.WALL, function(t, scene)
  scene:spawn("platform", 5, 2, { vx = 90 })
  local box = scene:spawn("box", 6.5, 2)
  t:step()
  t:equal({ scene:at(box), scene:stopped(box) }, { { 7, 2 }, "ahead behind" })
end)

every_way("a body crushed against a solid touches both", ways.OPEN, function(t, scene)
  local platform, wall = scene:spawn("platform", 5, 2, { vx = 90 }), scene:spawn("wall", 8, 2)
  local box = scene:spawn("box", 6.5, 2)
  t:step()
  t:equal({ scene:at(box), scene:stopped(box) }, { { 7, 2 }, "ahead behind" })
  t:equal(log.met(box), { platform, wall })
end)

every_way("a solid body doesn't push another", ways.OPEN, function(t, scene)
  local a, b = scene:spawn("crate", 1, 2), scene:spawn("crate", 4, 2)
  scene:drive(t, a, 15, 20)
  t:equal({ scene:at(a), scene:at(b) }, { { 3, 2 }, { 4, 2 } })
end)
