-- What a great beast takes from its line's genes: its looks, its stats, its moves and its epithet.

local animal_shape = require "animal_shape"
local animals = require "animals"
local colors = require "colors"
local husbandry = require "husbandry"
local sightings = require "sightings"

---@class BeastLine
---@field species string
---@field race integer
---@field genes Genes
---@field id integer of the organism that it is grown from

---@class BeastForm
---@field looks table for lib/beast_shape.lua
---@field bulk number a gene from 0 to 100, for its health
---@field might number the same, for the harm that it does
---@field pace number the same, for its speed
---@field moves string[] three from the start, and one more in each later phase
---@field effect? string what its spit does

local beast_forms = {}

---By the highest gene of the budget.
local EPITHETS = {
  cold_resistance = tr.context("epithet", "Hoary"),
  heat_resistance = tr.context("epithet", "Sunborn"),
  humidity_resistance = tr.context("epithet", "Mirefoot"),
  health = tr.context("epithet", "Undying"),
  lifespan = tr.context("epithet", "Ancient"),
  fertility = tr.context("epithet", "Teeming"),
  gene_strength = tr.context("epithet", "Firstborn"),
  mating_range = tr.context("epithet", "Far-calling"),
  home_range = tr.context("epithet", "Wanderer"),
  strength = tr.context("epithet", "Mighty"),
  jump = tr.context("epithet", "Leaper"),
  speed = tr.context("epithet", "Swift"),
  attack_speed = tr.context("epithet", "Savage"),
  stomach = tr.context("epithet", "Devourer"),
  size = tr.context("epithet", "Vast"),
  colour = tr.context("epithet", "Gleaming"),
  shell = tr.context("epithet", "Ironclad"),
}

---@param share number from 0 to 1
---@return integer third from 1 to 3
local function third(share)
  return math.floor(math.max(0, math.min(share * 3, 2))) + 1
end

---@param line BeastLine
---@return string coat
---@return string marks
local function colors_of(line)
  local _, coat = sightings.race(line.species, line.race)
  local looks = (defs.species[line.species].race_looks or {})[line.race]
  coat = animals.is_predator(line.species) and not looks and "#7c6c9c" or coat
  return coat, looks and looks[3] or colors.between(coat, "#fff4dc", 0.8)
end

local form_of = {}

---@param genes Genes
---@return BeastForm
function form_of.land(genes)
  local limbs = animal_shape.limbs(genes --[[@as AnimalGenes]])
  local first, second = "charge", "leap"
  if genes.jump > genes.speed then
    first, second = second, first
  end
  local by_limbs = { paws = second, wings = "spines", claws = "burrow", fins = "spit" }
  local spits = genes.build == 3 and limbs ~= "fins"
  return {
    looks = {
      build = genes.build,
      head = genes.head,
      crest = genes.crest,
      hide = genes.body,
      legs = genes.legs,
      limbs = limbs,
      mane = genes.cold_resistance >= 70 and 2 or genes.cold_resistance >= 40 and 1 or 0,
    },
    bulk = genes.health,
    might = genes.strength,
    pace = (genes.speed + genes.attack_speed) / 2,
    moves = { "bite", first, by_limbs[limbs], spits and "spit" or "stomp", "erupt" },
    effect = husbandry.is_venomous(genes) and "poison" or nil,
  }
end

---@param genes Genes
---@return BeastForm
function form_of.sea(genes)
  local large = genes.size >= 50
  local late = genes.boldness > 0.5 and "frenzy" or large and "spines" or "whirlpool"
  return {
    looks = {
      girth = third(genes.speed / 100),
      fins = third(genes.colour / 100),
      hide = genes.pattern,
    },
    bulk = genes.size,
    might = (genes.size + 100 * genes.boldness) / 2,
    pace = genes.speed,
    moves = { "bite", "dart", large and "whirlpool" or "spines", late, "erupt" },
  }
end

---@param genes Genes
---@return BeastForm
function form_of.deep(genes)
  local early, late = genes.speed > genes.shell and "charge" or "spines", "stomp"
  return {
    looks = {
      segments = genes.fertility >= 50 and 5 or 4,
      spined = genes.shell >= 55,
      fanged = genes.strength >= 50,
      glow = third(genes.glow),
      eyes = third(genes.eyes),
      feelers = third(genes.feelers),
    },
    bulk = genes.shell,
    might = genes.strength,
    pace = genes.speed,
    moves = { "bite", "burrow", early, genes.glow > 0.4 and "spit" or late, "erupt" },
    effect = "burning",
  }
end

---@param realm Realm
---@param line BeastLine
---@return BeastForm
function beast_forms.of(realm, line)
  local form = form_of[realm](line.genes)
  form.looks.coat, form.looks.marks = colors_of(line)
  if line.genes.pigment then
    form.looks.coat = colors.between("#fff0e8", form.looks.coat, 0.35 + line.genes.pigment)
  end
  return form
end

---@param line BeastLine
---@return string name such as "Brandok the Swift"
function beast_forms.name(line)
  local best
  for _, gene in ipairs(defs.genome[defs.species[line.species].genome].budget.genes) do
    local higher = EPITHETS[gene] and (not best or line.genes[gene] > line.genes[best])
    best = higher and gene or best
  end
  local epithet = EPITHETS[best] or tr.context("epithet", "Great")
  return tr("{name} the {epithet}", { name = sightings.name(line.id), epithet = epithet })
end

return beast_forms
