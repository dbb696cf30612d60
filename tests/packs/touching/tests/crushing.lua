-- Solids that leave a body no room.

local log = require "log"
local ways = require "ways"

local every_way, both_ways = ways.using(function(name, body)
  scenario(name)(body)
end)

-- The platform moves an eighth of a tile a tick, and has the box against x = 8 after 16 ticks.
local function press(scene)
  return scene:spawn("platform", 3, 1, { w = 2, h = 3, vx = 7.5 }), scene:spawn("box", 6, 2)
end

every_way("a crushed body stays at the wall as the solid passes", ways.WALL, function(t, scene)
  local _, box = press(scene)
  t:step(16)
  t:equal({ scene:at(box), box.body.crushed }, { { 7, 2 }, false })
  for _ = 1, 24 do
    t:step()
    t:equal({ scene:at(box), scene:stopped(box) }, { { 7, 2 }, "ahead behind" })
    t:ok(box.body.crushed)
  end
  t:step()
  t:equal({ scene:at(box), box.body.crushed }, { { 7, 2 }, false })
end)

every_way("a crushed body goes on touching both sides", ways.OPEN, function(t, scene)
  local platform, box = press(scene)
  local wall = scene:spawn("wall", 8, 2)
  t:step(18)
  box.log.entries = {}
  t:step()
  t:equal(log.list(box, "other", "stay"), { platform, wall })
end)

every_way("a crushed body can slide out sideways", ways.WALL, function(t, scene)
  local platform, box = press(scene)
  t:step(20)
  scene:throw(platform, 0, 0)
  scene:throw(box, -15, 15)
  t:step(9)
  t:equal({ scene:at(box), box.body.crushed }, { { 7, 4.25 }, false })
end)

every_way("a crushed body is pushed on when the wall gives way", ways.OPEN, function(t, scene)
  local _, box = press(scene)
  local wall = scene:spawn("wall", 8, 2)
  t:step(20)
  world.destroy(wall)
  t:step(4)
  t:equal({ scene:at(box), box.body.crushed }, { { 8, 2 }, false })
end)

every_way("two solids that meet crush a body where it is", ways.OPEN, function(t, scene)
  local _, box = press(scene)
  scene:spawn("platform", 8, 1, { w = 2, h = 3, vx = -7.5 })
  t:step(8)
  for _ = 1, 20 do
    t:step()
    t:equal({ scene:at(box), box.body.crushed }, { { 6, 2 }, true })
  end
end)

local CEILING = "############\n" .. ("............\n"):rep(5)

both_ways("a crushed body doesn't fall through the lift", CEILING, function(t, scene)
  local lift = scene:spawn("platform", 2, 2, { w = 3, vy = 7.5 })
  local rider = scene:spawn("faller", 3, 3)
  t:step(14)
  scene:throw(lift, 0, 0)
  t:wait(1)
  t:equal({ scene:at(rider), rider.body.crushed }, { { 3, 4 }, true })
  scene:throw(lift, 0, -7.5)
  t:step(14)
  t:equal({ scene:at(rider), rider.body.crushed }, { { 3, 3 }, false })
end)

both_ways("a one-way lift crushes nothing", CEILING, function(t, scene)
  scene:spawn("platform", 2, 2, { w = 3, vy = 7.5 }).solid.one_way = true
  local rider = scene:spawn("faller", 3, 3)
  for _ = 1, 60 do
    t:step()
    t:equal(rider.body.crushed, false)
  end
  t:equal(scene:at(rider), { 3, 0 })
end)

local CELL = [[
  ............
  ....###.....
  ....#.#.....
  ....###.....
  ............
]]

every_way("a solid that is put on a body doesn't send it through tiles", CELL, function(t, scene)
  local box, wall = scene:spawn("box", 5, 2), scene:spawn("wall", 5, 2)
  t:step(3)
  t:equal({ scene:at(box), box.body.crushed }, { { 5, 2 }, true })
  world.destroy(wall)
  t:step()
  t:equal(box.body.crushed, false)
end)

every_way("a body leaves a solid by a side that is not walled", ways.OPEN, function(t, scene)
  scene:spawn("wall", 4, 0, { w = 4, h = 6 })
  scene:spawn("wall", 8, 0, { w = 0.25, h = 6 })
  local box = scene:spawn("box", 7, 2)
  t:step()
  t:equal(scene:at(box), { 3, 2 })
end)

every_way("a body in the middle of a wall of solids gets out", ways.OPEN, function(t, scene)
  for x = 3, 6 do
    scene:spawn("wall", x, 0, { h = 6 })
  end
  local box = scene:spawn("box", 4, 2)
  t:step()
  t:equal({ scene:at(box), box.body.crushed }, { { 2, 2 }, false })
end)
