-- The rules of a furnace. Time is in whole ticks, so one long step equals many short ones.

local inventory = require "survival:inventory"

local SECOND = 60

local furnace = { INPUT = 1, FUEL = 2, OUTPUT = 3, TICKS_TO_SMELT = 4 * SECOND }

---What the player may put in each slot.
---@param slot integer
---@param name string of an item
---@return boolean
function furnace.accepts(slot, name)
  local item = defs.item[name]
  return item ~= nil
    and (slot == furnace.INPUT and item.smelts_to ~= nil or slot == furnace.FUEL and item.burns > 0)
end

---@param e Entity
---@return string? item what it can make next, and has room for
function furnace.product(e)
  local input = inventory.item(e, furnace.INPUT)
  local product = input and input.smelts_to
  return product and inventory.room(e, furnace.OUTPUT, product) > 0 and product or nil
end

---It does not go out between two pieces of fuel.
---@param e Entity
---@return boolean
function furnace.is_burning(e)
  local spare = inventory.item(e, furnace.FUEL)
  return e.furnace.fuel > 0 or spare ~= nil and spare.burns > 0 and furnace.product(e) ~= nil
end

---@param e Entity
---@return boolean lit
local function refuel(e)
  local fuel = inventory.item(e, furnace.FUEL)
  if not fuel or fuel.burns == 0 then
    return false
  end
  inventory.take(e, furnace.FUEL, 1)
  e.furnace = { fuel = fuel.burns * SECOND, most_fuel = fuel.burns * SECOND }
  return true
end

---Works for so long. What is alight burns on, but no more is lit with nothing to make.
---@param e Entity
---@param ticks integer
---@return boolean made anything
function furnace.advance(e, ticks)
  local state, made = e.furnace, false
  while ticks > 0 do
    local product = furnace.product(e)
    if not product then
      state.fuel, state.progress = math.max(state.fuel - ticks, 0), 0
      break
    elseif state.fuel == 0 and not refuel(e) then
      break
    end
    local step = math.min(ticks, state.fuel, math.max(furnace.TICKS_TO_SMELT - state.progress, 1))
    ticks, state.fuel, state.progress = ticks - step, state.fuel - step, state.progress + step
    if state.progress >= furnace.TICKS_TO_SMELT then
      inventory.take(e, furnace.INPUT, 1)
      inventory.put(e, furnace.OUTPUT, product)
      state.progress, made = 0, true
    end
  end
  return made
end

return furnace
