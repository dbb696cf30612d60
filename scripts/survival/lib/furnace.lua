-- The rules of a furnace. One long step gives the same result as many short ones.

local inventory = require "inventory"

local furnace = { INPUT = 1, FUEL = 2, OUTPUT = 3, SECONDS_TO_SMELT = 4 }

---A hearth with nothing to make burns its fuel this many times as slowly.
furnace.THRIFT = 10

---Less time than this, in seconds, is only an error of rounding.
local INSTANT = 1e-6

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

---@param e Entity
---@return number seconds of smelting that its fuel would last, alight or not
function furnace.fuel_left(e)
  local name, count = inventory.at(e, furnace.FUEL)
  local spare = defs.item[name or ""]
  return e.furnace.flame + (spare and spare.burns * count or 0)
end

---It does not go out between two pieces of fuel.
---@param e Entity
---@return boolean
function furnace.is_burning(e)
  local state = e.furnace
  return state.flame > 0 or (state.hearth or furnace.product(e) ~= nil) and furnace.fuel_left(e) > 0
end

---@param e Entity
---@return boolean lit
local function refuel(e)
  local fuel = inventory.item(e, furnace.FUEL)
  if not fuel or fuel.burns == 0 then
    return false
  end
  inventory.take(e, furnace.FUEL, 1)
  e.furnace = { flame = fuel.burns, full_flame = fuel.burns }
  return true
end

---Works for so long. With nothing to make, what is alight burns on, but only a hearth lights more.
---@param e Entity
---@param seconds number
---@return boolean made anything
function furnace.advance(e, seconds)
  local state, made = e.furnace, false
  while seconds > INSTANT do
    local product = furnace.product(e)
    state.smelted = product and state.smelted or 0
    if state.flame == 0 and not ((product or state.hearth) and refuel(e)) then
      break
    end
    local rate = not product and state.hearth and 1 / furnace.THRIFT or 1
    local to_finish = product and math.max(furnace.SECONDS_TO_SMELT - state.smelted, 0) or seconds
    local step = math.min(seconds, state.flame / rate, to_finish)
    local flame = state.flame - step * rate
    seconds, state.flame = seconds - step, flame > INSTANT and flame or 0
    if product and to_finish - step <= INSTANT then
      inventory.take(e, furnace.INPUT, 1)
      inventory.put(e, furnace.OUTPUT, product)
      state.smelted, made = 0, true
    elseif product then
      state.smelted = state.smelted + step
    end
  end
  return made
end

return furnace
