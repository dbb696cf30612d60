-- What trees and bushes share: formulas, appearance, picking fruit and planting seeds.

local advise = require "advice"
local calendar = require "calendar"
local felling = require "felling"
local inventory = require "inventory"
local layout = require "tree_layout"
local orchard = require "orchard"
local tree_shape = require "tree_shape"

---By the ground: no vines hang over snow, and no pines stand in a jungle.
local LEAF_SWAPS = {
  snow = { [layout.JUNGLE] = layout.NEEDLES },
  jungle_grass = { [layout.NEEDLES] = layout.JUNGLE },
  jungle_dirt = { [layout.NEEDLES] = layout.JUNGLE },
}

---Broadleaf trees on TEMPERATE ground change with the seasons, each up to EARLIEST hours early.
local TEMPERATE, EARLIEST = { grass = true, dirt = true }, 7

local plants = {
  SOILS = { "grass", "dry_grass", "dirt", "jungle_grass", "jungle_dirt", "snow" },

  ---The days that every species has lived before the player comes. By then the delvers' first
  ---workers, who are all of an age, have died.
  SETTLING = 40,

  ---A formula: 1 in late July, and 0 in late January.
  SEASON = "0.5 + 0.5 * cos(6.2832 * (time_of_year - 0.57))",

  ---A formula: 1 in the depth of winter where that is cold, and 0 in the other seasons. The winter
  ---before the game began was mild, so there is fruit on the first day.
  FROST = [[clamp((cos(6.2832 * (time_of_year - 0.08)) - 0.68) * 8, 0, 1)
    * clamp((34 - temperature) / 6, 0, 1) * clamp(day, 0, 1)]],

  ---A formula: by how much each resistance falls short of what the climate asks.
  CLIMATE = [[(max(3.5 * (32 - temperature) - cold_resistance, 0)
    + max(3.5 * (temperature - 14) - heat_resistance, 0)
    + max(1.2 * abs(humidity - 65) - humidity_resistance, 0)) / 12]],
}

---@param organism Component.organism
---@return number growth from 0 to 1
local function growth_of(organism)
  return math.min(organism.age / math.max(organism.laws.maturity, 0.01), 1)
end

---A tree's leaf type: that of its genes, unless LEAF_SWAPS overrides it for the ground.
---@param organism Component.organism
---@return integer
function plants.leaf_type(organism)
  local swaps = LEAF_SWAPS[world.tile(organism.home_x, organism.home_y - 1)]
  return swaps and swaps[organism.genes.leaf_type] or organism.genes.leaf_type
end

---@param organism Component.organism
---@return string? season that its leaves show; nil for an evergreen
function plants.season_of(organism)
  local ground = world.tile(organism.home_x, organism.home_y - 1)
  if TEMPERATE[ground] and plants.leaf_type(organism) ~= layout.NEEDLES then
    local date = calendar.now()
    date.time_of_year = date.time_of_year + organism.id % EARLIEST / 24 / calendar.year_days()
    return (calendar.season(date))
  end
end

---@param e Entity
function plants.show_tree(e)
  local organism = e.organism
  local genes, growth, leaf_type = organism.genes, growth_of(organism), plants.leaf_type(organism)
  e.figure.parts = tree_shape.shape(genes, {
    leaf_type = leaf_type,
    growth = growth,
    fruit = math.floor(organism.fruit),
    variant = organism.id,
    season = plants.season_of(organism),
    snowy = world.tile(organism.home_x, organism.home_y - 1) == "snow",
  })
  e.harvestable = {
    hardness = 0.3 + growth * genes.trunk_width,
    drops = {
      log = math.floor(growth * (1.5 + genes.trunk_height * genes.trunk_width)),
      branch = math.ceil(growth * 3 * genes.branch_density),
      [tree_shape.leaves[leaf_type]] = math.ceil(growth * (2 + 2 * genes.leaf_amount)),
    },
  }
end

---@param e Entity
function plants.show_bush(e)
  e.sprite.image = e.organism.fruit >= 1 and "berry_bush.png" or "bare_bush.png"
end

---A tree whose ground has gone falls, and leaves its wood where it stood.
---@param e Entity
---@param cause string
function plants.topple(e, cause)
  if cause == "harm" then
    felling.fell(e)
  end
end

---Gives the picker all the ripe fruit. What the picker plants next inherits this plant's genes.
---@param picker Entity
---@param plant Entity
---@return boolean picked
function plants.pick(picker, plant)
  local organism = plant.organism
  local ripe = math.floor(organism.fruit)
  if ripe == 0 then
    return false
  end
  organism.fruit = organism.fruit - ripe
  local grade = orchard.grade(organism.genes)
  local fine = grade.fine and plant.fruiting.fine
  inventory.give(picker, assert(fine or plant.fruiting.item), ripe * grade.yield)
  sound.play("pick_up", plant)
  local pouch = fine and "fine_seeds" or "seeds"
  local seeds =
    { [organism.species] = { genes = organism.genes, generation = organism.generation } }
  for name, seed in pairs(picker.gardener and picker.gardener[pouch] or {}) do
    seeds[name] = seeds[name] or seed
  end
  picker.gardener = { [pouch] = seeds }
  return true
end

---@param name string of a species
---@param x integer
---@param y integer
---@return string? refusal
local function refuse_sowing(name, x, y)
  local ground, tile = world.tile(x, y - 1), defs.tile[world.tile(x, y) or ""]
  local soils = defs.species[name].ground --[=[@as string[]]=]
  local suits = #soils == 0
  for _, soil in ipairs(soils) do
    suits = suits or soil == ground
  end
  if not suits or tile and tile.solid or world.skyline(x) > y then
    return tr.mark("It needs soil, under the open sky")
  end
  for _, other in ipairs(world.overlapping(x - 1, y, 3, 1)) do
    if other.fruiting then
      return tr.mark("It needs more room")
    end
  end
end

---Puts the item in hand in the ground, at or just above that cell.
---@param e Entity
---@param name string of a species
---@param x integer
---@param y integer
function plants.sow(e, name, x, y)
  local tile = defs.tile[world.tile(x, y) or ""]
  y = tile and tile.solid and y + 1 or y
  local refusal = refuse_sowing(name, x, y)
  if refusal then
    return advise(e, refusal)
  end
  local fruiting = defs.assemblage[defs.species[name].assemblage].fruiting
  local fine = fruiting and defs.item[fruiting.fine or ""] == inventory.item(e, e.inventory.chosen)
  local seed, genes = e.gardener and e.gardener[fine and "fine_seeds" or "seeds"][name], {}
  local genome = defs.genome[defs.species[name].genome]
  for _, gene in ipairs(seed and genome.budget and genome.budget.genes or {}) do
    genes[gene] = seed.genes[gene]
  end
  for gene in pairs(seed and genome.traits or {}) do
    genes[gene] = seed.genes[gene]
  end
  orchard.vary(genes, math.random)
  local generation = seed and seed.generation + 1 or 0
  local organism = { species = name, genes = genes, generation = generation, tame = true }
  world.spawn(defs.species[name].assemblage, x, y, { organism = organism })
  inventory.take(e, e.inventory.chosen, 1)
  sound.play("place", x + 0.5, y + 0.5)
end

return plants
