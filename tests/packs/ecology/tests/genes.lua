-- Each gene does something: of two lots, the one with more of it fares better.

local lab = require "lab"

local LOW, HIGH = 5, 95

-- `trial` is given genes, on bare land, and gives how well they did.
local function gene(species, name, claim, trial, spare)
  scenario(("%s gene %s: %s"):format(species, name, claim))(lab.field(3000, function(t)
    local scores = {}
    for i, value in ipairs({ LOW, HIGH }) do
      world.root.clock.minutes, world.root.ecology = 540, { temperature = 20, humidity = 60 }
      t:step()
      scores[i] = trial(t, lab.genes(species, { [name] = value }, spare))
      for _, e in ipairs(world.query("position")) do
        world.destroy(e)
      end
      t:step()
    end
    t:ok(scores[2] > 1.1 * scores[1], ("high gave %g and low %g"):format(scores[2], scores[1]))
  end))
end

local function plant(species, x, genes)
  return world.spawn(species, x, lab.GROUND, { organism = { genes = genes, age = 10 } })
end

local function grown(species, x, genes)
  return species == "animal" and lab.animal(x, { genes = genes }) or plant(species, x, genes)
end

local function hours_lived(species, climate)
  return function(t, genes)
    world.root.ecology = climate or {}
    local e, hours = grown(species, 1500, genes), 0
    t:step()
    lab.hurry(t, 24 * 400, function(hour)
      lab.feed_all()
      lab.remove_young()
      hours = hour
      return not world.alive(e)
    end)
    return hours
  end
end

local function young_had(species)
  return function(t, genes)
    local count = 0
    for i = 1, 29 do
      grown(species, 100 * i, genes)
    end
    t:step()
    lab.hurry(t, 24 * 10, function()
      lab.feed_all()
      lab.remove_young(function()
        count = count + 1
      end)
    end)
    return count
  end
end

for _, species in ipairs({ "animal", "tree", "bush" }) do
  -- A bush has no gene strength to pay with; a gene that is not needed in that climate does.
  local function spare(name)
    return species ~= "animal" and name or nil
  end
  local cold, hot, dry = { temperature = -5 }, { temperature = 48 }, { humidity = 0 }
  gene(
    species,
    "cold_resistance",
    "it lasts in the cold",
    hours_lived(species, cold),
    spare("fertility")
  )
  gene(
    species,
    "heat_resistance",
    "it lasts in the heat",
    hours_lived(species, hot),
    spare("fertility")
  )
  gene(
    species,
    "humidity_resistance",
    "it lasts in a drought",
    hours_lived(species, dry),
    spare("fertility")
  )
  gene(species, "lifespan", "it lives longer", hours_lived(species), spare("fertility"))
  gene(species, "fertility", "it has more young", young_had(species), spare("lifespan"))
end

gene("tree", "gene_strength", "its seeds supplant more seedlings", function(t, genes)
  local before = life.census("tree", 0).deaths.supplanted
  for i = 1, 14 do
    plant("tree", 200 * i, genes)
    for x = 200 * i - 36, 200 * i + 36, 6 do
      if math.abs(x - 200 * i) > 20 then
        plant("tree", x, lab.genes("tree")).organism.age = 0
      end
    end
  end
  t:step()
  lab.hurry(t, 24 * 12, function()
    lab.remove_young()
    for _, e in ipairs(world.find("tree")) do
      e.organism.age = e.organism.age < 10 and 0 or 10
    end
  end)
  return life.census("tree", 0).deaths.supplanted - before
end, "lifespan")

gene("animal", "gene_strength", "more of its young take after it", function(t, genes)
  local friends, count = { "friend", "friend" }, 0
  local pair = {
    lab.animal(1500, { genes = genes, relations = friends }),
    lab.animal(1502, { race = 2, relations = friends }),
  }
  t:step()
  lab.hurry(t, 150, function()
    lab.excite(pair)
    pair[1].position.x, pair[2].position.x = 1500, 1502
    lab.feed_all()
    lab.remove_young(function(child)
      count = count + (child.organism.race == 1 and 1 or 0)
    end)
  end)
  return count
end, "jump")

gene("animal", "mating_range", "it finds a mate from further off", function(t, genes)
  local pair = { lab.animal(1500, { genes = genes }), lab.animal(1500, { genes = genes }) }
  t:step()
  for apart = 40, 1, -1 do
    for i, e in ipairs(pair) do
      e.position.x, e.organism.eager = 1500 + (i - 1.5) * apart, true
    end
    lab.hurry(t, 1)
    if not pair[1].organism.eager then
      return apart
    end
  end
end)

gene("animal", "home_range", "it finds food further off", function(t, genes)
  local e, furthest = lab.animal(1500, { genes = genes, energy = 1 }), 0
  for away = 3, 99, 3 do
    local food = world.spawn("meat", 1500 + away, lab.GROUND, { edible = { energy = 0 } })
    furthest = lab.watch(t, 5, function()
      return not world.alive(food)
    end) and away or furthest
    e.organism.energy = 1
  end
  return furthest
end)

local function dummy_at(x, y)
  return world.spawn(
    "dummy",
    x,
    y or lab.GROUND,
    { health = { value = 1e4, most = 1e4, mending = 0 } }
  )
end

local function first_bite(t, dummy, seconds)
  return lab.watch(t, seconds, function()
    return dummy.health.value < 1e4
  end)
end

gene("animal", "speed", "it runs its quarry down sooner", function(t, genes)
  lab.animal(1500, { genes = genes, hostile = true })
  return 1 / first_bite(t, dummy_at(1515), 30)
end)

gene("animal", "jump", "it gets up a higher ledge", function(t, genes)
  for height = 1, 10 do
    lab.fill(1504, 2, 1512, 1 + height, "slab")
    local e, dummy = lab.animal(1500, { genes = genes, hostile = true }), dummy_at(1509, 2 + height)
    local reached = first_bite(t, dummy, 8)
    world.destroy(e)
    world.destroy(dummy)
    if not reached then
      lab.fill(1504, 2, 1512, 1 + height, nil)
      return height - 1
    end
  end
end)

local function harm_done(t, genes)
  lab.animal(1500, { genes = genes, hostile = true })
  local dummy = dummy_at(1501)
  lab.watch(t, 12)
  return 1e4 - dummy.health.value
end

gene("animal", "strength", "it does more harm", harm_done)
gene("animal", "attack_speed", "it does more harm", harm_done)

gene("animal", "health", "it stands more blows", function(t, genes)
  local e, blows = lab.animal(1500, { genes = genes }), 0
  t:step(2)
  while world.alive(e) do
    require("survival:health").hurt(e, 2, "Struck")
    blows = blows + 1
    t:step(2)
  end
  return blows
end)

gene("animal", "stomach", "it lasts longer with no food", function(t, genes)
  local e, hours = lab.animal(1500, { genes = genes }), 0
  t:step()
  lab.hurry(t, 24 * 30, function(hour)
    lab.remove_young()
    hours = hour
    return not world.alive(e)
  end)
  return hours
end)
