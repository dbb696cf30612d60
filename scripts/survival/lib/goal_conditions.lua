-- The `met` conditions of the goals that need more than owning an item.

local blocks = require "blocks"
local husbandry = require "husbandry"
local places = require "places"

local goal_conditions = {}

---In days. One meal makes a wild child older than this, so taming it is not taken for a birth.
local NEWBORN = 0.5

---@param player Entity
---@param component string
---@return boolean near something of the player's own that has the component
local function is_near(player, component)
  local at = player.position
  for _, e in ipairs(world.overlapping(at.x - 5, at.y - 3, 11, 8, component)) do
    if places.is_players_own(e) then
      return true
    end
  end
  return false
end

---@param species string
---@param born? boolean count only those born tame
---@return fun(): boolean
function goal_conditions.has_tame(species, born)
  return function()
    for _, e in ipairs(world.query("organism")) do
      local one = e.organism
      if
        one.tame
        and one.species == species
        and (not born or one.parent ~= 0 and one.age < NEWBORN)
      then
        return true
      end
    end
    return false
  end
end

---@return table<integer, Sighting> tame the tame organisms in the field guide, by id
local function tame_sightings()
  local tame = {}
  for _, entry in ipairs(world.query("sighting")) do
    tame[entry.sighting.id] = entry.sighting.tame and entry.sighting or nil
  end
  return tame
end

---Met by a child of two tame parents. Finding and taming a gifted animal is not enough.
---@param holds fun(genes: Genes, first: Genes, second: Genes): boolean of it and of its parents
---@return fun(): boolean
function goal_conditions.has_bred(holds)
  return function()
    local tame = tame_sightings()
    for _, one in pairs(tame) do
      local first, second = tame[one.parent], tame[one.mate]
      local bred = one.mate ~= 0 and first and second and husbandry.uses(one.genes)[1]
      if bred and holds(one.genes, first.genes, second.genes) then
        return true
      end
    end
    return false
  end
end

---@param least number
---@return fun(): boolean
function goal_conditions.has_planted_quality(least)
  return function()
    for _, e in ipairs(world.query("fruiting", "organism")) do
      if e.organism.tame and (e.organism.genes.fruit_quality or 0) >= least then
        return true
      end
    end
    return false
  end
end

---@param player Entity
---@return boolean
function goal_conditions.is_riding(player)
  return player.rider ~= nil
end

---@param biome string
---@return fun(player: Entity): boolean
function goal_conditions.stands_in(biome)
  return function(player)
    local at = player.position
    return world.biome(at.x) == biome and at.y > world.surface(at.x) - 5
  end
end

---@param days integer
---@return fun(): boolean
function goal_conditions.has_lived(days)
  return function()
    return world.root.run.days >= days
  end
end

---@param player Entity
---@return boolean
function goal_conditions.is_by_fire(player)
  return is_near(player, "fire")
end

---Met by crafting or smelting. Finding the same thing in a chest is not enough.
---@param ... string items, of which any will do
---@return fun(): boolean
function goal_conditions.has_made(...)
  local items = { ... }
  return function()
    for _, item in ipairs(items) do
      if world.root.goals.done["made " .. item] then
        return true
      end
    end
    return false
  end
end

---@param player Entity
---@return boolean
function goal_conditions.is_at_home(player)
  local x, y = player.position.x + player.size.w / 2, player.position.y + 1
  return world.skyline(x) > y
    and blocks.is_solid(x, y, "back")
    and world.overlapping(x - 5, y - 4, 11, 8, "fire")[1] ~= nil
    and is_near(player, "cosy")
end

---@param tiles number
---@return fun(player: Entity): boolean
function goal_conditions.is_down(tiles)
  return function(player)
    return world.biome(0) ~= nil and world.surface(player.position.x) - player.position.y >= tiles
  end
end

---@param wanted integer
---@return fun(): boolean
function goal_conditions.knows_races(wanted)
  return function()
    local seen, count = {}, 0
    for _, entry in ipairs(world.query("sighting")) do
      local one = entry.sighting
      if one.species == "animal" and not seen[one.race] then
        seen[one.race], count = true, count + 1
      end
    end
    return count >= wanted
  end
end

---In tiles: a border's desert is at least the first width on each side, and at most the second.
local DESERT_LEAST, DESERT_MOST = 100, 300

---@param player Entity
---@return boolean crossed the border toward the start is a desert, and the player is out of it
function goal_conditions.is_abroad(player)
  local x, start = player.position.x, world.root.run.x
  local left, right = life.borders(x)
  if not world.biome(0) or start >= left and start < right then
    return false
  end
  local border = start < left and left or right
  local beyond = math.abs(x - border)
  return world.biome(border) == "desert"
    and beyond >= (world.biome(x) == "desert" and DESERT_MOST or DESERT_LEAST)
end

---For the field `due` of a goal that comes with time, and so is never the next thing to do.
---@return boolean
function goal_conditions.never()
  return false
end

---@param deed string one of those that goals.lua notes
---@return fun(): boolean
function goal_conditions.has_done(deed)
  return function()
    return world.root.goals.done[deed] == true
  end
end

---@param item string
---@return fun(): boolean
function goal_conditions.has_placed(item)
  return function()
    for _, e in ipairs(world.query("fixture", "inventory")) do
      if e.fixture.item == item and e.fixture.mounted and places.is_players_own(e) then
        return true
      end
    end
    return false
  end
end

return goal_conditions
