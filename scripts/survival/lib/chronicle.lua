-- The story of this world so far, for the ending to tell.

local beasts = require "beasts"
local calendar = require "calendar"
local goals = require "goals"

local chronicle = {}

---The most lines that a page shows portraits of.
local PORTRAITS = 6

---@class Chronicle
---@field days integer
---@field year integer
---@field deaths integer
---@field goals integer how many are met
---@field places integer how many sorts of structure were found
---@field met_count integer how many lines were met
---@field met Sighting[] some of them
---@field lost_count integer how many lines have died out in the ecosystems that were visited
---@field lost Sighting[] some of them, as their last members looked
---@field slain SlainBeast[] the first of each realm

---@param one { species: string, race: integer }
---@return string key which is the same for all of one line
function chronicle.line_of(one)
  return ("%s/%d"):format(one.species, one.race)
end

---@param species string
---@return boolean
function chronicle.is_animal(species)
  return defs.species[species] ~= nil and defs.species[species].moves ~= "rooted"
end

---What a portrait is drawn from, or nil for a species that has no figure to draw from its genes.
---@param one { species: string, race: integer, genes: Genes }
---@return Sighting?
local function portrait_of(one)
  local looks = defs.species[one.species].portrait and { portrait = 1 }
    or one.genes.build and { bulk = 3 }
  return looks and { species = one.species, race = one.race, genes = one.genes, looks = looks }
    or nil
end

---@return Sighting[] met one of each line in the field guide, taking each species in turn
local function some_met()
  local met, seen = {}, {}
  for round = 1, PORTRAITS do
    for _, e in ipairs(world.query("sighting")) do
      local one = e.sighting
      local line = chronicle.is_animal(one.species) and chronicle.line_of(one)
      if line and not seen[line] and seen[one.species] ~= round and #met < PORTRAITS then
        met[#met + 1], seen[line], seen[one.species] = portrait_of(one), true, round
      end
    end
  end
  return met
end

---Notes the lines that have died out in an ecosystem, and forgets any that has come back.
---@param x number
function chronicle.note_losses(x)
  local lost, border = {}, life.borders(x)
  for _, one in ipairs(world.root.chronicle.lost) do
    lost[#lost + 1] = one.border ~= border and one or nil
  end
  for species in pairs(defs.species) do
    local census, seen = chronicle.is_animal(species) and life.census(species, x), {}
    for _, last in ipairs(census and life.extinctions(species, x) or {}) do
      if census and (census.races[last.race] or 0) == 0 and not seen[last.race] then
        seen[last.race] = true
        lost[#lost + 1] =
          { species = species, race = last.race, genes = last.genes, border = border }
      end
    end
  end
  world.root.chronicle.lost = lost
end

---@return table<string, integer> found by sort of structure, the day on which one was first found
function chronicle.places()
  return world.root.discoveries and world.root.discoveries.found or {}
end

---@param set table
---@return integer
local function size_of(set)
  local count = 0
  for _ in pairs(set) do
    count = count + 1
  end
  return count
end

---@return Chronicle
function chronicle.write()
  local state, lost, slain, realms = world.root.chronicle, {}, {}, {}
  for i = #state.lost, 1, -1 do
    local one = state.lost[i]
    lost[#lost + 1] = #lost < PORTRAITS and chronicle.is_animal(one.species) and portrait_of(one)
      or nil
  end
  for _, beast in ipairs(beasts.slain()) do
    slain[#slain + 1], realms[beast.realm] = not realms[beast.realm] and beast or nil, true
  end
  return {
    days = calendar.now().days,
    year = calendar.year(),
    deaths = state.deaths,
    goals = (goals.count()),
    places = size_of(chronicle.places()),
    met_count = size_of(state.met),
    met = some_met(),
    lost_count = #state.lost,
    lost = lost,
    slain = slain,
  }
end

return chronicle
