-- Finds the living line from which a great beast arises.

local beast_lines = {}

---The ruling race is the commonest within this many tiles, or else in the whole ecosystem.
local REACH = 500

---@param species string
---@param x number
---@return table? census with some organisms in it
local function census_near(species, x)
  for _, census in ipairs({ life.census(species, x, REACH) or {}, life.census(species, x) }) do
    if census.population and census.population > 0 then
      return census
    end
  end
end

---The wild organisms of a species whose genes can be read: those that are near, and those of this
---ecosystem that the player has met.
---@param species string
---@param x number
---@return (Component.organism|Sighting)[]
local function known(species, x)
  local found, left, right = {}, life.borders(x)
  for _, e in ipairs(world.query("organism")) do
    found[#found + 1] = e.organism.species == species and e.organism.id ~= 0 and e.organism or nil
  end
  for _, e in ipairs(world.query("sighting")) do
    local one = e.sighting
    found[#found + 1] = one.species == species and one.x >= left and one.x < right and one or nil
  end
  return found
end

---An organism with the mean genes of a census, and its commonest race.
---@param species string
---@param census table
---@return BeastLine
local function typical(species, census)
  local race, genes, id = 1, {}, census.births + census.population
  for other, count in ipairs(census.races) do
    race = count > census.races[race] and other or race
  end
  local traits = defs.genome[defs.species[species].genome].traits or {}
  for name, mean in pairs(census.genes) do
    genes[name] = traits[name] and traits[name].integer and math.floor(mean + 0.5) or mean
  end
  return { species = species, race = race, genes = genes, id = id }
end

---The strongest known member of the commonest race, or the eldest if the species has no gene for
---strength. If none is known, the mean of the species.
---@param species string
---@param x number
---@return BeastLine? line nil if none of the species lives in this ecosystem
function beast_lines.find(species, x)
  local census = defs.species[species] and census_near(species, x)
  if not census then
    return nil
  end
  local best, most = nil, 0
  for _, one in ipairs(known(species, x)) do
    local kin = not one.tame and census.races[one.race] or 0
    local worth = kin > 0 and 1000 * kin + (one.genes.strength or 0) or 0
    if worth > most or best and worth == most and one.id < best.id then
      best, most = one, worth
    end
  end
  return best and { species = species, race = best.race, genes = best.genes, id = best.id }
    or typical(species, census)
end

return beast_lines
