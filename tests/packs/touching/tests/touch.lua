-- What counts as touching.

local log = require "log"
local ways = require "ways"

local every_way = ways.using(function(name, body)
  scenario(name)(body)
end)

every_way("boxes that overlap touch", ways.OPEN, function(t, scene)
  local ghost, zone = scene:spawn("ghost", 2, 2), scene:spawn("zone", 2.999, 2)
  t:step()
  t:equal(log.met(ghost), { zone })
end)

every_way("a box wholly inside another touches it", ways.OPEN, function(t, scene)
  local ghost, zone = scene:spawn("ghost", 2, 2), scene:spawn("zone", 1, 1, { w = 4, h = 4 })
  t:step()
  t:equal(log.met(ghost), { zone })
end)

for _, mover in ipairs { "ghost", "box" } do
  every_way("a " .. mover .. " touches what it passes through", ways.OPEN, function(t, scene)
    local e = scene:spawn(mover, 1, 2, { w = 0.1, h = 0.1, vx = 600 })
    local zone = scene:spawn("zone", 5, 2, { w = 0.01 })
    t:step()
    t:equal(log.met(e), { zone })
    scene:near(t, e, 11, 2)
  end)

  every_way("a " .. mover .. " sliding along an edge touches nothing", ways.OPEN, function(t, scene)
    local e = scene:spawn(mover, 1, 2.1, { h = 0.7, vx = 6 })
    scene:spawn("zone", 3, 2.8)
    scene:spawn("wall", 5, 1.3, { h = 0.8 })
    t:wait(1)
    t:equal(log.phases(e), {})
    scene:near(t, e, 7, 2.1, 1e-5)
  end)
end

every_way("two that swap places in one tick touch", ways.OPEN, function(t, scene)
  local ghost = scene:spawn("ghost", 1, 2, { vx = 480 })
  local other = scene:spawn("platform", 9, 2, { vx = -480 })
  t:step()
  t:equal(log.met(ghost), { other })
end)

every_way("two that cross one spot at different moments don't touch", ways.OPEN, function(t, scene)
  local ghost = scene:spawn("ghost", 1, 4, { vx = 480 })
  scene:spawn("platform", 2.5, 0, { vy = 270 })
  t:step()
  t:equal(log.phases(ghost), {})
end)

every_way("a follower that keeps its distance doesn't touch", ways.OPEN, function(t, scene)
  local ghost = scene:spawn("ghost", 1, 2, { vx = 300 })
  scene:spawn("platform", 2, 2, { vx = 300 })
  t:step()
  t:equal(log.phases(ghost), {})
end)

every_way("a body touches what stopped it", ways.OPEN, function(t, scene)
  local box, wall = scene:spawn("box", 1, 2, { vx = 600 }), scene:spawn("wall", 5, 2)
  t:step()
  t:equal(log.met(box), { wall })
end)

every_way("a body doesn't touch what lies beyond what stopped it", ways.WALL, function(t, scene)
  local box, wall = scene:spawn("box", 1, 2, { vx = 6000 }), scene:spawn("wall", 3, 2)
  scene:spawn("zone", 4.5, 2)
  scene:spawn("wall", 6, 2)
  t:step()
  t:equal(log.met(box), { wall })
end)

every_way("sharing an edge is not touching", ways.WALL, function(t, scene)
  local box, in_corner = scene:spawn("box", 7.3, 2, { w = 0.7 }), scene:spawn("box", 11, 0)
  scene:spawn("zone", 7.1, 2, { w = 0.2 })
  scene:spawn("wall", 7, 3)
  t:step(2)
  t:equal(log.phases(box), {})
  t:equal(scene:stopped(box), "")
  t:equal(log.phases(in_corner), {})
end)

every_way("sharing a corner is not touching", ways.OPEN, function(t, scene)
  local ghost = scene:spawn("ghost", 2.1, 2.1, { w = 0.7, h = 0.7 })
  scene:spawn("zone", 2.8, 2.8)
  scene:spawn("wall", 2.8, 1.1)
  t:step(2)
  t:equal(log.phases(ghost), {})
end)

every_way("grazing a corner in flight is not touching", ways.OPEN, function(t, scene)
  local ghost = scene:spawn("ghost", 1, 0, { vx = 240, vy = 240 })
  scene:spawn("zone", 4, 1)
  t:step()
  t:equal(log.phases(ghost), {})
end)
