-- Spawning, finding and destroying, and the callbacks of components.

local journal = require "journal"
local room = require "room"

local function watched(name, more)
  local overrides = more or {}
  overrides.watched = { name = name }
  return world.spawn("dot", 0, 0, overrides)
end

scenario "overrides change, add and remove components of one spawn"(room(function(t)
  local e = world.spawn("wolf", 2, 3, { size = { w = 5 }, score = {}, walker = false })
  t:equal({ e.position.x, e.position.y, e.size.w, e.size.h, e.score.points }, { 2, 3, 5, 1, 0 })
  t:equal(e.walker, nil)
  t:equal(world.spawn("wolf", 0, 0).size.w, 2)
end))

scenario "an override assigns a table field whole"(room(function(t)
  local e = world.spawn("wolf", 2, 3, { pockets = { items = { gold = 1 } } })
  t:equal(e.pockets.items, { gold = 1 })
end))

scenario "assigning a component adds it, updates it or removes it"(room(function(t)
  local e = world.spawn("dot", 0, 0)
  e.vitals = { health = 1 }
  e.vitals = { armour = 2 }
  t:equal({ e.vitals.health, e.vitals.armour }, { 1, 2 })
  e.vitals = nil
  t:equal(e.vitals, nil)
  e.vitals = {}
  t:equal(e.vitals.health, 10)
end))

scenario "destroying twice is harmless, and reading the dead is an error"(room(function(t)
  local e = world.spawn("dot", 0, 0)
  world.destroy(e)
  local heir = world.spawn("dot", 0, 0)
  world.destroy(e)
  t:equal({ world.alive(e), world.alive(heir) }, { false, true })
  t:fails(function()
    return e.position
  end, "destroyed")
end))

scenario "find and count go by exactly the assemblage"(room(function(t)
  local a, b = world.spawn("wolf", 0, 0), world.spawn("wolf", 0, 0)
  world.spawn("cub", 0, 0)
  a.size = nil
  t:equal({ world.find("wolf"), world.count("wolf"), world.count("beast") }, { { a, b }, 2, 0 })
  t:reload()
  t:equal({ world.find("wolf"), world.assemblage(a) }, { { a, b }, "wolf" })
  world.destroy(a)
  t:equal({ world.find("wolf"), world.count("wolf") }, { { b }, 1 })
end))

scenario "query lists the entities that have every component"(room(function(t)
  local wolf, cub = world.spawn("wolf", 0, 0), world.spawn("cub", 0, 0)
  world.spawn("spirit", 0, 0)
  t:equal(world.query("vitals"), { wolf, cub })
  t:equal(world.query("vitals", "walker"), { wolf })
end))

scenario "overlapping leaves out what only shares an edge"(room(function(t)
  local inside = world.spawn("pebble", 2.75, 2.75)
  world.spawn("pebble", 3, 2)
  world.spawn("pebble", 1.5, 1.5)
  t:equal(world.overlapping(2, 2, 1, 1), { inside })
end))

scenario "overlapping gives only those with the components that it names"(room(function(t)
  local plain, marked = world.spawn("pebble", 2, 2), world.spawn("pebble", 2, 2)
  marked.vitals = {}
  world.spawn("pebble", 5, 2).vitals = {}
  t:equal(world.overlapping(2, 2, 1, 1, "size"), { plain, marked })
  t:equal(world.overlapping(2, 2, 1, 1, "size", "vitals"), { marked })
  t:equal(pcall(world.overlapping, 2, 2, 1, 1, "vital"), false)
end))

scenario "overlapping stays right however often it is asked, as things move"(room(function(t)
  for i = 1, 400 do
    world.spawn("pebble", i % 20, i // 20, { velocity = { x = i % 7 * 60 }, vitals = {} })
  end
  world.root.searcher = { rounds = 500 }
  t:step(2)
  t:equal(journal.take(), "0/true 0/true")
end))

scenario "on_add runs once, with the values given"(room(function(t)
  local e = world.spawn("dot", 0, 0)
  watched("spawned")
  e.watched = { name = "added" }
  e.watched = { name = "updated" }
  t:equal(journal.take(), "+spawned +added")
end))

scenario "on_add runs once for a component that an earlier on_add replaced"(room(function(t)
  watched("old", { meddler = { renews = true } })
  t:equal(journal.take(), "+new")
end))

scenario "a component that goes before its on_add gets no on_remove"(room(function(t)
  local e = watched("brief", { meddler = {} })
  t:equal({ journal.take(), world.alive(e) }, { "", false })
end))

scenario "on_remove can read the component, on removal and destruction"(room(function(t)
  local a, b = watched("a"), watched("b")
  a.watched = nil
  a.watched = nil
  world.destroy(a)
  world.destroy(b)
  t:equal(journal.take(), "+a +b -a -b")
end))

scenario "two whose on_remove destroy each other each go once"(room(function(t)
  local a, b = watched("a"), watched("b")
  a.watched.partner, b.watched.partner = b, a
  world.destroy(a)
  t:equal({ journal.take(), world.count("dot") }, { "+a +b -a -b", 0 })
end))

scenario "an on_remove may destroy its own entity"(room(function(t)
  local e = watched("a")
  e.watched.partner = e
  e.watched = nil
  t:equal({ journal.take(), world.alive(e) }, { "+a -a", false })
end))

scenario "a reload calls neither on_add nor on_remove"(room(function(t)
  watched("a")
  t:reload()
  t:equal(journal.take(), "+a")
end))
