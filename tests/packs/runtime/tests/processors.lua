-- The order of a tick, what a processor visits, and pausing.

local journal = require "journal"
local room = require "room"

scenario "processors run just before physics unless they say otherwise" {
  map = "",
  run = function(t)
    world.spawn("crate", 0, 0, { tracer = {} })
    t:step()
    t:equal(journal.take(), "needed0 early0 plain1 eager1 second1 late2 last2")
  end,
}

scenario "each runs once a tick with dt, and honours without" (room(function(t)
  local e = world.spawn("dot", 0, 0, { clock = {} })
  t:step(3)
  e.frozen = {}
  t:step(3)
  t:equal({ e.clock.ticks, e.clock.seconds, world.tick() }, { 3, 1 / 60, 6 })
end))

scenario "what a processor spawns is first visited on the next tick" (room(function(t)
  world.spawn("dot", 0, 0, { breeder = {} })
  t:step(2)
  local visits = {}
  for i, e in ipairs(world.query("breeder")) do
    visits[i] = e.breeder.visits
  end
  t:equal(visits, { 2, 1, 0, 0 })
end))

for fate, kills in pairs { destroyed = true, ["stripped of its component"] = false } do
  scenario("an entity " .. fate .. " before its turn is not visited")(room(function(t)
    local a, b = world.spawn("dot", 0, 0), world.spawn("dot", 0, 0)
    a.duelist, b.duelist = { rival = b, kills = kills }, { rival = a, kills = kills }
    t:step()
    t:equal(journal.take(), "struck")
  end))
end

scenario "run is called once a tick, however many entities there are" (room(function(t)
  world.root.clock = {}
  world.spawn("dot", 0, 0, { clock = {} })
  t:step(5)
  t:equal(world.root.clock.always, 5)
end))

scenario "a pause stops physics and all processors but while_paused ones" (room(function(t)
  local crate = world.spawn("crate", 3, 4, { velocity = { x = 1 }, lifetime = { seconds = 0.05 } })
  local root = world.root
  root.clock = {}
  world.pause(true)
  t:step(5)
  t:reload()
  t:step(5)
  t:equal({ crate.position.x, crate.velocity.y }, { 3, 0 })
  t:equal({ root.clock.ticks, root.clock.always }, { 0, 10 })
  world.pause(false)
  t:step()
  t:equal({ root.clock.ticks, crate.position.x > 3 }, { 1, true })
end))
