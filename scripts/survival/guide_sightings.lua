-- Remembers the organisms that the player has been near, for the field guide.

local advise = require "advice"
local husbandry = require "husbandry"
local orchard = require "orchard"
local sightings = require "sightings"

local SIGHT_X, SIGHT_Y, TICKS_BETWEEN_LOOKS = 20, 11, 30

---In days: an organism that is younger when it is first seen has just been born or planted.
local NEW = 0.1

component "sighting" {
  doc = "An organism as the player last saw it. Most fields are those of `organism`.",
  fields = {
    species = { type = "species" },
    id = { type = "integer" },
    parent = { type = "integer" },
    mate = { type = "integer" },
    generation = { type = "integer" },
    race = { type = "integer", default = 1, min = 1 },
    genes = { type = "table" },
    dominance = { type = "number", min = 0, doc = "Its law of that name; 0 if it is not known." },
    relations = { type = "table" },
    hostile = false,
    tame = false,
    shown = { type = "integer" },
    x = { type = "number", doc = "The x of the organism's home." },
    looks = { type = "table", doc = "What its portrait is drawn from." },
    tick = { type = "integer", doc = "When it was seen." },
  },
}

assemblage "sighting" { doc = "An entry in the field guide.", sighting = {} }

---The entry to evict, among organisms out of sight: wild before tame, then the longest unseen.
---@param entries Entity[]
---@return Entity?
local function least_missed(entries)
  local found, least, now = nil, math.huge, world.tick()
  for _, entry in ipairs(entries) do
    local worth = entry.sighting.tick + (entry.sighting.tame and now or 0)
    if entry.sighting.tick < now and worth < least then
      found, least = entry, worth
    end
  end
  return found
end

---@param e Entity
---@param entries Entity[] those of its species
---@return Entity? entry nil if the guide is full of organisms that are in sight
local function add(e, entries)
  local entry = #entries >= sightings.LIMIT and least_missed(entries) or nil
  if #entries < sightings.LIMIT then
    entry = world.spawn("sighting", 0, 0)

    -- An entity with no position never goes dormant with a distant chunk.
    entry.position = nil
    entries[#entries + 1] = entry
  end
  if entry then
    entry.sighting = sightings.of(e)
  end
  return entry
end

---@param player Entity
---@return table<integer, Entity> organisms by id
local function in_sight(player)
  local x, y, seen = player.position.x - SIGHT_X, player.position.y - SIGHT_Y, {}
  local near = world.overlapping(x, y, 2 * SIGHT_X, 2 * SIGHT_Y, "organism")
  near[#near + 1] = sightings.pointed_at()
  for _, e in ipairs(near) do
    if e.organism and e.organism.id ~= 0 then
      seen[e.organism.id] = e
    end
  end
  return seen
end

---Updates the entries of organisms that are already known, and removes those from `seen`.
---@param seen table<integer, Entity>
local function recognise(seen)
  for _, entry in ipairs(world.query("sighting")) do
    local known = entry.sighting
    local e = seen[known.id]
    if e and e.organism.species == known.species then
      seen[known.id], known.tick = nil, world.tick()
      if e.organism.shown ~= known.shown or e.organism.tame ~= known.tame then
        entry.sighting = sightings.of(e)
      end
    end
  end
end

---@param species string
---@return Entity[]
local function entries_of(species)
  local entries = {}
  for _, entry in ipairs(world.query("sighting")) do
    if entry.sighting.species == species then
      entries[#entries + 1] = entry
    end
  end
  return entries
end

---Tells the player how a tame newborn or a planted seedling has turned out.
---@param player Entity
---@param organism Component.organism
local function announce(player, organism)
  local name, genes = sightings.name(organism.id), organism.genes
  if genes.fruit_quality then
    advise(player, tr(orchard.grade(genes).promise, { quality = genes.fruit_quality // 1 }))
  elseif organism.parent ~= 0 and husbandry.uses(genes)[1] then
    local mount = genes.riding_speed and husbandry.is_fit(genes, "mount")
    local text = mount and tr.mark("{name} is born, and will ride at {speed}")
      or tr.mark("{name} is born")
    advise(player, tr(text, { name = name, speed = ("%.1f"):format(genes.riding_speed or 0) }))
  end
end

processor "meet" {
  run = function()
    local due = world.tick() % TICKS_BETWEEN_LOOKS == 1
    for _, player in ipairs(due and world.query("controller", "inventory", "position") or {}) do
      local seen = in_sight(player)
      recognise(seen)
      for _, e in pairs(seen) do
        if add(e, entries_of(e.organism.species)) and e.organism.tame and e.organism.age < NEW then
          announce(player, e.organism)
        end
      end
    end
  end,
}
