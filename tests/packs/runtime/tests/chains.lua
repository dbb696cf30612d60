-- on_add and on_remove that cause each other, to any depth.

local innermost = require "innermost"
local journal = require "journal"
local room = require "room"

local function watched(name)
  return world.spawn("dot", 0, 0, { watched = { name = name } })
end

local function at_depth(levels, run)
  innermost.run = run
  world.spawn("dot", 0, 0, { nest = { levels = levels } })
  return journal.take()
end

scenario "a rope of 100,000 links is made and cut by its callbacks"(room(function(t)
  world.root.score.points = 0
  local first = world.spawn("dot", 0, 0, { link = { left = 99999 } })
  t:equal({ world.count("dot"), world.root.score.points }, { 100000, 100000 })
  t:step() -- starts the time limit afresh
  world.destroy(first)
  t:equal({ world.count("dot"), world.root.score.points }, { 0, 0 })
end))

scenario "so is one whose callbacks add and remove components"(room(function(t)
  world.root.score.points = 0
  local first = world.spawn("dot", 0, 0, { link = { left = 999, unravels = true } })
  t:equal({ #world.query("link"), world.root.score.points }, { 1000, 1000 })
  first.link = nil
  t:equal({ world.count("dot"), #world.query("link"), world.root.score.points }, { 1000, 0, 0 })
end))

scenario "callbacks nest 20 deep, and then wait for the one that caused them"(room(function(t)
  local function spawn_and_destroy()
    world.destroy(watched("a"))
    journal.note("returns")
  end
  t:equal(at_depth(19, spawn_and_destroy), "+a -a returns")
  t:equal(at_depth(20, spawn_and_destroy), "returns +a -a")
  t:equal(at_depth(500, spawn_and_destroy), "returns +a -a")
  t:equal(#world.query("watched"), 0)
end))

scenario "those that wait keep their order, and each runs once"(room(function(t)
  for _, levels in ipairs { 1, 30 } do
    local kept, a, b = watched("old"), watched("a"), watched("b")
    a.watched.partner, b.watched.partner = b, a
    journal.take()
    local told = at_depth(levels, function()
      kept.watched = nil
      kept.watched = nil
      kept.watched = {}
      kept.watched = { partner = kept }
      world.destroy(a)
      world.destroy(a)
    end)
    t:equal(told, "-old +it -a -b")
    t:equal({ kept.watched.partner, world.alive(a), world.alive(b) }, { kept, false, false })
  end
end))
