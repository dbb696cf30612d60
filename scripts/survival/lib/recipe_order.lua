-- The order of the list of recipes: what the player needs next comes first.

local goals = require "goals"
local inventory = require "inventory"

---Tiers: craftable now; with some of each material at hand; not yet craftable; and equipment
---already owned or low-priority alternatives.
local READY, BEGUN, OTHER, NEEDLESS = 3, 2, 1, 0

---@class RecipeRow
---@field recipes string[] the ways to make one thing, the highest priority first
---@field is_step boolean it leads to the next goal

---@param player Entity
---@param name string
---@param have table<string, integer>
---@return integer
local function tier_of(player, name, have)
  local recipe, all, some = defs.recipe[name], true, true
  for item in pairs(recipe.makes) do
    if defs.item[item].worn ~= "none" and inventory.count(player, item) > 0 then
      return NEEDLESS
    end
  end
  for item, count in pairs(recipe.needs) do
    all, some = all and (have[item] or 0) >= count, some and have[item] ~= nil
  end
  return all and inventory.has_station(player, name) and READY
    or recipe.priority < 0 and NEEDLESS
    or some and BEGUN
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

---@param a string
---@param b string
---@return boolean
local function by_priority(a, b)
  local first, second = defs.recipe[a].priority, defs.recipe[b].priority
  return first > second or first == second and a < b
end

---@param name string of a recipe
---@return string products the same for all the recipes that make the same things
local function products_of(name)
  local items = {}
  for item in pairs(defs.recipe[name].makes) do
    items[#items + 1] = item
  end
  table.sort(items)
  return items[1] and table.concat(items, " ") or name
end

---@param steps string[] recipes
---@param names string[] all the recipes
---@return RecipeRow[] rows each where its first recipe comes, in `steps` or else in `names`
local function rows_of(steps, names)
  local rows, by_products = {}, {}
  for _, list in ipairs({ steps, names }) do
    for _, name in ipairs(list) do
      local products = products_of(name)
      if not by_products[products] then
        by_products[products] = { recipes = {}, is_step = list == steps }
        rows[#rows + 1] = by_products[products]
      end
      if list == names then
        table.insert(by_products[products].recipes, name)
      end
    end
  end
  for _, row in ipairs(rows) do
    table.sort(row.recipes, by_priority)
  end
  return rows
end

---@param player Entity
---@param have table<string, integer> what it carries
---@return RecipeRow[] rows one for each thing that can be made; first the steps to the next goal
return function(player, have)
  local names, tiers = {}, {}
  for name in pairs(defs.recipe) do
    names[#names + 1], tiers[name] = name, tier_of(player, name, have)
  end
  table.sort(names, function(a, b)
    if tiers[a] ~= tiers[b] then
      return tiers[a] > tiers[b]
    end
    return by_priority(a, b)
  end)

  local useful, steps, goal = {}, {}, goals.next()
  for _, name in ipairs(names) do
    useful[#useful + 1] = tiers[name] > NEEDLESS and name or nil
  end
  if goal and goal.item and inventory.count(player, goal.item) == 0 then
    plan(goal.item, useful, have, steps, {})
  end
  return rows_of(steps, names)
end
