-- Launching a boat, and getting into and out of one.

local advise = require "advice"
local blocks = require "blocks"
local inventory = require "inventory"

local boats = {
  ---In tiles: how deep a boat lies in the water, and how high over its keel a sailor's feet are.
  DRAFT = 0.35,
  SEAT = 0.4,
}

local FULL = 64

---In tiles: how near a boat must be to board it.
local REACH = 1.5

---The level of the liquid at a point, looking up to 3 rows higher for its surface.
---@param x number
---@param y number
---@return number? level nil if the point is dry
---@return string? liquid
function boats.level(x, y)
  local row = math.floor(y)
  local name, amount = world.liquid(x, row)
  while name and row < y + 3 and world.liquid(x, row + 1) do
    row = row + 1
    amount = select(2, world.liquid(x, row))
  end
  local level = row + amount / FULL
  return name and level >= y and level or nil, name
end

---@param x number
---@param y number
---@param w number
---@param h number
---@return boolean
function boats.is_clear(x, y, w, h)
  for column = math.floor(x + 1e-6), math.floor(x + w - 1e-6) do
    for row = math.floor(y + 1e-6), math.floor(y + h - 1e-6) do
      if blocks.is_solid(column, row) then
        return false
      end
    end
  end
  return true
end

---The `on_use` of the item. It puts the boat on the water at the cell, or just under or beside it.
---@param user Entity
---@param x integer
---@param y integer
function boats.launch(user, x, y)
  local size = defs.assemblage.boat.size --[[@as Component.size]]
  for _, shift in ipairs({ 0, 1, -1, 2, -2 }) do
    local middle = x + shift + 0.5
    local level = boats.level(middle, y) or boats.level(middle, y - 1) or boats.level(middle, y - 2)
    local left = middle - size.w / 2
    local open = level and not world.liquid(middle, math.ceil(level))
    if level and open and boats.is_clear(left, level - boats.DRAFT, size.w, size.h) then
      inventory.take(user, user.inventory.chosen, 1)
      local facing = { direction = left < user.position.x and "left" or "right" }
      sound.play("splash", world.spawn("boat", left, level - boats.DRAFT, { facing = facing }))
      return advise(user, tr.mark("Press {up} beside the boat to board it"))
    end
  end
  advise(user, tr.mark("A boat goes on open water"))
end

---@param player Entity
---@return Entity? boat an empty one in reach
function boats.nearest(player)
  local at, size = player.position, player.size
  local w, h = size.w + 2 * REACH, size.h + 2 * REACH
  return world.overlapping(at.x - REACH, at.y - REACH, w, h, "boat", "fixture")[1]
end

---@param player Entity
---@param boat Entity
function boats.seat(player, boat)
  local at = boat.position
  player.position = { x = at.x + (boat.size.w - player.size.w) / 2, y = at.y + boats.SEAT }
end

---The boat's box grows to hold its sailor, so that a low roof stops both.
---@param player Entity
---@param boat Entity
function boats.board(player, boat)
  local height = boats.SEAT + player.size.h
  if not boats.is_clear(boat.position.x, boat.position.y, boat.size.w, height) then
    return advise(player, tr.mark("There is no room to sit up in it"))
  end
  boat.size.h, boat.fixture, boat.receiver = height, nil, nil
  boat.boat.sailor, player.sailor = player, { boat = boat }
  boats.seat(player, boat)
  sound.play("oar", boat)
  advise(player, tr.mark("Row with {left} and {right}. {jump} leaps out"))
end

---@param boat Entity
function boats.vacate(boat)
  local empty = defs.assemblage.boat
  boat.size.h, boat.fixture, boat.receiver = empty.size.h, empty.fixture, empty.receiver
  boat.boat.sailor, boat.figure.pose = nil, ""
end

---@param player Entity a sailor
function boats.leave(player)
  local boat = player.sailor.boat
  player.sailor = nil
  if boat and world.alive(boat) then
    boats.vacate(boat)
  end
end

return boats
