local inventory = require "survival:inventory"

local ROW = ("."):rep(120) .. "\n"

local function garden(name, run)
  scenario(name)({
    game = "survival",
    legend = { ["="] = { tile = "bedrock" }, d = { tile = "dirt" } },
    map = ROW:rep(12) .. ("d"):rep(120) .. "\n" .. ("="):rep(120),
    run = function(t)
      run(t, world.spawn("player", 10, 2))
    end,
  })
end

local function grown(t, species, x, gene)
  local genes = { fruit_size = gene, sweetness = gene }
  local e = world.spawn(species, x, 2, { organism = { age = 10, fruit = 3, genes = genes } })
  t:step(2)
  return e
end

local function pick(t, player, plant)
  player.position.x = plant.position.x - 2
  t:aim(plant.position.x + 0.5, 2.5)
  t:press("use_item")
end

local function sow(t, player, item, x)
  for slot = 1, inventory.HOTBAR do
    player.inventory.chosen = inventory.at(player, slot) == item and slot or player.inventory.chosen
  end
  player.position.x = x - 2
  t:aim(x + 0.5, 2.5)
  t:press("use_front")
  t:step(2)
  return world.overlapping(x + 0.4, 2, 0.2, 1, "fruiting")[1]
end

for species, item in pairs({ tree = "fruit", bush = "berries" }) do
  garden(("a good %s gives twice the fruit, and a fine one fine fruit"):format(species), function(t)
    local player, counts = world.find("player")[1], {}
    for i, gene in ipairs({ 0.6, 0.65, 0.87 }) do
      pick(t, player, grown(t, species, 20 * i, gene))
      counts[i] = { inventory.count(player, item), inventory.count(player, "fine_" .. item) }
    end
    t:equal(counts, { { 3, 0 }, { 9, 0 }, { 9, 6 } })
  end)

  garden(("a %s feeds animals the same, whatever its quality"):format(species), function(t)
    local poor, genes = grown(t, species, 20, 0), {}
    for name, value in pairs(poor.organism.genes) do
      genes[name] = not defs.genome[species].derived[name] and value or nil
    end
    genes.fruit_size, genes.sweetness = 1, 1
    local fine = world.spawn(species, 80, 2, { organism = { age = 10, genes = genes } })
    t:step(2)
    t:equal(fine.organism.genes.fruit_quality, 100)
    for _, law in ipairs({ "fruiting", "crop", "nourishment", "breeding", "lifespan" }) do
      t:near(fine.organism.laws[law], poor.organism.laws[law], 1e-6, law)
    end
  end)
end

garden("fine fruit plants a fine tree's seed, whatever was picked since", function(t, player)
  pick(t, player, grown(t, "tree", 20, 1))
  pick(t, player, grown(t, "tree", 40, 0.1))
  t:reload()
  t:ok(sow(t, player, "fine_fruit", 60).organism.genes.fruit_quality > 72)
  t:wait(0.5)
  t:ok(sow(t, player, "fruit", 80).organism.genes.fruit_quality < 7)
  t:wait(0.5)
  t:ok(tr(player.advice.text):find("^It will bear plain fruit, of quality %d$"))
end)

local function generations_to_fine(t, player)
  local best, generations = grown(t, "bush", 20, 0.5), 0
  while best.organism.genes.fruit_quality < 75 and generations < 20 do
    best.organism.fruit, generations = 6, generations + 1
    pick(t, player, best)
    world.destroy(best)
    best = nil
    for x = 30, 80, 10 do
      local seedling = sow(t, player, "berries", x)
      if best and best.organism.genes.fruit_quality > seedling.organism.genes.fruit_quality then
        best, seedling = seedling, best
      end
      if best then
        world.destroy(best)
      end
      best = seedling
    end
  end
  world.destroy(best)
  return generations
end

garden("planting the best of six seeds makes a plain bush fine in six generations", function(t)
  local tries = {}
  for i = 1, 9 do
    tries[i] = generations_to_fine(t, world.find("player")[1])
  end
  table.sort(tries)
  t:ok(tries[1] > 1 and tries[5] <= 6, table.concat(tries, " "))
end)
