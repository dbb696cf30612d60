local sightings = require "survival:sightings"

local function known(species)
  local by_id, count = {}, 0
  for _, entry in ipairs(world.query("sighting")) do
    if entry.sighting.species == species then
      by_id[entry.sighting.id], count = entry.sighting, count + 1
    end
  end
  return by_id, count
end

local function beside(name, dx, organism)
  local x = world.find("player")[1].position.x // 1 + dx
  return world.spawn(name, x, world.skyline(x), { organism = organism })
end

local function clear(t)
  t:step(1)
  for _, e in ipairs(world.query("organism")) do
    world.destroy(e)
  end
end

local function tap(t, ...)
  for _, action in ipairs({ ... }) do
    t:press(action)
    t:step(2)
  end
end

local function click(t, ...)
  for _, label in ipairs({ ... }) do
    t:point(label)
    tap(t, "menu_grab")
  end
end

local function shows(t, label)
  t:step(1)
  t:point(label)
end

local function lacks(t, label)
  t:step(1)
  t:fails(function()
    t:point(label)
  end, label)
end

local function open_on(t, e)
  t:aim(e.position.x + e.size.w / 2, e.position.y + e.size.h / 2)
  t:step(1)
  tap(t, "guide")
end

scenario "those that come near are noted, and outlast their death, a journey and a save" {
  seed = 1,
  run = function(t)
    local near, far = beside("animal", 3, { race = 4 }), beside("tree", 60)
    t:wait(1)
    local id, genes = near.organism.id, near.organism.genes
    t:equal(known("tree")[far.organism.id], nil)
    near.organism.health = 0
    t:command("teleport 3000")
    t:wait(1)
    t:reload()
    t:equal({ known("animal")[id].genes, known("animal")[id].race }, { genes, 4 })
    tap(t, "guide")
    shows(t, sightings.name(id))
  end,
}

scenario "an entry follows what becomes of its organism" {
  seed = 1,
  run = function(t)
    local e = beside("animal", 3)
    t:wait(1)
    t:equal(known("animal")[e.organism.id].tame, false)
    e.organism.tame = true
    t:wait(1)
    t:equal(known("animal")[e.organism.id].tame, true)
  end,
}

scenario "a full guide forgets the oldest wild ones first, and keeps the tame" {
  seed = 1,
  run = function(t)
    local function meet(count, organism)
      local made, ids = {}, {}
      for i = 1, count do
        made[i] = beside("bush", i % 20 - 10, organism)
      end
      t:wait(0.5)
      for i, e in ipairs(made) do
        ids[i] = e.organism.id
        world.destroy(e)
      end
      return ids
    end
    local tame, oldest, newer = meet(1, { tame = true })[1], meet(10), meet(10)
    local latest = meet(sightings.LIMIT - select(2, known("bush")) + 10)
    local by_id, count = known("bush")
    t:equal(count, sightings.LIMIT)
    t:ok(by_id[tame] and by_id[latest[#latest]])
    for i = 1, 10 do
      t:ok(by_id[newer[i]] and not by_id[oldest[i]])
    end
    meet(2 * sightings.LIMIT)
    t:equal(select(2, known("bush")), sightings.LIMIT)
  end,
}

scenario "ids in a row get different names, in any ecosystem" {
  seed = 1,
  run = function(t)
    for _, ecosystem in ipairs({ -3, 0, 200000 }) do
      local names, count = {}, 0
      for serial = 1, 2000 do
        local name = sightings.name((ecosystem << 32) + serial)
        count = count + (names[name] and 0 or 1)
        names[name] = true
      end
      t:equal(count, 2000)
    end
  end,
}

scenario "the guide opens at what the pointer is on, even one not yet met" {
  seed = 1,
  run = function(t)
    clear(t)
    local tree = beside("tree", 60, { age = 10 })
    t:step(2)
    open_on(t, tree)
    shows(t, "Branch curve")
    lacks(t, "Speed")
    click(t, "Met")
    shows(t, sightings.name(tree.organism.id))
  end,
}

scenario "a child links to its parents, and a founder to none" {
  seed = 1,
  run = function(t)
    clear(t)
    local pair = { tame = true, eager = true, age = 5 }
    local first = beside("animal", 2, pair)
    beside("animal", 3, pair)
    local child
    t:wait(1)
    local name = sightings.name(first.organism.id)
    t:command("set_hour 10")
    t:wait_until(function()
      for _, e in ipairs(world.query("errand")) do
        child = e.organism.tame and e.organism.mate ~= 0 and e or child
      end
      return child
    end, 30)
    local parent, mate = sightings.name(child.organism.parent), sightings.name(child.organism.mate)
    t:ok(parent == name or mate == name)
    open_on(t, child)
    shows(t, mate)
    click(t, parent)
    lacks(t, mate)
    shows(t, "Speed")
  end,
}

scenario "every page of every species can be read, and reading changes nothing" {
  seed = 1,
  run = function(t)
    t:command("set_day 20")
    t:wait(1)
    beside("animal", 2, { hostile = true })
    beside("bush", 3)
    beside("tree", 5)
    beside("prowler", -6, { tame = true })
    beside("delver", -2)
    beside("bird", 1)
    beside("crawler", -1)
    beside("fish", -3)
    t:wait(1)
    tap(t, "guide")
    local before = world.hash()
    click(t, "Races")
    shows(t, "Maroo") -- the last of the races
    for _ in pairs(defs.species) do
      click(t, "Met", "Notes", "Next one", "Fertility")
      lacks(t, "Next one")
      click(t, "Fertility", "Uses", "Family", "Young", "Races", "Next species")
    end
    t:equal(world.hash(), before)
  end,
}

scenario "keys alone work the guide, from the pause menu too" {
  seed = 1,
  run = function(t)
    beside("animal", 3)
    t:wait(1)
    tap(t, "pause", "menu_down", "menu_select")
    t:ok(ui.is_open("guide"))
    lacks(t, "Speed")
    tap(t, "menu_down", "menu_select")
    shows(t, "Speed")
    tap(t, "menu_back")
    t:ok(not ui.is_open("guide") and ui.is_open("pause_menu"))
  end,
}

scenario "the guide opens in a world with no terrain" {
  map = "....................",
  run = function(t)
    world.spawn("player", 2, 0)
    t:step(2)
    tap(t, "guide")
    click(t, "Notes", "Uses", "Family", "Young", "Trends", "Races")
    t:ok(ui.is_open("guide"))
  end,
}

scenario "the pointer picks out an animal in front of a tree and a bush" {
  seed = 1,
  run = function(t)
    local tree, animal = beside("tree", 4, { age = 10 }), beside("animal", 4)
    beside("bush", 4)
    t:step(2)
    animal.organism.health = 1
    t:aim(tree.position.x + 0.5, tree.position.y + 0.3)
    t:step(1)
    t:equal(sightings.pointed_at(), animal)
    t:aim(tree.position.x + 0.5, tree.position.y + 3.5)
    t:step(1)
    t:equal(sightings.pointed_at(), tree)
  end,
}

scenario "the console spawns a grown tree and a live animal, on the ground under the pointer" {
  seed = 1,
  run = function(t)
    t:step(1)
    for i, name in ipairs({ "tree", "bush", "animal" }) do
      local x, before = 2 * i + 0.5, life.census(name, 0).population
      t:aim(x, world.skyline(x) + 4.3)
      t:step(1)
      t:command("spawn " .. name)
      t:wait(1)
      t:equal(life.census(name, 0).population, before + 1, name)
      local newest
      for _, e in ipairs(world.find(name)) do
        newest = (not newest or e.organism.id > newest.organism.id) and e or newest
      end
      t:ok(newest.organism.age >= newest.organism.laws.maturity, name)
      t:near(newest.organism.home_x, x, 1, name)
    end
  end,
}

scenario "set_day runs the ecosystem up to that day" {
  seed = 1,
  run = function(t)
    t:step(1)
    local before = life.census("animal", 0)
    t:command("set_day 50")
    t:wait(1)
    local history = life.history("animal", 0)
    t:near(history[#history].day, 49, 2)
    t:ok(life.census("animal", 0).births > before.births + before.population)
  end,
}
