-- How bodies are stopped, and what does not stop them.

local log = require "log"
local ways = require "ways"

local every_way, both_ways = ways.using(function(name, body)
  scenario(name)(body)
end)

every_way("a body rests exactly against a tile", ways.WALL, function(t, scene)
  local box = scene:spawn("box", 1.37, 2.5, { w = 0.75 })
  scene:drive(t, box, 23, 30)
  t:equal(scene:at(box), { 7.25, 2.5 })
  t:equal(scene:stopped(box), "ahead")
end)

every_way("a body rests exactly against a solid", ways.OPEN, function(t, scene)
  local box = scene:spawn("box", 1.37, 2.5, { w = 0.75 })
  scene:spawn("wall", 6.125, 2)
  scene:drive(t, box, 23, 30)
  t:equal(scene:at(box), { 5.375, 2.5 })
  t:equal(scene:stopped(box), "ahead")
end)

every_way("a body rests exactly against the world's edge", ways.OPEN, function(t, scene)
  local box = scene:spawn("box", 1.37, 2.5, { w = 0.75 })
  scene:drive(t, box, 37, 30)
  t:equal(scene:at(box), { 11.25, 2.5 })
  t:equal(scene:stopped(box), "ahead")
end)

every_way("a body of an awkward size neither sinks in nor shakes", ways.WALL, function(t, scene)
  local box = scene:spawn("box", 7, 2, { w = 0.7 })
  scene:drive(t, box, 9, 5)
  local rest = scene:at(box)
  scene:near(t, box, 7.3, 2)
  for _ = 1, 50 do
    scene:drive(t, box, 9, 1)
    t:equal({ scene:at(box), scene:stopped(box) }, { rest, "ahead" })
  end
end)

every_way("a blocked axis loses its velocity and the other keeps it", ways.WALL, function(t, scene)
  local box = scene:spawn("box", 6.5, 1, { vx = 60, vy = 15 })
  t:step(2)
  t:equal(scene:velocity(box), { 0, 15 })
  t:equal(scene:at(box), { 7, 1.5 })
end)

for _, speed in ipairs { 1e3, 1e9, 1e300 } do
  local name = ("nothing tunnels at %g tiles a second"):format(speed)
  every_way(name, ways.WALL, function(t, scene)
    local speck = { w = 1 / 64, h = 1 / 64, vx = speed }
    local at_tile, at_solid = scene:spawn("box", 1, 1, speck), scene:spawn("box", 1, 3, speck)
    local at_edge = scene:spawn("box", 10, 1, speck)
    scene:spawn("wall", 5, 3, { w = 1 / 512 })
    t:step()
    t:equal(scene:at(at_tile), { 8 - 1 / 64, 1 })
    t:equal(scene:at(at_solid), { 5 - 1 / 64, 3 })
    t:equal(scene:at(at_edge), { 12 - 1 / 64, 1 })
  end)
end

every_way("two fast bodies meet in the middle", ways.OPEN, function(t, scene)
  local a, b = scene:spawn("crate", 1, 2, { vx = 6e4 }), scene:spawn("crate", 10, 2, { vx = -6e4 })
  t:step()
  t:equal({ scene:at(a), scene:at(b) }, { { 5, 2 }, { 6, 2 } })
  t:equal({ scene:stopped(a), scene:stopped(b) }, { "ahead", "behind" })
end)

every_way("a body reaches one that was stopped on its way to it", ways.OPEN, function(t, scene)
  local held = scene:spawn("crate", 1, 2, { h = 2, vx = 480 })
  local free = scene:spawn("crate", 8, 2, { vx = -360 })
  scene:spawn("wall", 3, 3)
  t:step()
  t:equal({ scene:at(held), scene:at(free) }, { { 2, 2 }, { 3, 2 } })
  t:equal(scene:stopped(free), "behind")
end)

every_way("a queue of bodies keeps its pace", ways.OPEN, function(t, scene)
  local queue = {}
  for i, x in ipairs { 2, 0, 3, 1 } do
    queue[i] = scene:spawn("crate", x, 2, { vx = 15 })
  end
  t:step(8)
  for i, x in ipairs { 4, 2, 5, 3 } do
    t:equal({ scene:at(queue[i]), scene:stopped(queue[i]) }, { { x, 2 }, "" })
  end
end)

every_way("nothing snags on the seam between two tiles", ways.FLOOR, function(t, scene)
  local box = scene:spawn("box", 0.3, 1, { w = 0.7, h = 0.9 })
  for _ = 1, 90 do
    scene:throw(box, 6, -5)
    t:step()
    t:equal(scene:stopped(box), "below")
  end
  scene:near(t, box, 9.3, 1, 1e-5)
end)

every_way("nothing snags on the seam between two solids", ways.OPEN, function(t, scene)
  for x = 0, 11 do
    local h = 0.1 * (x % 7 + 1)
    scene:spawn("wall", x, 1.3 - h, { h = h })
  end
  local box = scene:spawn("box", 0.3, 1.3, { w = 0.7, h = 0.9 })
  for _ = 1, 90 do
    scene:throw(box, 6, -5)
    t:step()
    t:equal(scene:stopped(box), "below")
  end
  scene:near(t, box, 9.3, 1.3, 1e-5)
end)

local TUNNEL = [[
  ....####....
  ....####....
  ............
  ....####....
  ....####....
]]

every_way("a body passes a gap in tiles of exactly its size", TUNNEL, function(t, scene)
  local box = scene:spawn("box", 1, 2, { vx = 15 })
  t:step(32)
  t:equal(scene:at(box), { 9, 2 })
  t:equal(log.phases(box), {})
end)

every_way("a body a little larger than a gap is stopped", TUNNEL, function(t, scene)
  local box = scene:spawn("box", 1, 2, { h = 1.0001, vx = 15 })
  t:step(32)
  t:equal(scene:at(box), { 3, 2 })
end)

every_way("a body passes a gap in solids of exactly its size", ways.OPEN, function(t, scene)
  scene:spawn("wall", 4, 1.1, { h = 0.6 })
  scene:spawn("wall", 4, 2.4)
  local box = scene:spawn("box", 1, 1.7, { h = 0.7, vx = 15 })
  t:step(32)
  scene:near(t, box, 9, 1.7)
end)

local VALLEY = [[
  ............
  ............
  #..........#
  ##.--..--.##
  ###......###
  ############
]]

both_ways("left and right are mirror images", VALLEY, function(t, scene)
  local shape = { w = 0.5, h = 0.75 }
  local a = scene:spawn("falling_crate", 3.25, 1, shape)
  local b = scene:spawn("falling_crate", 8.25, 1, shape)
  for tick = 0, 299 do
    if tick % 30 == 0 then
      local vx, vy = 3.75 * math.random(-4, 4), math.random(0, 14)
      scene:throw(a, vx, vy)
      scene:throw(b, -vx, vy)
    end
    t:step()
    t:equal(scene:at(b), { 11.5 - scene:at(a)[1], scene:at(a)[2] })
    t:equal({ b.body.on_left, b.body.on_right }, { a.body.on_right, a.body.on_left })
  end
  t:ok(#log.met(a) > 10, "they should have run into things")
end)

every_way("a body in a tile leaves by the nearest side at no speed", ways.WALL, function(t, scene)
  local box = scene:spawn("box", 7.25, 2)
  t:step(3)
  t:equal({ scene:at(box), scene:velocity(box) }, { { 7, 2 }, { 0, 0 } })
end)

every_way("a body in a solid leaves by the nearest side at no speed", ways.OPEN, function(t, scene)
  local box = scene:spawn("box", 4.5, 2)
  scene:spawn("wall", 4, 0, { w = 4, h = 6 })
  t:step(3)
  t:equal({ scene:at(box), scene:velocity(box) }, { { 3, 2 }, { 0, 0 } })
end)

every_way("a body outside the world is moved in at no speed", ways.OPEN, function(t, scene)
  local box = scene:spawn("box", 500, 2)
  t:step(3)
  t:equal({ scene:at(box), scene:velocity(box) }, { { 11, 2 }, { 0, 0 } })
end)

every_way("a body that is moved out keeps the speed that it had", ways.WALL, function(t, scene)
  local box = scene:spawn("box", 7.25, 1, { vy = 15 })
  t:step(4)
  t:equal({ scene:at(box), scene:velocity(box) }, { { 7, 2 }, { 0, 15 } })
end)

both_ways("a body midway through a wall leaves the way it came", ways.WALL, function(t, scene)
  local box = scene:spawn("box", 8.15, 2, { w = 0.7, vx = 1 })
  t:step()
  scene:near(t, box, 7.3, 2)
end)

local CAVE = [[
  ##########.#
  ############
  ############
  ############
  ############
  ############
]]

every_way("a buried body reaches a cave that is not in line with it", CAVE, function(t, scene)
  local box = scene:spawn("box", 1, 0)
  t:step()
  t:equal({ scene:at(box), scene:velocity(box) }, { { 10, 5 }, { 0, 0 } })
end)

every_way("two solid bodies in one place come apart at no speed", ways.OPEN, function(t, scene)
  local a, b = scene:spawn("crate", 4, 2), scene:spawn("crate", 4.75, 2)
  t:step(3)
  t:equal(scene:at(b)[1] - scene:at(a)[1], 1)
  t:equal({ scene:velocity(a), scene:velocity(b) }, { { 0, 0 }, { 0, 0 } })
end)

every_way("a solid with `stops` stops only bodies that have it", ways.OPEN, function(t, scene)
  local friend = scene:spawn("box", 1, 1, { vx = 480 })
  local enemy = scene:spawn("box", 1, 3, { vx = 480 })
  local inside = scene:spawn("box", 5.25, 5)
  local fence = scene:spawn("fence", 5, 0, { h = 6 })
  enemy.enemy = {}
  t:step()
  t:equal({ scene:at(friend), scene:at(enemy) }, { { 9, 1 }, { 4, 3 } })
  t:equal(scene:at(inside), { 5.25, 5 })
  t:equal({ log.met(friend), log.met(enemy) }, { { fence }, { fence } })
end)

every_way("nothing stops what has no body", ways.WALL, function(t, scene)
  local ghost = scene:spawn("ghost", 1, 2, { vx = 60 })
  scene:spawn("wall", 4, 2)
  t:step(20)
  t:equal(scene:at(ghost), { 21, 2 })
end)
