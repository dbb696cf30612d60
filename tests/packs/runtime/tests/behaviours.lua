-- The built-in components that act by themselves.

local journal = require "journal"
local room = require "room"

for direction, sign in pairs { left = -1, right = 1 } do
  local opposite = sign < 0 and "right" or "left"

  scenario("a controller runs " .. direction .. ", faces that way and stops")(room(function(t)
    local hero = world.spawn("hero", 5.5, 1, { facing = { direction = opposite } })
    t:hold(direction, 16 / 60)
    t:step(5)
    t:equal({ hero.position.x, hero.facing.direction }, { 5.5 + 2 * sign, direction })
  end))

  scenario("a walker facing " .. direction .. " turns at the wall")(room(function(t)
    local patrol = world.spawn("patrol", 5.5, 1, { facing = { direction = direction } })
    t:step(37)
    t:equal({ patrol.position.x, patrol.facing.direction }, { 5.5 + 4.5 * sign, direction })
    t:step(8)
    t:equal({ patrol.position.x, patrol.facing.direction }, { 5.5 + 3.5 * sign, opposite })
  end))

  scenario("a spawner facing " .. direction .. " emits on that side")(room(function(t)
    world.spawn("cannon", 5, 2, { facing = { direction = direction } })
    t:step(30)
    local shot = world.find("pebble")[1]
    t:equal({ shot.position.x, shot.position.y }, { 5.75 + 1.5 * sign, 2.25 })
    t:equal({ shot.velocity.x, shot.velocity.y }, { 15 * sign, 0 })
  end))
end

scenario "left and right together cancel out" (room(function(t)
  local hero = world.spawn("hero", 5, 1)
  t:down("left")
  t:hold("right", 0.2)
  t:equal(hero.position.x, 5)
end))

scenario "a controller jumps from the ground, and says so for one tick" (room(function(t)
  local hero = world.spawn("hero", 5, 1)
  t:step()
  t:press("jump")
  t:equal({ hero.controller.jumped, hero.velocity.y }, { true, 12 })
  t:step()
  t:equal({ hero.controller.jumped, hero.velocity.y }, { false, 11.5 })
  t:press("jump")
  t:equal({ hero.controller.jumped, hero.velocity.y }, { false, 11 })
end))

scenario "holding jump doesn't jump again on landing" (room(function(t)
  local hero = world.spawn("hero", 5, 1)
  t:step()
  t:hold("jump", 1)
  t:equal({ hero.position.y, hero.body.on_ground }, { 1, true })
end))

scenario "two solid walkers that meet both turn" (room(function(t)
  local a = world.spawn("patrol", 3, 1, { solid = {} })
  local b = world.spawn("patrol", 8, 1, { solid = {}, facing = { direction = "left" } })
  t:step(25)
  t:equal({ a.position.x, b.position.x }, { 4, 7 })
end))

scenario "gravity is the game's, times the scale" (room(function(t)
  local crate = world.spawn("crate", 5, 3, { gravity = { scale = -0.5 } })
  t:step(4)
  t:equal(crate.velocity.y, 1)
end))

for _, period in ipairs { 0.1, 0.5, 0.125 } do
  scenario("a spawner of period " .. period .. " keeps time")(room(function(t)
    world.spawn("cannon", 5, 2, { spawner = { period = period } })
    local per_120_ticks = math.floor(2 / period + 0.5)
    for tick = 1, 600 do
      t:step()
      t:equal(world.count("pebble"), tick * per_120_ticks // 120)
    end
  end))
end

scenario "a lifetime destroys on the tick that it runs out" (room(function(t)
  local e = world.spawn("dot", 0, 0, { lifetime = { seconds = 0.7 }, watched = {} })
  t:step(41)
  t:ok(world.alive(e))
  t:step()
  t:equal({ world.alive(e), journal.take() }, { false, "+it -it" })
end))
