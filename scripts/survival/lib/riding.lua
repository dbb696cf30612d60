-- Mounting and dismounting, and what a mount's genes give its rider.
--
-- The rider stays the body that the player moves, in a box that holds both. The mount is kept under
-- the rider. So steps, water, falls and the camera work as they do on foot.

local animal_shape = require "animal_shape"
local animals = require "animals"
local blocks = require "blocks"
local health = require "health"
local husbandry = require "husbandry"

local riding = {}

---In tiles: how near a mount must be; and how far a rider's hips are from the feet and the crown.
local REACH, LEGS, TRUNK = 2, 0.5, 1.1

---@param genes Genes
---@return number height of a jump, in tiles. On foot it is 2.8
function riding.jump(genes)
  return 2.5 + 0.04 * genes.jump
end

---@param e Entity
---@return Entity? mount that the entity is riding
function riding.mount_of(e)
  local mount = e.rider and e.rider.mount
  return mount and mount.organism and mount or nil
end

---@param player Entity
---@return Entity? mount the nearest saddled animal in reach
function riding.nearest(player)
  local at, size, nearest, least = player.position, player.size, nil, math.huge
  local around = world.overlapping(at.x - REACH, at.y, size.w + 2 * REACH, size.h, "livestock")
  for _, e in ipairs(around) do
    local away = math.abs(e.position.x + e.size.w / 2 - at.x - size.w / 2)
    if e.organism and e.livestock.saddled and away < least then
      nearest, least = e, away
    end
  end
  return nearest
end

---@param x number
---@param y number
---@param w number
---@param h number
---@return boolean
local function is_clear(x, y, w, h)
  for column = math.floor(x + 1e-6), math.floor(x + w - 1e-6) do
    for row = math.floor(y + 1e-6), math.floor(y + h - 1e-6) do
      if blocks.is_solid(column, row) then
        return false
      end
    end
  end
  return true
end

---Puts the player in the saddle, in a box that fits the mount at its present size.
---@param player Entity
---@param mount Entity
---@return boolean fitted false if there is no room, and nothing has changed
function riding.seat(player, mount)
  local organism, at = mount.organism, mount.position
  local x, y = animal_shape.seat(organism.genes --[[@as any]], { bulk = animals.bulk(organism) })

  -- The box is never lower than on foot, so there is always room to dismount.
  local w, h = mount.size.w, math.max(y + TRUNK, mount.size.h, (player.rider or player.size).h)
  if not is_clear(at.x, at.y, w, h) then
    return false
  elseif not player.rider then
    local speed = player.controller.speed / (player.affected and player.affected.pace or 1)
    player.rider =
      { w = player.size.w, h = player.size.h, speed = speed, jump = player.controller.jump }
  end
  player.rider = { mount = mount, id = organism.id, seat_x = x, seat_y = y - LEGS }
  player.position, player.size = { x = at.x, y = at.y }, { w = w, h = h }
  return true
end

---@param player Entity
---@param mount Entity
---@return string? refusal nil if the player is now riding
function riding.mount(player, mount)
  if mount.organism.energy == 0 then
    return tr.mark("It is too hungry to carry you")
  elseif not riding.seat(player, mount) then
    return tr.mark("There is no room to ride here")
  end
  husbandry.call(mount, player)
  player.climber = player.climber and { grip = "none" }
  animals.call(mount)
end

---@param player Entity a rider
function riding.dismount(player)
  local rider, mount = player.rider, riding.mount_of(player)
  player.position.x = player.position.x + (player.size.w - rider.w) / 2
  player.size, player.sprite.offset_x = { w = rider.w, h = rider.h }, 0
  if not health.is_dead(player) then
    local pace = player.affected and player.affected.pace or 1
    player.controller = { speed = rider.speed * pace, jump = rider.jump }
  end
  if mount then
    mount.velocity.x, mount.figure.pose = 0, ""
    husbandry.remember(mount, "ridden", false)
  end
  player.rider = nil
end

return riding
