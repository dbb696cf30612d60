-- When collision rules are called, and with what.

local log = require "log"
local ways = require "ways"

local every_way, both_ways = ways.using(function(name, body)
  scenario(name)(body)
end)

every_way("a rule enters once, stays, and exits once", ways.OPEN, function(t, scene)
  local ghost = scene:spawn("ghost", 1, 2, { vx = 30 })
  scene:spawn("zone", 2.25, 2)
  t:step(10)
  t:equal(log.phases(ghost), { "enter", "stay", "stay", "stay", "exit" })
end)

every_way("passing through in one tick enters, and exits in the next", ways.OPEN, function(t, scene)
  local ghost = scene:spawn("ghost", 1, 2, { vx = 240 })
  scene:spawn("zone", 3, 2)
  t:step()
  t:equal(log.phases(ghost), { "enter" })
  t:step()
  t:equal(log.phases(ghost), { "enter", "exit" })
end)

every_way("a contact with a solid lasts while the body presses", ways.OPEN, function(t, scene)
  local box = scene:spawn("box", 1, 2)
  scene:spawn("wall", 2, 2)
  scene:drive(t, box, 5, 3)
  t:step(3)
  t:equal(log.phases(box), { "enter", "stay", "stay", "exit" })
end)

every_way("a contact lasts across a reload", ways.WALL, function(t, scene)
  local box = scene:spawn("box", 7, 2)
  scene:spawn("zone", 7, 2)
  scene:drive(t, box, 5, 1)
  t:reload()
  scene:drive(t, box, 5, 1)
  t:equal(log.phases(box), { "enter", "enter", "stay", "stay" })
end)

for _, other in ipairs { "zone", "wall" } do
  every_way("a " .. other .. "'s normal points toward who", ways.OPEN, function(t, scene)
    local box = scene:spawn("box", 1, 2, { vx = 150, vy = 15 })
    scene:spawn(other, 4, 1, { h = 3 })
    t:step()
    local contact = log.list(box, "contact")[1]
    t:equal(scene:normal(contact), { -1, 0 })
    t:equal(scene:vector(contact.velocity_x, contact.velocity_y), { 150, 15 })
  end)
end

every_way("each of a pair gets its own normal and velocity", ways.OPEN, function(t, scene)
  local a, b = scene:spawn("crate", 1, 2, { vx = 90 }), scene:spawn("crate", 3, 2, { vx = -30 })
  t:step()
  local first, second = log.list(a, "contact")[1], log.list(b, "contact")[1]
  t:equal({ scene:normal(first), scene:normal(second) }, { { -1, 0 }, { 1, 0 } })
  t:equal(scene:vector(first.velocity_x, first.velocity_y), { 90, 0 })
  t:equal(scene:vector(second.velocity_x, second.velocity_y), { -30, 0 })
  t:equal({ scene:velocity(a), scene:velocity(b) }, { { 0, 0 }, { 0, 0 } })
end)

every_way("things are met in the order that they lie on the path", ways.OPEN, function(t, scene)
  local far, near = scene:spawn("zone", 7, 2), scene:spawn("zone", 3, 2)
  local ghost, middle = scene:spawn("ghost", 1, 2, { vx = 540 }), scene:spawn("zone", 5, 2)
  t:step()
  t:equal(log.met(ghost), { near, middle, far })
end)

every_way("a tile rule fires for each cell that stopped a body", ways.WALL, function(t, scene)
  local box = scene:spawn("box", 1, 2.5, { vx = 600 })
  t:step()
  t:equal(log.met(box), { scene:cell("rock", 8, 2), scene:cell("rock", 8, 3) })
  for _, contact in ipairs(log.list(box, "contact")) do
    t:equal(scene:normal(contact), { -1, 0 })
    t:equal(scene:vector(contact.velocity_x, contact.velocity_y), { 600, 0 })
  end
end)

every_way("a tile rule needs no body, and skips soft tiles", "..v.#..#....", function(t, scene)
  local ghost = scene:spawn("ghost", 0, 0, { vx = 600 })
  t:step()
  t:equal(log.met(ghost), { scene:cell("rock", 4, 0), scene:cell("rock", 7, 0) })
end)

both_ways("a tile rule exits each cell that a walker leaves", ways.FLOOR, function(t, scene)
  local box = scene:spawn("faller", 1, 1, { vx = 30 })
  t:step(3)
  t:equal(log.met(box), { scene:cell("rock", 1, 0), scene:cell("rock", 2, 0) })
  t:equal(log.list(box, "other", "exit"), { scene:cell("rock", 1, 0) })
end)

for _, mover in ipairs { "ghost", "box" } do
  every_way("an edge rule names the edge that a " .. mover .. " met", ways.OPEN, function(t, scene)
    local e = scene:spawn(mover, 9, 2, { vx = 6000 })
    t:step()
    t:equal(log.met(e), { scene:edge() })
    t:equal(scene:normal(log.list(e, "contact")[1]), { -1, 0 })
  end)
end

every_way("destruction fires no on_exit", ways.OPEN, function(t, scene)
  local ghost, zone = scene:spawn("ghost", 2, 2), scene:spawn("zone", 2.5, 2)
  t:step()
  world.destroy(zone)
  t:step(2)
  t:equal(log.phases(ghost), { "enter" })
end)

every_way("a newcomer in a dead thing's place is entered afresh", ways.OPEN, function(t, scene)
  local ghost, zone = scene:spawn("ghost", 2, 2), scene:spawn("zone", 2.5, 2)
  t:step()
  world.destroy(zone)
  local newcomer = scene:spawn("zone", 2.5, 2)
  t:step()
  t:equal(log.phases(ghost), { "enter", "enter" })
  t:equal(log.met(ghost)[2], newcomer)
end)

---Runs a runner into some posts, and gives the rules that were called.
local function race(t, scene, runner, posts)
  local e = scene:spawn("ghost", 1, 2, { vx = 480 })
  e.runner = runner
  for i = 1, posts or 1 do
    scene:spawn("zone", 1 + 2 * i, 2).post = {}
  end
  t:step()
  return e.runner.trail
end

both_ways("rules run in load order, bent by before and after", ways.OPEN, function(t, scene)
  t:equal(race(t, scene, {}), "first second reverse last ")
end)

both_ways("returning true skips the later rules in both directions", ways.OPEN, function(t, scene)
  t:equal(race(t, scene, { claims = "second" }), "first second ")
end)

both_ways("returning true leaves other pairs alone", ways.OPEN, function(t, scene)
  t:equal(race(t, scene, { claims = "reverse" }, 2), "first first second second reverse reverse ")
end)

both_ways("what a rule destroys gets no further callback", ways.OPEN, function(t, scene)
  t:equal(race(t, scene, { destroys = "first" }), "first ")
end)

both_ways("returning true holds for one tick only", ways.OPEN, function(t, scene)
  local e, post = scene:spawn("ghost", 2, 2), scene:spawn("zone", 2, 2)
  e.runner, e.enemy, post.post, post.shiny = { claims = "first" }, {}, {}, {}
  t:step(2)
  t:equal(e.runner.trail, "first still ")
end)

both_ways("a rule with lists needs every component on both sides", ways.OPEN, function(t, scene)
  local e, zone = scene:spawn("ghost", 2, 2), scene:spawn("zone", 2, 2)
  e.runner, zone.shiny = {}, {}
  t:step()
  e.enemy, zone.shiny = {}, nil
  t:step()
  t:equal(e.runner.trail, "")
  zone.shiny = {}
  t:step()
  t:equal(e.runner.trail, "both ")
end)
