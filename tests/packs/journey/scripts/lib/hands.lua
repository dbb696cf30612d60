-- Plays as a person does: by keys, the pointer and the menus. It reads the world, and never writes.

local inventory = require "survival:inventory"

local Hands = {}
Hands.__index = Hands

function Hands.new(t)
  return setmetatable({ t = t, player = world.find("player")[1] }, Hands)
end

function Hands:count(item)
  return inventory.count(self.player, item)
end

function Hands:slot_of(item)
  for slot = 1, self.player.inventory.size do
    if inventory.at(self.player, slot) == item then
      return slot
    end
  end
  error("there is no " .. item, 3)
end

---Clicks each of these in the inventory, and closes it again.
function Hands:in_inventory(...)
  self.t:press("inventory")
  self.t:step()
  for _, label in ipairs({ ... }) do
    self.t:click(label)
    self.t:step()
  end
  self.t:press("inventory")
  self.t:step()
end

function Hands:craft(recipe, times)
  for _ = 1, times or 1 do
    self.t:ok(inventory.can_craft(self.player, recipe), recipe .. " can be made")
    self:in_inventory("Craft " .. recipe)
  end
end

---Takes an item in hand, by way of the last slot of the hotbar if it is not in that.
function Hands:take(item)
  local slot = self:slot_of(item)
  if slot > inventory.HOTBAR then
    self:in_inventory("Slot " .. slot, "Slot " .. inventory.HOTBAR)
    slot = inventory.HOTBAR
  end
  self.t:press("slot_" .. slot)
  self.t:equal(inventory.chosen(self.player), item)
end

function Hands:press_at(action, x, y)
  self.t:aim(x, y)
  self.t:press(action)
  self.t:step()
end

---Presses the key that uses things, on the middle of an entity.
function Hands:use(e)
  self:press_at("use_item", e.position.x + e.size.w / 2, e.position.y + math.min(e.size.h / 2, 1))
end

function Hands:wear(item)
  if self:slot_of(item) ~= inventory.clothing_slot(self.player) then
    self:take(item)
    self:press_at("use_item", self.player.position.x, self.player.position.y + 4)
  end
  self.t:equal(inventory.clothing(self.player), defs.item[item])
end

---Puts an item in each cell of a rectangle.
function Hands:put(item, layer, left, low, right, high)
  self:take(item)
  for y = low, high or low do
    for x = left, right or left do
      self:press_at("use_" .. layer, x + 0.5, y + 0.5)
    end
  end
end

function Hands:hold_until(action, condition, seconds)
  self.t:down(action)
  self.t:wait_until(condition, seconds)
  self.t:up(action)
  self.t:step()
end

function Hands:dig(x, y)
  local tile = world.tile(x, y)
  self.t:aim(x + 0.5, y + 0.5)
  self:hold_until("use_front", function()
    return not tile or world.tile(x, y) ~= tile
  end, 6)
end

---Holds exactly these of the keys that move.
function Hands:steer(way, jump)
  for action, held in pairs({ left = way < 0, right = way > 0, jump = jump or false }) do
    self.t[held and "down" or "up"](self.t, action)
  end
end

---Walks to a place, and jumps at whatever is in the way.
function Hands:walk_to(x)
  local player = self.player
  local way = x > player.position.x and 1 or -1
  self.t:wait_until(function()
    local blocked = player.body.on_left or player.body.on_right or player.swimmer.swimming
    self:steer(way, blocked and world.tick() % 30 < 25)
    return (player.position.x - x) * way > -0.4
  end, 4 + math.abs(x - player.position.x) / 3)
  self:steer(0)
  self.t:wait(0.3)
end

---Checks that each of these goals is met now, or within a moment.
function Hands:meets(...)
  for _, name in ipairs({ ... }) do
    for _ = 1, 31 do
      self.t:step(world.root.goals.met[name] and 0 or 1)
    end
    self.t:ok(world.root.goals.met[name], ("the goal %q is met"):format(name))
  end
end

---Checks that every goal of a stage is met, and that the player has lived.
function Hands:finishes(title)
  local names = {}
  for name, goal in pairs(defs.goal) do
    names[#names + 1] = goal.stage == title and name or nil
  end
  self.t:ok(names[1], "there is such a stage")
  self:meets(table.unpack(names))
  self.t:equal(world.root.chronicle.deaths, 0)
end

return Hands
