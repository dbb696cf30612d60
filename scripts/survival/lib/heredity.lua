-- Forecasts the young of a pairing, by drawing many of them under the engine's rules of heredity.

local husbandry = require "husbandry"
local orchard = require "orchard"

local heredity = { DRAWS = 500 }

local ROUGH_DRAWS = 150

---A generator of its own, so that a forecast never changes, and leaves the world's alone.
---@return fun(): number draw from 0 up to 1
local function generator()
  local state = 1
  return function()
    state = state * 6364136223846793005 + 1442695040888963407
    return (state >> 11) / (1 << 53)
  end
end

---Restores the budget's total. Each gene changes in proportion to how much room it has.
---@param budget table
---@param genes Genes
local function balance(budget, genes)
  local lack, room = #budget.genes * (budget.min + budget.max) / 2, 0
  for _, name in ipairs(budget.genes) do
    lack = lack - genes[name]
  end
  local bound = lack > 0 and budget.max or budget.min
  for _, name in ipairs(budget.genes) do
    room = room + bound - genes[name]
  end
  for _, name in ipairs(room ~= 0 and budget.genes or {}) do
    genes[name] = genes[name] + (bound - genes[name]) * lack / room
  end
end

---Moves some of one budget gene to another.
---@param budget table
---@param most? number
---@param genes Genes
---@param random fun(): number
local function trade(budget, most, genes, random)
  local count = #budget.genes
  local first = math.floor(random() * count)
  local from = budget.genes[first + 1]
  local to = budget.genes[(first + 1 + math.floor(random() * (count - 1))) % count + 1]
  local amount = random() * (most or (budget.max - budget.min) / 4)
  amount = math.min(amount, genes[from] - budget.min, budget.max - genes[to])
  genes[from], genes[to] = genes[from] - amount, genes[to] + amount
end

---Moves one of the named traits up or down.
---@param traits table
---@param names string[]
---@param step number
---@param genes Genes
---@param random fun(): number
local function shift(traits, names, step, genes, random)
  local name = names[math.floor(random() * #names) + 1]
  if name then
    local value = genes[name] + (random() < 0.5 and step or -step)
    genes[name] = math.max(traits[name].min, math.min(value, traits[name].max))
  end
end

---@class Parent
---@field genes Genes
---@field dominance number the species' law; 0 if it is not known

---@param species string
---@param first Parent
---@param second Parent
---@param draws? integer fewer than DRAWS are quicker, and rougher
---@return Genes[] young with no derived gene but `riding_speed`
function heredity.young(species, first, second, draws)
  local genome, random = defs.genome[defs.species[species].genome], generator()
  local budget = genome.budget and genome.budget.genes and genome.budget
  local traits, mutation = genome.traits or {}, genome.mutation or {}
  local known = first.dominance > 0 and second.dominance > 0
  local share = known and first.dominance / (first.dominance + second.dominance) or 0.5

  -- A gene that was added since a parent was seen has the middle of its range, as in a save.
  local names, middles, real, whole, young = {}, {}, {}, {}, {}
  for _, name in ipairs(budget and budget.genes or {}) do
    names[#names + 1], middles[name] = name, (budget.min + budget.max) / 2
  end
  for name, trait in pairs(traits) do
    names[#names + 1], middles[name] = name, (trait.min + trait.max) / 2
    table.insert(trait.integer and whole or real, name)
  end

  for i = 1, draws or heredity.DRAWS do
    local genes = {}
    for _, name in ipairs(names) do
      genes[name] = (random() < share and first or second).genes[name] or middles[name]
    end
    if budget then
      balance(budget, genes)
    end
    if random() < (mutation.chance or 1) then
      if budget then
        trade(budget, mutation.budget, genes, random)
      end
      shift(traits, real, random() * (mutation.real or 0.25), genes, random)
      shift(traits, whole, math.ceil(random() * (mutation.integer or 1)), genes, random)
    end
    genes.riding_speed = (genome.derived or {}).riding_speed and husbandry.riding_speed(genes)
    young[i] = genes
  end
  return young
end

---@param genes Genes of a plant with fruit
---@return Genes[] seeds DRAWS of them, with only the genes of their fruit
function heredity.seeds(genes)
  local random, seeds = generator(), {}
  for i = 1, heredity.DRAWS do
    seeds[i] = { fruit_size = genes.fruit_size, sweetness = genes.sweetness }
    orchard.vary(seeds[i], random)
    seeds[i].fruit_quality = orchard.quality(seeds[i])
  end
  return seeds
end

---@param young Genes[]
---@param holds fun(genes: Genes): boolean
---@return number share from 0 to 1
function heredity.chance(young, holds)
  local count = 0
  for _, genes in ipairs(young) do
    count = count + (holds(genes) and 1 or 0)
  end
  return count / #young
end

---The mate whose young would pass `first` in a gene by the most, on average. That is seldom close
---kin, whose young are all much alike.
---@param species string
---@param first Parent
---@param mates Parent[]
---@param gene string one that `young` gives
---@return integer? index in `mates`
function heredity.best_mate(species, first, mates, gene)
  local best, most = nil, -math.huge
  for i, mate in ipairs(mates) do
    local gain = 0
    for _, genes in ipairs(heredity.young(species, first, mate, ROUGH_DRAWS)) do
      gain = gain + math.max(genes[gene] - first.genes[gene], 0)
    end
    if gain > most then
      best, most = i, gain
    end
  end
  return best
end

---Eight young in ten lie between `low` and `high`.
---@alias Spread { low: number, mean: number, high: number }

---@param young Genes[]
---@param gene string
---@return Spread
function heredity.spread(young, gene)
  local values, sum = {}, 0
  for i, genes in ipairs(young) do
    values[i], sum = genes[gene], sum + genes[gene]
  end
  table.sort(values)
  local tenth = #values // 10
  return { low = values[tenth + 1], mean = sum / #values, high = values[#values - tenth] }
end

return heredity
