-- The order of the list of recipes: what the player needs next comes first.

local goals = require "goals"
local inventory = require "inventory"

---Tiers: craftable now; not yet craftable; and equipment already owned or low-priority
---alternatives.
local READY, OTHER, NEEDLESS = 2, 1, 0

---@param player Entity
---@param name string
---@param have table<string, integer>
---@return integer
local function tier_of(player, name, have)
  local recipe, all = defs.recipe[name], true
  for item in pairs(recipe.makes) do
    if defs.item[item].worn ~= "none" and inventory.count(player, item) > 0 then
      return NEEDLESS
    end
  end
  for item, count in pairs(recipe.needs) do
    all = all and (have[item] or 0) >= count
  end
  return all and inventory.has_station(player, name) and READY
    or recipe.priority < 0 and NEEDLESS
    or OTHER
end

---Adds the best recipe for an item to `steps`, after those for the materials that it lacks.
---@param item string
---@param ranked string[] the recipes that are of use, the best first
---@param have table<string, integer>
---@param steps string[]
---@param seen table<string, boolean> items
local function plan(item, ranked, have, steps, seen)
  if seen[item] then
    return
  end
  seen[item] = true
  for _, name in ipairs(ranked) do
    if defs.recipe[name].makes[item] then
      for material, count in pairs(defs.recipe[name].needs) do
        if (have[material] or 0) < count then
          plan(material, ranked, have, steps, seen)
        end
      end
      steps[#steps + 1] = name
      return
    end
  end
end

---@param player Entity
---@param have table<string, integer> what it carries
---@return string[] names first the steps to the next goal's item, if that is something to make
---@return table<string, boolean> steps
return function(player, have)
  local names, tiers = {}, {}
  for name in pairs(defs.recipe) do
    names[#names + 1], tiers[name] = name, tier_of(player, name, have)
  end
  table.sort(names, function(a, b)
    local first, second = defs.recipe[a].priority, defs.recipe[b].priority
    if tiers[a] ~= tiers[b] then
      return tiers[a] > tiers[b]
    end
    return first > second or first == second and a < b
  end)

  local useful, order, steps, goal = {}, {}, {}, goals.next()
  for _, name in ipairs(names) do
    useful[#useful + 1] = tiers[name] > NEEDLESS and name or nil
  end
  if goal and goal.item and inventory.count(player, goal.item) == 0 then
    plan(goal.item, useful, have, order, {})
  end
  local listed = {}
  for _, list in ipairs({ order, names }) do
    for _, name in ipairs(list) do
      if steps[name] == nil then
        listed[#listed + 1], steps[name] = name, list == order
      end
    end
  end
  return listed, steps
end
