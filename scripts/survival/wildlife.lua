-- Where the player meets the ecosystem: striking, feeding and picking.

local advise = require "advice"
local animals = require "animals"
local husbandry = require "husbandry"
local meals = require "meals"
local orchard = require "orchard"
local plants = require "plants"

---An animal gets this many times the energy from an item that the player would.
local FODDER = 2

local STUN_SECONDS, TICKS_BETWEEN_CALLS, CALLING = 0.25, 90, 0.04

processor "ecology_clock" {
  after = "clock",
  query = { "clock", "ecology" },
  set = { ["ecology.day"] = "clock.minutes / 1440" },
}

component "fruiting" {
  doc = "An organism whose fruit can be picked.",
  fields = {
    item = { type = "item", doc = "What each fruit is." },
    fine = { type = "item", doc = "What each fruit is if the gene `fruit_quality` is high." },
  },
}

component "gardener" {
  doc = "What the entity plants inherits the genes of the plant that it last picked from.",
  fields = {
    seeds = { type = "table", doc = "By species: genes and generation." },
    fine_seeds = { type = "table", doc = "The same, for planting fine fruit." },
  },
}

processor "glint" {
  doc = "Plants with fine fruit glint, so that the player can spot them.",
  run = function()
    for _, e in ipairs(world.tick() % 45 == 0 and world.query("fruiting", "organism") or {}) do
      if e.organism.fruit >= 1 and orchard.is_fine(e.organism.genes) then
        particles.emit("glints", e.position.x + e.size.w / 2, e.position.y + 0.7 * e.size.h)
      end
    end
  end,
}

processor "show_health" {
  doc = "Copies organism.health, which is authoritative, into the `health` component.",
  query = { "organism", "health" },
  set = { ["health.value"] = "organism.health" },
}

handler "wound_organism" {
  event = "hurt",
  run = function(blow)
    local e = blow.who
    if world.alive(e) and e.organism then
      e.organism.health = math.max(e.organism.health - blow.amount, 0)
      e.organism.attacker = not e.organism.tame and blow.by or nil
      animals.flinch(e)
      if e.errand then
        e.errand.stunned = STUN_SECONDS
      end
    end
  end,
}

event "settled" { doc = "Sent with an animal shortly after a bite or a hit, to reset its pose." }

handler "settle" {
  event = "settled",
  run = function(e)
    if world.alive(e) and e.figure then
      e.figure = { pose = "", color = "#ffffff" }
    end
  end,
}

---@param giver Entity
---@param e Entity
---@param item table?
local function feed(giver, e, item)
  local organism = e.organism
  if not item or item.feeds == 0 then
    return advise(giver, tr.mark("It would take food from your hand"))
  end
  local full = organism.eager and organism.energy > organism.laws.stomach - 1
  if full and not item.cures and not next(item.effects or {}) then
    return advise(giver, tr.mark("It has had enough, and wants a mate"))
  end
  meals.serve(giver, e, item)
  organism.energy = math.min(organism.energy + FODDER * item.feeds, organism.laws.stomach)
  organism.health = math.min(organism.health + item.feeds, organism.laws.health)
  animals.befriend(e)
end

handler "offer_to_organism" {
  event = "offered",
  run = function(offer)
    local e = offer.to
    if not world.alive(e) or not e.organism or e.organism.id == 0 or e.colonist then
      return
    elseif e.fruiting then
      plants.pick(offer.by, e)
    elseif e.errand and not husbandry.use_of(defs.item[offer.item or ""]) then
      feed(offer.by, e, defs.item[offer.item or ""])
    end
  end,
}

handler "shake_down" {
  event = "harvested",
  run = function(harvest)
    if harvest.what.fruiting and harvest.what.organism then
      plants.pick(harvest.by, harvest.what)
    end
  end,
}

processor "bait" {
  doc = "Food on the ground draws hungry animals.",
  run = function()
    for _, e in ipairs(world.tick() % 30 == 0 and world.query("pickup") or {}) do
      local item = not e.edible and defs.item[e.pickup.item or ""]
      if item and item.feeds > 0 then
        e.edible = { energy = FODDER * item.feeds }
      end
    end
  end,
}

handler "spare_the_dead" {
  event = "run_ended",
  run = function(run)
    run.who.quarry = nil
    for _, e in ipairs(world.query("errand", "organism")) do
      if e.organism.attacker == run.who then
        e.organism.attacker = nil
      end
    end
  end,
}

handler "hunt_the_living" {
  event = "run_began",
  run = function(run)
    run.who.quarry = {}
  end,
}

processor "calls" {
  run = function()
    for _, e in ipairs(world.tick() % TICKS_BETWEEN_CALLS == 0 and world.query("errand") or {}) do
      local awake = e.organism and not e.creature and e.figure and e.figure.pose ~= "sleep"
      if awake and math.random() < CALLING * (e.errand.purpose == "attack" and 8 or 1) then
        animals.call(e)
      end
    end
  end,
}

for name in ("call_small call_big call_hiss"):gmatch("%S+") do
  sound(name) { file = name .. ".wav", pitch_spread = 0.2, volume = 0.7 }
end

animation "heart" { image = "heart.png" }

particles "fondness" {
  animation = "heart",
  count = 2,
  speed = 2,
  spread = 1,
  radius = 0.4,
  lifetime = 0.9,
}

particles "puff" { extends = "rubble", colors = { "#ffffff", "#d8d4cc" }, gravity = 0, speed = 3 }

animation "loose_leaf" { image = "loose_leaf.png", frames = 4, fps = 7 }

particles "loose_leaves" {
  animation = "loose_leaf",
  colors = { "#429a4b", "#74c24d", "#b9e26a" },
  count = 8,
  speed = 2,
  spread = 6.28,
  radius = 0.6,
  gravity = 5,
  lifetime = 1,
}

particles "crown_leaves" { extends = "loose_leaves", count = 40, radius = 2.5, lifetime = 1.3 }
particles "dead_leaves" { extends = "crown_leaves", colors = { "#cc6a22", "#f5a330", "#ab5843" } }
