-- What the player knows of organisms: their names, and a sighting of each one met.

local animal_shape = require "animal_shape"
local animals = require "animals"
local creatures = require "creatures"
local parts = require "hud"
local plants = require "plants"
local tree_shape = require "tree_shape"

---The LIMIT is for each species.
local sightings = { LIMIT = 50 }

local ONSETS = { "b", "br", "d", "f", "g", "h", "k", "l", "m", "n", "p", "r", "s", "t", "v", "z" }
local VOWELS = { "a", "e", "i", "o", "u" }
local MIDDLES = { "b", "d", "ff", "g", "k", "l", "ll", "m", "mb", "n", "nd", "p", "r", "sk", "v" }
local ENDINGS = { "a", "an", "el", "er", "et", "i", "in", "is", "o", "ok", "on", "ow", "um", "y" }

---Coprime with the number of names, so 16,800 consecutive ids all get different names.
local SCATTER = 7919

---How far the pointer may miss an organism, in tiles.
local SLACK = 0.25

---@alias Sighting Component.sighting

---@param id integer
---@return string
function sightings.name(id)
  local number, name = (id + (id >> 32) * 101) % 16800 * SCATTER, ""
  for _, sounds in ipairs({ ONSETS, VOWELS, MIDDLES, ENDINGS }) do
    name, number = name .. sounds[number % #sounds + 1], number // #sounds
  end
  return parts.capital(name)
end

---@param species string
---@param race integer
---@return string name that of the species, if it has only one race
---@return string color
function sightings.race(species, race)
  local kind = defs.species[species]
  local looks = kind.race_looks and kind.race_looks[race]
  if looks then
    return looks[1], looks[2]
  elseif kind.races == 1 then
    local predator = animals.is_predator(species)
    return parts.name("species", species), predator and animal_shape.PREDATOR_COLOR or "#96d850"
  end
  local name = kind.on_change == animals.show and animal_shape.names[race]
  return name or tr("Race {number}", { number = race }),
    animal_shape.colors[(race - 1) % #animal_shape.colors + 1]
end

---@param one Sighting|Component.organism
---@return string word
---@return string color
function sightings.temper(one)
  if one.tame then
    return defs.species[one.species].moves == "rooted" and tr("Planted") or tr("Tame"), parts.GOOD
  end
  return one.hostile and tr("Hostile") or tr("Wild"), one.hostile and parts.BAD or "#93b2cc"
end

---The organism at the pointer. Animals win, the one whose middle is nearest first; and then the
---smallest plant, as that is the hardest to point at.
---@return Entity?
function sightings.pointed_at()
  local x, y = input.aim()
  local best, least = nil, math.huge
  for _, e in ipairs(world.overlapping(x - SLACK, y - SLACK, 2 * SLACK, 2 * SLACK)) do
    local area = e.organism and e.organism.id ~= 0 and e.size and e.size.w * e.size.h
    local rank = area
    if area and e.errand then
      local dx, dy = e.position.x + e.size.w / 2 - x, e.position.y + e.size.h / 2 - y
      rank = -1 / (1 + dx * dx + dy * dy)
    end
    if rank and rank < least then
      best, least = e, rank
    end
  end
  return best
end

---What a portrait needs. The game's own figures are large, so they are rebuilt from genes, not
---saved.
---@param e Entity
---@return table
local function looks_of(e)
  local organism, sprite = e.organism, e.sprite
  local shown_by = defs.species[organism.species].on_change
  if defs.species[organism.species].portrait then
    return { portrait = creatures.growth(organism) }
  elseif shown_by == animals.show then
    return { bulk = animals.bulk(organism) }
  elseif shown_by == plants.show_tree then
    local growth = math.min(organism.age / math.max(organism.laws.maturity, 0.01), 1)
    return {
      growth = growth,
      fruit = math.floor(organism.fruit),
      leaf_type = plants.leaf_type(organism),
    }
  elseif e.figure then
    return { parts = e.figure.parts }
  end
  return sprite
      and {
        image = sprite.image,
        animation = sprite.animation,
        tile = sprite.tile,
        color = sprite.color,
      }
    or {}
end

---@param e Entity an organism
---@return Sighting fields for the component
function sightings.of(e)
  local organism = e.organism
  return {
    species = organism.species,
    id = organism.id,
    parent = organism.parent,
    mate = organism.mate,
    generation = organism.generation,
    race = organism.race,
    genes = organism.genes,
    dominance = organism.laws.dominance,
    relations = organism.relations,
    hostile = organism.hostile,
    tame = organism.tame,
    x = organism.home_x,
    looks = looks_of(e),
    shown = organism.shown,
    tick = world.tick(),
  }
end

---@param one Sighting
---@return table[]? parts nil if it is not a figure
function sightings.figure(one)
  local looks, genes = one.looks, one.genes --[[@as any]]
  if looks.portrait then
    return defs.species[one.species].portrait(genes, one.race, looks.portrait, one.hostile)
  elseif looks.bulk then
    return (
      animal_shape.shape(genes, {
        race = (one.race - 1) % #animal_shape.colors + 1,
        bulk = looks.bulk,
        hostile = one.hostile and not one.tame,
        tame = one.tame,
        predator = animals.is_predator(one.species),
      })
    )
  elseif looks.growth then
    local state =
      { growth = looks.growth, fruit = looks.fruit, leaf_type = looks.leaf_type, variant = one.id }
    return (tree_shape.shape(genes, state))
  end
  return looks.parts
end

return sightings
