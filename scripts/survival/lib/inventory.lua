-- What an entity with an `inventory` carries: local inventory = require "survival:inventory"

local inventory = {}

---@alias Slot { item?: string, count?: integer }

---@param e Entity
---@return Slot[] a copy, with an empty table for each free slot
local function slots_of(e)
  local slots, held = {}, e.inventory.slots
  for i = 1, e.inventory.size do
    slots[i] = held[i] and { item = held[i].item, count = held[i].count } or {}
  end
  return slots
end

---@param item string
---@param count any
---@return integer
local function checked(item, count)
  assert(defs.item[item], ('there is no item "%s"'):format(item))
  local whole = math.tointeger(count or 1)
  assert(whole and whole >= 0, "a count is a whole number, 0 or more")
  return whole
end

---Stacks that are there already are filled first.
---@param slots Slot[]
---@param item string
---@param count integer
---@return integer left
local function put(slots, item, count)
  for _, wanted in ipairs({ item, false }) do
    for _, slot in ipairs(slots) do
      local moved = (slot.item or false) == wanted
          and math.min(count, defs.item[item].stack - (slot.count or 0))
        or 0
      if moved > 0 then
        slot.item, slot.count, count = item, (slot.count or 0) + moved, count - moved
      end
    end
  end
  return count
end

---@param slots Slot[]
---@param item string
---@param count integer
---@return boolean enough
local function take(slots, item, count)
  for i = #slots, 1, -1 do
    local moved = slots[i].item == item and math.min(count, slots[i].count) or 0
    if moved > 0 then
      slots[i], count =
        moved < slots[i].count and { item = item, count = slots[i].count - moved } or {},
        count - moved
    end
  end
  return count == 0
end

---@param e Entity
---@param item string
---@return integer
function inventory.count(e, item)
  local count = 0
  for _, slot in ipairs(e.inventory.slots) do
    count = count + (slot.item == item and slot.count or 0)
  end
  return count
end

---@param e Entity
---@param item string
---@param count? integer
---@return integer left what did not fit
function inventory.add(e, item, count)
  local slots = slots_of(e)
  local left = put(slots, item, checked(item, count))
  e.inventory.slots = slots
  return left
end

---All or nothing.
---@param e Entity
---@param item string
---@param count? integer
---@return boolean
function inventory.remove(e, item, count)
  local slots = slots_of(e)
  local enough = take(slots, item, checked(item, count))
  e.inventory.slots = enough and slots or e.inventory.slots
  return enough
end

---All or nothing: it needs the materials, and room for what they make.
---@param e Entity
---@param name string of a recipe
---@return boolean
function inventory.craft(e, name)
  local recipe, slots =
    assert(defs.recipe[name], ('there is no recipe "%s"'):format(name)), slots_of(e)
  for item, count in pairs(recipe.needs) do
    if not take(slots, item, checked(item, count)) then
      return false
    end
  end
  for item, count in pairs(recipe.makes) do
    if put(slots, item, checked(item, count)) > 0 then
      return false
    end
  end
  e.inventory.slots = slots
  return true
end

---@param e Entity
---@return string? item
function inventory.chosen(e)
  return (e.inventory.slots[e.inventory.chosen] or {}).item
end

---Puts another item in place of the chosen one.
---@param e Entity
---@param item string
function inventory.exchange(e, item)
  local slots = slots_of(e)
  slots[e.inventory.chosen] = { item = item, count = 1 }
  e.inventory.slots = slots
end

---Leaves some on the ground.
---@param item string
---@param count integer
---@param x number
---@param y number
function inventory.drop(item, count, x, y)
  local sprite = { image = defs.item[item].icon, tile = defs.item[item].places }
  world.spawn("dropped_item", x, y, { pickup = { item = item, count = count }, sprite = sprite })
end

return inventory
