-- Melee combat: choosing a target at the pointer, and swinging at it.

local blocks = require "blocks"
local building = require "building"
local health = require "health"
local husbandry = require "husbandry"
local inventory = require "inventory"
local sightings = require "sightings"

local combat = {}

---How far the pointer may be from a creature and still mean it.
local LEEWAY = 0.4

---@param e Entity
---@return number x
---@return number y
local function middle(e)
  return e.position.x + (e.size and e.size.w or 1) / 2,
    e.position.y + (e.size and e.size.h or 1) / 2
end

---Whether the nearest point of `other` is within the reach of `e`, with no block between.
---@param e Entity
---@param other Entity
---@return boolean
local function can_strike(e, other)
  if other == e or not other.health or health.is_dead(other) then
    return false
  elseif e.rider and e.rider.mount == other then
    return false
  end
  local x, y = middle(e)
  local at, size = other.position, other.size or { w = 1, h = 1 }
  local dx = math.max(at.x, math.min(x, at.x + size.w)) - x
  local dy = math.max(at.y, math.min(y, at.y + size.h)) - y
  for step = 1, 9 do
    if blocks.is_solid(x + dx * step / 10, y + dy * step / 10) then
      return false
    end
  end
  return dx * dx + dy * dy <= e.fighter.reach * e.fighter.reach
end

---@param e Entity
---@return boolean
local function is_pet(e)
  return e.errand ~= nil and e.organism ~= nil and e.organism.tame
end

---Whether a click should not attack this animal. Peaceful animals are spared while the player
---builds, and tame ones also while the player holds food or a tool for animals.
---@param e Entity
---@param other Entity
---@return boolean
local function spares(e, other)
  local item = other.errand and other.organism and inventory.item(e, e.inventory.chosen)
  if not item then
    return false
  elseif is_pet(other) then
    return (item.places or item.spawns) ~= nil or husbandry.is_for_animals(item)
  end
  local organism = other.organism
  local peaceful = not organism.hostile and organism.attacker ~= e
  return peaceful and item.places ~= nil and building.has_hammer(e)
end

---@return Entity[]
local function at_pointer()
  local x, y = input.aim()
  return world.overlapping(x - LEEWAY, y - LEEWAY, 2 * LEEWAY, 2 * LEEWAY)
end

---@return Entity? animal a tame animal under the pointer
function combat.pet()
  local labelled = sightings.pointed_at()
  if labelled and is_pet(labelled) then
    return labelled
  end
  for _, other in ipairs(at_pointer()) do
    if is_pet(other) then
      return other
    end
  end
end

---@param e Entity
---@return Entity? creature a creature under the pointer that `e` can strike
function combat.target(e)
  for _, other in ipairs(at_pointer()) do
    if can_strike(e, other) and not spares(e, other) then
      return other
    end
  end
end

---@param e Entity
---@return boolean spared only the block in hand keeps `e` from striking a wild animal
function combat.is_holding_back(e)
  for _, other in ipairs(at_pointer()) do
    if can_strike(e, other) and not is_pet(other) and spares(e, other) then
      return true
    end
  end
  return false
end

---@param e Entity
---@return boolean armed the item in hand is purely a weapon
function combat.is_armed(e)
  local item = inventory.item(e, e.inventory.chosen)
  return item ~= nil and item.strength > 1 and item.digs <= 1 and not item.builds
end

---The damage of the entity's attack, before the victim's defence.
---@param e Entity
---@return number
function combat.strength(e)
  return e.fighter.strength * (e.inventory and inventory.best(e, "strength") or 1)
end

---@param e Entity
---@return Entity[] creatures those in reach on the pointer's side; a pet only if pointed at
local function in_sweep(e)
  local found, reach, x, y = {}, e.fighter.reach, middle(e)
  local left = input.aim() < x and x - reach or x
  for _, other in ipairs(world.overlapping(left, y - reach, reach, 2 * reach)) do
    local meant = not is_pet(other) or other == combat.pet()
    found[#found + 1] = meant and can_strike(e, other) and other or nil
  end
  return found
end

---Attacks, unless on cooldown. A weapon hits everything on one side; other items hit one creature.
---@param e Entity
function combat.swing(e)
  if e.fighter.recovering > 0 then
    return
  end
  e.fighter.recovering = e.fighter.period
  sound.play("swing", e)
  for _, victim in ipairs(combat.is_armed(e) and in_sweep(e) or { combat.target(e) }) do
    if world.alive(victim) then
      particles.emit("sparks", victim)
      health.hurt(victim, combat.strength(e), tr.mark("Struck"), e)
    end
  end
end

return combat
