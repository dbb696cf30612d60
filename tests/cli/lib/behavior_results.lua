-- Measures what should emerge from behaviours. Each function gives results as results.lua has them.

local results = require "results"
local support = require "support"

local evolve, median = results.evolve, results.median

local measures = {}

local function last(runs, key)
  return median(runs, function(run)
    return run.last[key]
  end)
end

-- The share of hawks is the mean over the last third of the days.
function measures.hawks(seeds, days)
  local found = {}
  for _, share in ipairs({ 0.25, 0.5, 0.75 }) do
    local patch = ('patch.species "bird" { fields = { prize = "%g * cost" } }'):format(share)
    local runs = evolve(seeds, days, patch, support.root .. "/tests/packs/hawks")
    local hawks = median(runs, function(run)
      local sum, count = 0, days // 3
      for i = #run.days - count + 1, #run.days do
        sum = sum + run.days[i]["bird.hawk"]
      end
      return sum / count
    end)
    found[#found + 1] =
      { ("Hawks' distance from V/C = %g"):format(share), math.abs(hawks - share), "<=", 0.1 }
  end
  return found
end

function measures.fear(seeds, days)
  local none = 'patch.species "prowler" { per_chunk = { min = 0, founders = 0 } }'
  local gap = last(evolve(seeds, days, none), "animal.boldness")
    - last(evolve(seeds, days), "animal.boldness")
  return { { "How much lower `boldness` is with predators", gap, ">=", 0.2 } }
end

-- A year of 20 days, so that an animal lives through a winter. Both have the same mean season, and
-- neither has the game's own frosts, droughts or migrations.
local SEASONS = [[
for _, name in ipairs({ "bush", "tree", "animal", "delver" }) do
  patch.species(name) { fields = { season = "%s", frost = "0", drought = "0" } }
end
patch.species "animal" { fields = { wanted_pasture = "0" } }
patch.species "bush" { laws = { fruiting = "select(age < 2, 0, 3.6 * season)" } }]]

function measures.thrift(seeds, days)
  local hard = evolve(seeds, days, SEASONS:format("select(day % 20 < 14, 1, 0)"))
  local none = evolve(seeds, days, SEASONS:format("0.7"))
  local gap = last(hard, "animal.hoarding") - last(none, "animal.hoarding")
  return { { "How much higher `hoarding` is with a hard winter", gap, ">=", 0.01 } }
end

local TASKS = {
  { "forage", "glean", "plunder", "haul" },
  { "fetch", "nurse" },
  { "excavate", "mend" },
  { "stand_guard", "repel" },
}

-- The share of its working time that each worker has spent on each task.
local function workers_of(run)
  local workers = {}
  for _, row in ipairs(run.census) do
    if row.species == "delver" and row["memory.queen"] == 0 then
      local shares, all = {}, 0
      for task, behaviors in ipairs(TASKS) do
        shares[task] = 0
        for _, name in ipairs(behaviors) do
          shares[task], all = shares[task] + row["hours." .. name], all + row["hours." .. name]
        end
      end
      for task = 1, #TASKS do
        shares[task] = shares[task] / all
      end
      workers[#workers + 1] = all >= 12 and shares or nil
    end
  end
  return workers
end

-- A worker's share on its main task, over the share that the other workers spend on that task. The
-- second is what shuffling the workers' records would give it, on average.
local function specialisation(run)
  local workers, own, shuffled = workers_of(run), 0, 0
  for _, worker in ipairs(workers) do
    local main = 1
    for task = 2, #TASKS do
      main = worker[task] > worker[main] and task or main
    end
    own = own + worker[main]
    for _, other in ipairs(workers) do
      shuffled = shuffled + (other ~= worker and other[main] / (#workers - 1) or 0)
    end
  end
  return shuffled > 0 and own / shuffled or 0
end

function measures.balance_and_labour(seeds, days)
  local never_restocked = [[
  for _, name in ipairs({ "animal", "prowler" }) do
    patch.species(name) { per_chunk = { min = 0 } }
  end]]
  local runs = evolve(seeds, days, never_restocked)
  local lasted = 0
  for _, run in ipairs(runs) do
    lasted = lasted + (run.last.prowlers > 0 and run.last.animals > 0 and 1 or 0)
  end
  return {
    { "Share of runs in which predators and prey both last", lasted / #runs, ">=", 0.51 },
    { "Time on the main task, over shuffled workers'", median(runs, specialisation), ">=", 2 },
  }
end

-- Removes every worker that has brought food home in the last day, from a whole ecosystem.
local REMOVAL = [[
scenario "seed SEED" { terrain = "land", seed = SEED, run = function(t)
  local left, right = 0, 0
  repeat
    left, right = life.borders(right)
  until right - left <= 4000
  world.destroy(world.find("player")[1])
  world.spawn("lookout", (left + right) / 2, 100, { anchor = { radius = (right - left) / 2 - 1 } })
  local function foraging_in(days)
    local function so_far()
      local hours = life.census("delver", left).hours
      return hours.forage + hours.glean + hours.plunder + hours.haul
    end
    local before = so_far()
    world.root.clock.minutes = world.root.clock.minutes + 1440 * days
    t:step(2)
    return (so_far() - before) / days
  end
  t:step(2)
  foraging_in(10)
  local usual, removed = foraging_in(3), 0
  for _, e in ipairs(world.query("colonist")) do
    if e.organism.memory.foraged > 0 and e.organism.memory.queen == 0 then
      removed = removed + 1
      world.destroy(e)
    end
  end
  t:step()
  foraging_in(2)
  print("recovered", foraging_in(1) / usual)
  t:ok(removed > 0)
end }
]]

function measures.regulation(seeds)
  local scenarios, ratios = {}, {}
  for i, seed in ipairs(seeds) do
    scenarios[i] = REMOVAL:gsub("SEED", seed)
  end
  support.files({
    ["removal/pack.lua"] = 'return { depends = { "survival" } }',
    ["removal/scripts/marks.lua"] = [[
      assemblage "lookout" { anchor = {} }
      patch.species "delver" { memory = { foraged = { rate = "-1" } } }
      patch.behavior "haul" { set = { foraged = "1" } }]],
    -- Foraging varies with the season, so the days before and after must have the same.
    ["removal/scripts/summer.lua"] = [[
      for _, name in ipairs({ "bush", "tree", "animal", "delver" }) do
        patch.species(name) { fields = { season = "1", frost = "0", drought = "0" } }
      end
      patch.species "animal" { fields = { wanted_pasture = "0" } }]],
    ["removal/tests/removal.lua"] = table.concat(scenarios),
  })
  for ratio in support.run(0, { "test", "removal" }):gmatch("recovered%s+(%S+)") do
    ratios[#ratios + 1] = tonumber(ratio)
  end
  local recovered = median(ratios, function(ratio)
    return ratio
  end)
  return { { "Foraging on the third day without its foragers", recovered, ">=", 0.8 } }
end

return measures
