-- World files, tiles, loading another world, and the state hash.

local journal = require "journal"
local room = require "room"

local function meadow(run)
  return { world = "meadow", run = run }
end

scenario "a map is laid from its origin, in two layers"(meadow(function(t)
  t:equal({ world.tile(-5, -2), world.tile(4.5, -1.5) }, { "rock", "rock" })
  t:equal({ world.tile(-5, -1, "back"), world.tile(-4, -2, "back") }, { "moss", "moss" })
  t:equal({ world.tile(-5, -1), world.tile(-5, -2, "back"), world.tile(5, -2) }, {})
end))

scenario "a spawn stands centred on its cell's floor"(meadow(function(t)
  local pebble = world.find("pebble")[1]
  t:equal({ pebble.position.x, pebble.position.y, journal.take() }, { -2.75, -1, "+pebble" })
end))

scenario "listed entities take overrides, or are components alone"(meadow(function(t)
  local wolf, alone = world.find("wolf")[1], world.query("sample")[1]
  t:equal({ wolf.position.x, wolf.vitals.health, wolf.vitals.armour }, { 1, 4, 3 })
  t:equal({ alone.position.x, alone.position.y, alone.sample.label }, { 0.5, 0.25, "alone" })
  t:equal(world.assemblage(alone), nil)
end))

scenario "only solid tiles in the front layer collide"(room(function(t)
  world.set_tile(2, 2, "rock")
  world.set_tile(4, 2, "rock", "back")
  world.set_tile(6, 2, "moss")
  local a, b, c = world.spawn("crate", 2, 4), world.spawn("crate", 4, 4), world.spawn("crate", 6, 4)
  t:wait(1)
  t:equal({ a.position.y, b.position.y, c.position.y }, { 3, 1, 1 })
  world.set_tile(2, 2, nil)
  t:wait(1)
  t:equal(a.position.y, 1)
end))

scenario "tiles on both sides of a chunk's border survive a reload" {
  origin = { -150, 0 },
  map = ("."):rep(250),
  run = function(t)
    local empty = world.hash()
    for _, x in ipairs { -150, -51, -50, 99 } do
      world.set_tile(x, 0, "rock")
      world.set_tile(x, 0, "moss", "back")
      t:ok(world.hash() ~= empty)
      t:reload()
      t:equal({ world.tile(x, 0), world.tile(x, 0, "back") }, { "rock", "moss" })
      world.set_tile(x, 0, nil)
      world.set_tile(x, 0, nil, "back")
      t:equal(world.hash(), empty)
    end
  end,
}

scenario "a tile outside the map, or an unknown one, cannot be set"(room(function(t)
  t:fails(function()
    world.set_tile(12, 0, "rock")
  end, "outside")
  t:fails(function()
    world.set_tile(1, 1, "rokc")
  end, 'did you mean "rock"')
end))

scenario "load changes the world when the tick ends"(meadow(function(t)
  local wolf = world.find("wolf")[1]
  world.load("cave")
  t:ok(world.alive(wolf))
  t:step()
  t:equal({ world.alive(wolf), world.count("wolf"), world.tile(-5, -2) }, { false, 0 })
  t:step()
  t:near(world.find("crate")[1].velocity.y, -0.1, 1e-12)
end))

scenario "load with no name restarts, even after a reload"(room(function(t)
  world.set_tile(0, 0, nil)
  world.spawn("dot", 0, 0)
  world.after(0.1, "ring", "stale")
  world.pause(true)
  t:reload()
  world.load()
  t:step()
  t:equal({ world.tile(0, 0), world.count("dot") }, { "rock", 0 })
  world.root.clock = {}
  t:wait(0.5)
  t:equal({ journal.take(), world.root.clock.ticks }, { "", 30 })
end))

scenario "load keeps only the root components that it is told to"(meadow(function(t)
  local root = world.root
  root.score.points, root.clock, root.vitals = 50, {}, { health = 1 }
  root.sample = { friend = world.find("wolf")[1] }
  world.load("cave", { keep = { "score", "vitals", "sample" } })
  t:reload()
  t:step()
  t:equal({ root.score.points, root.vitals.health, root.journal.text }, { 51, 1, "" })
  t:equal({ root.clock, root.sample.friend }, {})
end))

scenario "what the game keeps lasts through every load"(meadow(function(t)
  world.root.heirloom, world.root.vitals = { age = 3 }, { health = 1 }
  world.load("cave")
  t:step()
  t:equal({ world.root.heirloom.age, world.root.vitals }, { 3 })
end))

scenario "on_start runs for each world built, and not for a reload"(meadow(function(t)
  t:reload()
  t:equal(world.root.score.points, 1)
  world.load { keep = { "score" } }
  t:step()
  t:equal(world.root.score.points, 2)
end))

scenario "a position that has overflowed hashes alike after a reload"(room(function(t)
  local e = world.spawn("dot", 1.79e308, 0, { velocity = { x = 1e308 } })
  t:step(2)
  local hash = world.hash()
  t:reload()
  t:equal(world.hash(), hash)
  e.body = {}
  t:step()
  t:ok(e.position.x < 12)
end))

-- Each of these plays the same busy scene. The first to run leaves its hashes for the others.
local played

for _, every in ipairs { math.huge, 100, 7, 1 } do
  local how = every == math.huge and "no reload" or "a reload every " .. every .. " ticks"
  scenario("a busy scene hashes the same with " .. how)(room(function(t)
    for x = 2, 9 do
      world.spawn("patrol", x, 1 + x % 3, { wanderer = {}, solid = x % 2 == 0 and {} })
    end
    world.spawn("hero", 5, 5)
    world.spawn("cannon", 1, 5)
    local hashes = {}
    for tick = 1, 240 do
      t:press(({ "left", "right", "jump" })[tick // 10 % 3 + 1])
      hashes[tick] = world.hash()
      if tick % every == 0 then
        t:reload()
      end
      t:equal(world.hash(), (played or hashes)[tick])
    end
    t:ok(world.root.score.points > 20 and journal.take():find("spark"), "it should have been busy")
    played = played or hashes
  end))
end

scenario "a world's entity fields hold its entities by name, and one can stand centred" {
  map = "....",
  root = { camera = { follow = "second" } },
  entities = {
    { x = 0, y = 0, known_as = "first", camera = { follow = "second" } },
    { x = 2, y = 0, known_as = "second", centered = true, size = { w = 0.5 } },
  },
  run = function(t)
    local second = world.query("size")[1]
    t:equal(second.position.x, 2.25)
    t:equal(world.root.camera.follow, second)
    t:equal(world.query("camera", "position")[1].camera.follow, second)
  end,
}
