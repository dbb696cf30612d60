-- What an entity with an `inventory` carries: local inventory = require "survival:inventory"
--
-- Each change is made to a copy of the slots, which is put back only if the whole change worked.
-- A slot may hold an item of a mod that is not loaded. Such an item can only be moved.

local inventory = { HOTBAR = 10 }

---@alias Slot { item?: string, count?: integer }

---@param e Entity
---@return integer? slot nil if the inventory has no equipment slots
function inventory.tool_slot(e)
  return e.inventory.wears and e.inventory.size + 1 or nil
end

---@param e Entity
---@return integer? slot nil if the inventory has no equipment slots
function inventory.clothing_slot(e)
  return e.inventory.wears and e.inventory.size + 2 or nil
end

---A save's slots hold names as text, and an item may have been renamed since.
---@param item? string
---@return string?
local function current(item)
  local known = item and defs.item[item]
  for name, each in pairs(known and known.renamed_from and defs.item or {}) do
    item = each == known and name or item
  end
  return item
end

---@param e Entity
---@return Slot[] a copy, with an empty table for each free slot
local function slots_of(e)
  local slots, held = {}, e.inventory.slots
  for i = 1, math.max(inventory.clothing_slot(e) or e.inventory.size, #held) do
    local slot = held[i]
    slots[i] = slot and { item = current(slot.item), count = slot.item and (slot.count or 1) } or {}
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

---@param slot Slot
---@param item string
---@param count integer may be below 0
local function change(slot, item, count)
  count = (slot.count or 0) + count
  slot.item, slot.count = count > 0 and item or nil, count > 0 and count or nil
end

---Whether an item's mod is not loaded, so that it has a placeholder for a definition, or none.
---@param item string
---@return boolean
function inventory.is_missing(item)
  return not (defs.item[item] and world.owner("item", item))
end

---How many more of an item a slot takes. Stacks of a missing item never merge, as its stack size is
---not known.
---@param slot Slot
---@param item string
---@return integer
local function room(slot, item)
  if (slot.item or item) ~= item then
    return 0
  elseif inventory.is_missing(item) then
    return slot.item and 0 or math.maxinteger
  end
  return math.max(defs.item[item].stack - (slot.count or 0), 0)
end

---@param e Entity
---@param slot integer
---@param item string
---@return boolean
local function accepts(e, slot, item)
  local container = defs.container[e.inventory.container or ""]
  return not (container and container.accepts) or container.accepts(slot, item)
end

---Adds items to a range of slots, filling existing stacks first.
---@param e Entity whose slots they are
---@param slots Slot[]
---@param first integer
---@param last integer
---@param item string
---@param count integer
---@return integer left
local function put(e, slots, first, last, item, count)
  for _, wanted in ipairs({ item, false }) do
    for i = first, last do
      if count > 0 and (slots[i].item or false) == wanted and accepts(e, i, item) then
        local moved = math.min(count, room(slots[i], item))
        change(slots[i], item, moved)
        count = count - moved
      end
    end
  end
  return count
end

---Removes items from a range of slots, last slot first, so that the hotbar is emptied last.
---@param slots Slot[]
---@param first integer
---@param last integer
---@param item string
---@param count integer
---@return integer missing
local function take(slots, first, last, item, count)
  for i = last, first, -1 do
    if slots[i].item == item then
      local moved = math.min(count, slots[i].count)
      change(slots[i], item, -moved)
      count = count - moved
    end
  end
  return count
end

---Counts an item, including in the equipment slots.
---@param e Entity
---@param item string
---@return integer
function inventory.count(e, item)
  local count = 0
  for _, slot in ipairs(e.inventory.slots) do
    count = count + (current(slot.item) == item and (slot.count or 1) or 0)
  end
  return count
end

---@param e Entity
---@param item string
---@param count? integer
---@return integer left what did not fit
function inventory.add(e, item, count)
  local slots, wanted = slots_of(e), checked(item, count)
  local left = put(e, slots, 1, e.inventory.size, item, wanted)
  if left < wanted then
    e.inventory.slots = slots
  end
  return left
end

---Removes items, all or nothing. The equipment slots are emptied last.
---@param e Entity
---@param item string
---@param count? integer
---@return boolean
function inventory.remove(e, item, count)
  local slots, size = slots_of(e), e.inventory.size
  local missing = take(slots, 1, size, item, checked(item, count))
  if take(slots, size + 1, #slots, item, missing) > 0 then
    return false
  end
  e.inventory.slots = slots
  return true
end

---@param e Entity
---@param name string of a recipe
---@return boolean
function inventory.has_station(e, name)
  local station = defs.recipe[name].near
  for _, other in ipairs(station and e.position and world.query(station, "position") or {}) do
    local dx, dy = other.position.x - e.position.x, other.position.y - e.position.y
    if dx * dx + dy * dy <= 5 * 5 then
      return true
    end
  end
  return not station
end

---@param e Entity
---@param name string of a recipe
---@return Slot[]? slots as they would be afterward
local function crafted(e, name)
  local recipe = assert(defs.recipe[name], ('there is no recipe "%s"'):format(name))
  local slots, size = slots_of(e), e.inventory.size
  for item, count in pairs(recipe.needs) do
    if take(slots, 1, size, item, count) > 0 then
      return nil
    end
  end
  for item, count in pairs(recipe.makes) do
    if put(e, slots, 1, size, item, count) > 0 then
      return nil
    end
  end
  return inventory.has_station(e, name) and slots or nil
end

---Crafting needs the materials, room for the products, and whatever the recipe must be `near`.
---@param e Entity
---@param name string of a recipe
---@return boolean
function inventory.can_craft(e, name)
  return crafted(e, name) ~= nil
end

---Crafts a recipe once, all or nothing.
---@param e Entity
---@param name string of a recipe
---@return boolean
function inventory.craft(e, name)
  local slots = crafted(e, name)
  if slots then
    e.inventory.slots = slots
  end
  return slots ~= nil
end

---Whether the slot exists and accepts this item.
---@param e Entity
---@param slot any
---@param item string
---@return boolean
function inventory.fits(e, slot, item)
  local worn = defs.item[item] and defs.item[item].worn
  return math.type(slot) == "integer"
    and (
      slot >= 1 and slot <= e.inventory.size and accepts(e, slot, item)
      or worn == "tool" and slot == inventory.tool_slot(e)
      or worn == "clothing" and slot == inventory.clothing_slot(e)
    )
end

---@param e Entity
---@param slot any
---@return string? item
---@return integer count
function inventory.at(e, slot)
  local held = math.type(slot) == "integer" and e.inventory.slots[slot] or {}
  return current(held.item), held.item and (held.count or 1) or 0
end

---@param e Entity
---@return string? item
function inventory.chosen(e)
  return (inventory.at(e, e.inventory.chosen))
end

---The definition of the item in a slot.
---@param e Entity
---@param slot? integer
---@return table?
function inventory.item(e, slot)
  return defs.item[inventory.at(e, slot) or ""]
end

---@param e Entity
---@return table? item the definition of what it is dressed in
function inventory.clothing(e)
  return e.inventory and inventory.item(e, inventory.clothing_slot(e))
end

---The better of the item in hand and that in the tool slot.
---@param e Entity
---@param quality "digs"|"strength"
---@return number times a bare hand
function inventory.best(e, quality)
  local held, worn =
    inventory.item(e, e.inventory.chosen), inventory.item(e, inventory.tool_slot(e))
  return math.max(held and held[quality] or 1, worn and worn[quality] or 1)
end

---Moves some or all of a stack to an empty slot or a stack of the same item. A whole stack swaps
---with a different item.
---@param from Entity
---@param i integer
---@param to Entity may be the same
---@param j integer
---@param count? integer
---@return boolean moved
function inventory.move(from, i, to, j, count)
  local item, held = inventory.at(from, i)
  if not item or not inventory.fits(to, j, item) or from == to and i == j then
    return false
  end
  local source = slots_of(from)
  local target = from == to and source or slots_of(to)
  local wanted, other = math.min(count or held, held), target[j].item
  local moved = math.min(wanted, room(target[j], item))
  if moved > 0 then
    change(source[i], item, -moved)
    change(target[j], item, moved)
  elseif wanted == held and other and other ~= item and inventory.fits(from, i, other) then
    source[i], target[j] = target[j], source[i]
  else
    return false
  end
  from.inventory.slots, to.inventory.slots = source, target
  return true
end

---Swaps a tool or clothing with what is in the slot for it.
---@param e Entity
---@param slot integer
---@return boolean done
function inventory.wear(e, slot)
  local size = e.inventory.size
  return inventory.move(e, slot, e, size + 1) or inventory.move(e, slot, e, size + 2)
end

---Moves as much of a stack as fits into a range of slots, which it must not be in already.
---@param from Entity
---@param i integer
---@param to Entity may be the same
---@param first integer
---@param last integer
---@return boolean moved
function inventory.spread(from, i, to, first, last)
  local item, held = inventory.at(from, i)
  if not item then
    return false
  end
  local source = slots_of(from)
  local target = from == to and source or slots_of(to)
  source[i] = {}
  local left = put(to, target, first, math.min(last, to.inventory.size), item, held)
  change(source[i], item, left)
  from.inventory.slots, to.inventory.slots = source, target
  return left < held
end

---Removes up to `count` items from one slot.
---@param e Entity
---@param slot integer
---@param count integer
---@return integer taken
function inventory.take(e, slot, count)
  local item, held = inventory.at(e, slot)
  local taken = math.max(math.min(count, held), 0)
  if item then
    local slots = slots_of(e)
    change(slots[slot], item, -taken)
    e.inventory.slots = slots
  end
  return taken
end

---How many more of an item `put` would put in a slot.
---@param e Entity
---@param slot integer
---@param item string
---@return integer
function inventory.room(e, slot, item)
  local held = slots_of(e)[slot]
  return held and room(held, item) or 0
end

---Adds items to one slot, all or nothing, ignoring the container's `accepts`.
---@param e Entity
---@param slot integer
---@param item string
---@param count? integer
---@return boolean
function inventory.put(e, slot, item, count)
  local slots, wanted = slots_of(e), checked(item, count)
  if wanted == 0 or inventory.room(e, slot, item) < wanted then
    return wanted == 0
  end
  change(slots[slot], item, wanted)
  e.inventory.slots = slots
  return true
end

---@param e Entity
---@return Entity? player the player who has this container open
function inventory.opener(e)
  for _, player in ipairs(world.query("controller", "inventory")) do
    if player.inventory.opened == e then
      return player
    end
  end
end

---Replaces one of the item in hand with one `item`.
---@param e Entity
---@param item string
function inventory.exchange(e, item)
  local chosen = e.inventory.chosen
  checked(item, 1)
  inventory.take(e, chosen, 1)
  local slots = slots_of(e)
  local left = put(e, slots, chosen, chosen, item, 1)
  e.inventory.slots = slots
  inventory.give(e, item, left)
end

---Updates any slots that hold an item under a name listed in its `renamed_from`.
---@param e Entity
function inventory.follow_renames(e)
  for _, slot in ipairs(e.inventory.slots) do
    if current(slot.item) ~= slot.item then
      e.inventory.slots = slots_of(e)
      return
    end
  end
end

---Spawns a stack of items on the ground.
---@param item string
---@param count integer
---@param x number
---@param y number
---@return Entity
function inventory.drop(item, count, x, y)
  local pickup, icon = { item = item, count = checked(item, count) }, defs.item[item].icon
  local sprite = icon and { image = icon, scale_x = 0.75, scale_y = 0.75 }
    or { tile = defs.item[item].places }
  return world.spawn("dropped_item", x, y, { pickup = pickup, sprite = sprite })
end

---Adds items, and drops what does not fit: at x and y, or else at the entity's feet.
---@param e Entity
---@param item string
---@param count integer
---@param x? number
---@param y? number
function inventory.give(e, item, count, x, y)
  local left = inventory.add(e, item, count)
  if left > 0 then
    inventory.drop(item, left, x or e.position.x, y or e.position.y)
  end
end

---Drops every item on the ground, except items that no loaded pack defines.
---@param e Entity
function inventory.spill(e)
  for slot = 1, e.position and #e.inventory.slots or 0 do
    local item, count = inventory.at(e, slot)
    if item and defs.item[item] then
      inventory.drop(item, inventory.take(e, slot, count), e.position.x + 0.1, e.position.y + 0.1)
    end
  end
end

return inventory
