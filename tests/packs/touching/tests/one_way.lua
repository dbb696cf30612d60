-- One-way tiles and one-way solids, which behave alike.

local ways = require "ways"

local _, both_ways = ways.using(function(name, body)
  scenario(name)(body)
end)

local LEDGE = [[
  ............
  ............
  ............
  ....---.....
  ............
  ############
]]

local function on_ledges(name, run)
  both_ways(name:format("a one-way tile"), LEDGE, run)
  both_ways(name:format("a one-way solid"), ways.FLOOR, function(t, scene)
    scene:spawn("shelf", 4, 2, { w = 3 })
    run(t, scene)
  end)
end

on_ledges("%s stops a body from above at any speed", function(t, scene)
  local box = scene:spawn("box", 4.5, 4.7, { vy = -1e9 })
  t:step()
  t:equal({ scene:at(box), scene:stopped(box) }, { { 4.5, 3 }, "below" })
end)

on_ledges("%s lets a body jump through and land on it", function(t, scene)
  local box = scene:spawn("faller", 5, 1, { vy = 13 })
  t:wait(1)
  t:equal({ scene:at(box), scene:stopped(box) }, { { 5, 3 }, "below" })
end)

on_ledges("%s doesn't lift a body that jumps only part way through", function(t, scene)
  local box = scene:spawn("faller", 5, 1, { vy = 10.5 })
  t:wait(1)
  t:equal(scene:at(box), { 5, 1 })
end)

on_ledges("%s lets a body through from the side", function(t, scene)
  local box = scene:spawn("box", 1, 2.25, { vx = 15 })
  t:step(32)
  t:equal(scene:at(box), { 9, 2.25 })
end)

on_ledges("%s holds a walker until it has passed the end", function(t, scene)
  local box = scene:spawn("faller", 4, 3, { vx = 7.5 })
  t:step(24)
  t:equal({ scene:at(box), scene:stopped(box) }, { { 7, 3 }, "below" })
  t:step()
  t:ok(scene:at(box)[2] < 3)
end)
