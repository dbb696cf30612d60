-- The animal species' callbacks: appearance, calls, biting, eating and taming.

local animal_shape = require "animal_shape"
local health = require "health"
local husbandry = require "husbandry"

local animals = {}

local BITE_SECONDS, HOLD_SECONDS = 0.25, 0.5

---The share of a predator's strength that harms what is not an organism.
local MAULING = 0.4

---A meal from the player makes a young one this many days older.
local FATTENING = 0.7

---@param organism Component.organism
---@return integer bulk from 1 to 3, by the size of its box
function animals.bulk(organism)
  local laws = organism.laws
  return laws.width < 0.85 and 1 or math.max(laws.width, laws.height) < 1.75 and 2 or 3
end

---@param species string
---@return boolean
function animals.is_predator(species)
  return #(defs.species[species].hunts or {}) > 0
end

---@param e Entity
function animals.show(e)
  local organism, state = e.organism, husbandry.looks(e) --[[@as AnimalState]]
  state.race, state.bulk = (organism.race - 1) % #animal_shape.colors + 1, animals.bulk(organism)
  state.hostile, state.tame = organism.hostile and not organism.tame, organism.tame
  state.predator = animals.is_predator(organism.species)
  e.figure = { parts = animal_shape.shape(organism.genes, state), color = "#ffffff", pose = "" }
  e.health = { most = math.max(organism.laws.health, 1), value = organism.health }
end

---@param e Entity
function animals.call(e)
  local serpent, big = e.organism.genes.build == 3, animals.bulk(e.organism) == 3
  sound.play(serpent and "call_hiss" or big and "call_big" or "call_small", e)
end

---@param e Entity
local function snap(e)
  if e.figure then
    e.figure.pose = "bite"
    world.after(BITE_SECONDS, "settled", e)
  end
end

---@param e Entity
function animals.flinch(e)
  if e.figure then
    e.figure.color = "#ff9080"
    world.after(BITE_SECONDS, "settled", e)
  end
end

---@param e Entity
---@param victim Entity
---@param harm number
function animals.bite(e, victim, harm)
  snap(e)
  if victim.organism then
    sound.play("hit", victim)
    animals.flinch(victim)
  elseif victim.health and not (victim.fighter and victim.fighter.safe > 0) then
    if victim.fighter then
      victim.fighter.safe = victim.fighter.respite
    end
    local race = e.organism.species == "animal" and animal_shape.names[e.organism.race]
    local biter = race or tr.name("species", e.organism.species)
    health.hurt(victim, harm, tr("Bitten by a wild {animal}", { animal = biter }), e)
  end
end

---A predator's bite holds its prey for a moment. It is made for smaller things than the player.
---@param e Entity
---@param victim Entity
---@param harm number
function animals.maul(e, victim, harm)
  if victim.errand then
    victim.errand.stunned, victim.velocity.x = HOLD_SECONDS, 0
  end
  animals.bite(e, victim, harm * MAULING)
end

---@param e Entity
---@return Entity[] animals the animals that are attacking `e`
function animals.hunting(e)
  local found = {}
  for _, other in ipairs(world.query("errand", "position", "size")) do
    found[#found + 1] = other.errand.purpose == "attack" and other.errand.target == e and other
      or nil
  end
  return found
end

---Tames an animal, and so its future young. A young animal grows; an adult looks for a mate.
---@param e Entity
function animals.befriend(e)
  local organism = e.organism
  organism.tame, organism.attacker = true, nil
  if organism.age < organism.laws.maturity then
    organism.age = math.min(organism.age + FATTENING, organism.laws.maturity)
  else
    organism.eager = true
  end
  particles.emit("fondness", e)
  animals.call(e)
end

---@param e Entity
---@param food Entity
---@return boolean some_left
function animals.eat(e, food)
  snap(e)
  sound.play("eat", e)
  if not food.pickup then
    return false
  elseif food.pickup.discarded then
    animals.befriend(e)
  end
  food.pickup.count = math.max(food.pickup.count - 1, 0)
  return food.pickup.count > 0
end

---@param e Entity
function animals.die(e)
  particles.emit("puff", e)
  animals.call(e)
end

return animals
