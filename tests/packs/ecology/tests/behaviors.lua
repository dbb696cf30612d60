-- How an animal decides, what its acts do, and what it keeps while it has no entity.

local lab = require "lab"

local GROUND = 9

local function rule(name, run)
  local rows = (("."):rep(300) .. "\n"):rep(6) .. (("d"):rep(300) .. "\n"):rep(GROUND)
  scenario(name) { game = "survival", legend = lab.LEGEND, map = rows, run = run }
end

local function pupil(t, x, memory)
  local e = world.spawn("pupil", x, GROUND, { organism = { memory = memory } })
  t:step()
  return e, e.organism.id
end

-- `pass` lets an hour or two go by.
local function near_and_far(name, run)
  rule(name .. ", near", function(t)
    run(t, function()
      lab.watch(t, 60)
    end)
  end)
  rule(name .. ", far", function(t)
    run(t, function()
      lab.leap(t, 2 / 24)
    end)
  end)
end

local function count_cells(tile, low, high)
  local count = 0
  for x = 0, 299 do
    for y = low, high do
      count = count + (world.tile(x, y) == tile and 1 or 0)
    end
  end
  return count
end

rule("the highest score wins, but the current one holds against one a little higher", function(t)
  local e = pupil(t, 150, { north = 2, south = 1 })
  lab.watch(t, 2)
  t:equal(e.errand.behavior, "north")
  e.organism.memory = { south = 2.5 }
  lab.watch(t, 3)
  t:equal(e.errand.behavior, "north")
  t:near(life.scores(e).north, 2 * 1.3, 1e-9)
  t:equal({ life.scores(e).south, life.scores(e).caper }, { 2.5, 0 })
  e.organism.memory = { south = 2.7 }
  lab.watch(t, 2)
  t:equal(e.errand.behavior, "south")
  e.organism.memory = { north = 0 }
  e.organism.memory = { south = 0 }
  lab.watch(t, 2)
  t:equal(e.errand.behavior, nil)
end)

rule("a gain is by the hour, and so is the time in the census, near and far", function(t)
  local e, id = pupil(t, 150, { north = 1 })
  lab.watch(t, 30)
  t:near(e.organism.memory.tally, 3, 0.1)
  lab.leap(t, 2 / 24)
  t:near(lab.find(id).organism.memory.tally, 15, 0.1)
  t:near(life.census("pupil", 0).hours.north, 2.5, 0.02)
end)

near_and_far("what an act sets reaches its target and its friends, once", function(t, pass)
  local _, giver = pupil(t, 150, { give = 1 })
  local _, taker = pupil(t, 160)
  local _, onlooker = pupil(t, 130)
  pass()
  local function memory(id)
    return lab.find(id).organism.memory
  end
  t:equal({ memory(giver).tally, memory(taker).tally, memory(onlooker).tally }, { 0, 5, 0 })
  t:equal({ memory(giver).south, memory(taker).south, memory(onlooker).south }, { 0, 0.5, 0.5 })
end)

rule("an animal gives up on what it cannot reach in time, and tries again later", function(t)
  local e = pupil(t, 150, { chase = 2, south = 1 })
  pupil(t, 175)
  lab.watch(t, 1)
  t:equal(e.errand.behavior, "chase")
  lab.watch(t, 3)
  t:equal(e.errand.behavior, "south")
  t:ok(lab.watch(t, 16, function()
    return e.errand.behavior == "chase"
  end))
end)

rule("an act in Lua can ask for a route, even out of the home range", function(t)
  local e = pupil(t, 100, { caper = 1 })
  lab.fill(120, GROUND, 121, GROUND + 1, "slab")
  lab.watch(t, 14)
  t:near(e.position.x, 170, 1.5)
  t:equal(e.organism.memory.tally, 9)
  lab.fill(180, GROUND, 180, GROUND + 5, "slab")
  t:equal(life.route(e, 190, GROUND), false)
end)

near_and_far("digging and building change the tiles, and food is stored", function(t, pass)
  local _, id = pupil(t, 150, { claim = 5, dig = 4, build = 3 })
  pass()
  t:equal({ count_cells(nil, 0, GROUND - 1), count_cells("slab", GROUND, GROUND) }, { 8, 2 })
  local nest = world.query("nest")[1].nest
  t:equal({ nest.dug, nest.built, nest.members, nest.id }, { 1, 1, 1, lab.find(id).organism.nest })
  local x = nest.entrance_x + 9
  local bush = world.spawn("bush", x, GROUND, { organism = { fruit = 3 } }) -- one out of reach
  lab.find(id).organism.memory = { gather = 1 }
  t:step()
  local energy = 2 * bush.organism.laws.nourishment
  pass()
  local store = world.query("nest")[1]
  t:equal({ store.nest.stores, store.position.y }, { energy, GROUND - 3 })
  store.nest.stores = 5
  t:reload()
  lab.leap(t, 2 / 24)
  t:equal(world.query("nest")[1].nest.stores, 5)
end)

near_and_far("nothing that play has placed is dug", function(t, pass)
  lab.fill(0, GROUND - 2, 299, GROUND - 2, nil)
  lab.fill(0, GROUND - 2, 299, GROUND - 2, "dirt")
  t:reload()
  pupil(t, 150, { claim = 5, dig = 4 })
  pass()
  t:equal(world.query("nest")[1].nest.dug, 1)
  t:equal(count_cells("dirt", GROUND - 2, GROUND - 2), 300)
  t:equal(count_cells(nil, GROUND - 1, GROUND - 1), 2)
end)

rule("an animal that is too big for its tunnels gets out, unless they are stopped up", function(t)
  pupil(t, 150, { claim = 5, dig = 4 })
  lab.watch(t, 60)
  local store = world.query("nest")[1]
  local x, door = store.position.x // 1, store.nest.entrance_x // 1
  local e = world.query("errand")[1]
  lab.fill(x, GROUND - 3, x, GROUND - 2, nil)
  e.position = { x = x + 0.1, y = GROUND - 3 }
  e.organism.age = 500
  lab.fill(door - 1, GROUND, door + 1, GROUND, "slab")
  lab.watch(t, 5)
  t:ok(e.size.h > 1)
  t:equal(e.position.y, GROUND - 3)
  lab.fill(door - 1, GROUND, door + 1, GROUND, nil)
  lab.watch(t, 5)
  t:ok(e.position.y >= GROUND - 1 and not lab.is_in_rock(e))
end)

rule("a wounded animal stops running once it is clear of its attacker", function(t)
  local e, foe = lab.animal(150), world.spawn("dummy", 149, GROUND)
  e.position.y = GROUND
  t:step()
  e.organism = { health = 1, attacker = foe }
  lab.watch(t, 1)
  t:equal(e.errand.behavior, "bolt")
  lab.watch(t, 20)
  t:ok(e.errand.behavior ~= "bolt" and lab.x(e) < 190)
end)

scenario "work done far away is there on arrival, but for what the player placed" {
  terrain = "land",
  seed = 1,
  run = function(t)
    local function tunnels()
      local found = {}
      for _, e in ipairs(world.query("nest")) do
        local x, y = e.position.x // 1, e.position.y
        local is_in_ore = defs.ore[world.tile(x, y) or ""] -- which animals cannot dig
        found[#found + 1] = e.nest.dug == 1 and not is_in_ore and { x, y } or nil
      end
      return found
    end
    world.spawn("lookout", 700, 100, { anchor = { radius = 300 } })
    t:step(2)
    local stores = tunnels()
    t:ok(#stores >= 2)
    for _, at in ipairs(stores) do
      t:equal(world.tile(at[1] + 0.5, at[2]), nil)
    end

    world.load()
    t:step()
    world.set_tile(stores[1][1] + 0.5, stores[1][2], nil)
    world.set_tile(stores[1][1] + 0.5, stores[1][2], "dirt")
    world.spawn("lookout", 700, 100, { anchor = { radius = 300 } })
    t:step(2)
    t:equal(tunnels(), stores)
    t:equal(world.tile(stores[1][1] + 0.5, stores[1][2]), "dirt")
    t:equal(world.tile(stores[2][1] + 0.5, stores[2][2]), nil)
  end,
}

rule("an organism keeps what play did to its components, also in a save", function(t)
  local e, id = pupil(t, 150)
  e.brand, e.quarry = { mark = "é'", of = "stick" }, nil
  e.hide, e.sprite.color = { wear = 7, notes = { 1, { a = 2 } } }, "#ff0000"
  for _ = 1, 2 do
    lab.leap(t, 2 / 24)
    t:reload()
  end
  local back = assert(lab.find(id))
  t:ok(back ~= e)
  t:equal({ back.brand.mark, back.brand.of, back.quarry }, { "é'", "stick" })
  t:equal({ back.hide.wear, back.hide.notes }, { 7, { 1, { a = 2 } } })
  t:equal(back.sprite.color, "#ff0000")
end)

rule("writing to an organism works, or is an error", function(t)
  local e = lab.animal(150)
  e.position.y = GROUND
  t:step()
  local id, speed = e.organism.id, e.organism.laws.speed
  e.organism.genes, e.organism.relations = { speed = 100 }, { [3] = "enemy" }
  e.organism = { home_x = 200, life = 3, race = 2, generation = 8 }
  t:step()
  t:ok(e.organism.laws.speed > speed)
  lab.leap(t, 2 / 24)
  local it = lab.find(id).organism
  t:equal({ it.genes.speed, it.relations[3], it.race, it.generation }, { 100, "enemy", 2, 8 })
  t:ok(it.life < 3 and life.census("animal", 0).races[2] >= 1)
  e = assert(lab.find(id))
  e.organism, e.errand = e.organism, e.errand
  for _, write in ipairs({
    function()
      e.organism.id = 5
    end,
    function()
      e.organism = { laws = { speed = 99 } }
    end,
    function()
      e.errand.behavior = "north"
    end,
    function()
      e.errand.arrived = not e.errand.arrived
    end,
  }) do
    t:ok(select(2, pcall(write)):find("read%-only"))
  end
end)

scenario "a tame animal follows its leader into the next ecosystem, and stays who it is" {
  terrain = "land",
  seed = 1,
  run = function(t)
    local _, border = life.borders(0)
    t:command("teleport " .. border)
    t:step(2)
    local floor = world.skyline(border) + 12
    lab.fill(border - 30, floor, border + 30, floor, "slab")
    local pet = lab.animal(border - 20, { tame = true, memory = { thirst = 0.25 } })
    local leader = world.spawn("dummy", border + 20, floor + 1)
    pet.position.y = floor + 1
    t:step()
    local id, left = pet.organism.id, pet.organism.life
    lab.watch(t, 15, function()
      pet.errand.leader = leader
    end)
    t:near(pet.position.x, leader.position.x, 5)
    t:near(pet.organism.home_x, lab.x(pet), 1)
    t:equal({ pet.organism.id, pet.organism.life, pet.organism.memory.thirst }, { id, left, 0.25 })
  end,
}

scenario "no plant stops up a nest that was dug far away, or is buried by its mound" {
  terrain = "land",
  seed = 2,
  run = function(t)
    world.spawn("lookout", 0, 100, { anchor = { radius = 1200 } })
    t:step(2)
    local open = 0
    for _, e in ipairs(world.query("nest")) do
      local nest = e.nest
      t:ok(nest.dug < 1 or not world.tile(nest.entrance_x, nest.entrance_y - 1))
      open = open + (nest.dug == 1 and 1 or 0)
    end
    t:ok(open > 10)
    for _, e in ipairs(world.query("fruiting")) do
      t:ok(world.tile(lab.x(e), e.position.y) ~= "mound")
    end
  end,
}

scenario "an animal that roams far away does not sink into the caves" {
  terrain = "land",
  seed = 14,
  run = function(t)
    world.spawn("lookout", -1500, 100, { anchor = { radius = 2000 } })
    t:step(2)
    local prowlers = 0
    for _, e in ipairs(world.query("errand")) do
      if e.organism.species == "prowler" then
        prowlers = prowlers + 1
        t:ok(e.position.y > world.surface(lab.x(e)) - 20, "at " .. e.position.x)
      end
    end
    t:ok(prowlers > 10)
  end,
}
