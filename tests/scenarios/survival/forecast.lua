local heredity = require "survival:heredity"
local sightings = require "survival:sightings"

local BIRTHS = 400

local function pen(name, run)
  scenario(name)({
    game = "survival",
    legend = { ["="] = { tile = "bedrock" } },
    map = (("."):rep(2000) .. "\n"):rep(6) .. ("="):rep(2000),
    run = run,
  })
end

local function parent(t, genes)
  local e = world.spawn("animal", 100, 1, { organism = { genes = genes, tame = true, age = 3 } })
  t:step(2)
  return e
end

---Lets the pair breed for two days, and adds the genes of their young to `born`.
local function breed(t, pair, born)
  for _ = 1, 48 do
    for _, e in ipairs(pair) do
      e.position.x, e.organism.eager, e.organism.energy = 100, true, e.organism.laws.stomach
    end
    world.root.clock.minutes = world.root.clock.minutes + 60
    t:step(2)
    for _, e in ipairs(world.query("errand")) do
      born[#born + 1] = e.organism.mate ~= 0 and #born < BIRTHS and e.organism.genes or nil
      if e.organism.parent ~= 0 then
        world.destroy(e)
      end
    end
  end
end

pen("the forecast of a pairing agrees with 400 real births", function(t)
  local pair = {
    parent(t, { speed = 85, strength = 20, gene_strength = 80, arms = 3 }),
    parent(t, { speed = 40, strength = 70, gene_strength = 15, arms = 1 }),
  }
  local parents, born = { sightings.of(pair[1]), sightings.of(pair[2]) }, {}
  for _ = 1, 10 do
    breed(t, pair, born)

    -- The pair would die of age, so it is replaced with twins.
    for i, e in ipairs(pair) do
      world.destroy(e)
      pair[i] = parent(t, parents[i].genes)
    end
  end
  t:equal(#born, BIRTHS)
  local young = heredity.young("animal", parents[1], parents[2])
  for _, gene in ipairs(defs.genome.animal.budget.genes) do
    local told, real = heredity.spread(young, gene), heredity.spread(born, gene)
    local inside = heredity.chance(born, function(genes)
      return genes[gene] >= told.low and genes[gene] <= told.high
    end)
    t:near(inside, 0.8, 0.1, gene)
    t:near(real.mean, told.mean, 1 + (told.high - told.low) / 12, gene)
  end
  for name, holds in pairs({
    faster = function(genes)
      return genes.speed > 85
    end,
    better_mount = function(genes)
      return genes.riding_speed > parents[1].genes.riding_speed
    end,
    winged = function(genes)
      return genes.arms == 3
    end,
    strong = function(genes)
      return genes.strength >= 30
    end,
  }) do
    local told, real = heredity.chance(young, holds), heredity.chance(born, holds)
    print(("%s: %.0f%% forecast, %.0f%% born"):format(name, 100 * told, 100 * real))
    t:near(real, told, 0.09, name)
  end
end)

local function click(t, ...)
  for _, label in ipairs({ ... }) do
    t:click(label)
    t:step(2)
  end
end

---Checks which of the organisms 101 to 108 have a card that can be clicked.
local function has_cards(t, ids)
  for id = 101, 108 do
    local name = sightings.name(id)
    if ids:find(tostring(id)) then
      t:point(name)
    else
      t:fails(function()
        t:point(name)
      end, name)
    end
  end
end

pen("the best mate is a fast stranger rather than a twin or a sluggard", function(t)
  local first = sightings.of(parent(t, { speed = 60 }))
  local mates = { first, sightings.of(parent(t, { speed = 5 })) }
  mates[3] = sightings.of(parent(t, { speed = 58 }))
  t:equal(heredity.best_mate("animal", first, mates, "speed"), 3)
end)

pen("the family tree leads from a child to its grandparents, and to nobody else", function(t)
  world.spawn("player", 100, 1)
  local model = parent(t, {})
  local fields = sightings.of(model)
  world.destroy(model)
  local PARENTS = { [105] = { 101, 102 }, [106] = { 103, 199 }, [107] = { 105, 106 } }
  for id = 101, 108 do
    fields.id, fields.tick = id, 1000 + (id == 107 and 100 or 0)
    fields.parent, fields.mate = table.unpack(PARENTS[id] or { 0, 0 })
    world.spawn("sighting", 0, 0, { sighting = fields })
  end
  t:press("guide")
  t:step(2)
  local before = world.hash()
  click(t, "Family")
  has_cards(t, "101 102 103 105 106")
  click(t, sightings.name(101))
  has_cards(t, "105")
  click(t, "Next gene", "Young", "Next mate", "Best", "Previous one", "Jump", "Uses", "Next one")
  t:equal(world.hash(), before)
end)

pen("the guide reads sightings from before the genes of use and of fruit", function(t)
  world.spawn("player", 100, 1)
  local NEW = "boldness sociability hoarding riding_speed fruit_size sweetness fruit_quality"
  for _, name in ipairs({ "animal", "animal", "bush" }) do
    local e = world.spawn(name, 300, 1, { organism = { tame = true } })
    t:step(2)
    local fields, genes = sightings.of(e), {}
    for gene, value in pairs(fields.genes) do
      genes[gene] = not NEW:find(gene) and value or nil
    end
    fields.genes, fields.dominance = genes, 0
    world.spawn("sighting", 0, 0, { sighting = fields })
    world.destroy(e)
  end
  t:press("guide")
  t:step(2)
  click(t, "Notes", "Uses", "Family", "Young", "Best", "Next species", "Next species")
  click(t, "Uses", "Family", "Notes")
  t:point("Next one")
  t:ok(ui.is_open("guide"))
end)
