-- What a meal from the hand does to the player and to an animal alike.

local effects = require "effects"
local inventory = require "inventory"

local meals = {}

---Uses up one of the item in the giver's hand, and gives the eater its effects.
---@param giver Entity
---@param eater Entity may be the giver
---@param item table
function meals.serve(giver, eater, item)
  if item.empties_to then
    inventory.exchange(giver, item.empties_to)
  else
    inventory.take(giver, giver.inventory.chosen, 1)
  end
  effects.consume(eater, item)
  sound.play("eat", eater)
end

return meals
