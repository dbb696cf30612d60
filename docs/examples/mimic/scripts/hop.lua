local inventory = require "survival:inventory"

---In tiles: it notices items this far off, and keeps this near to the player.
local SMELL, HEEL = 6, 3

local SPEED, LEAP = 7, 12

sound "gulp" { file = "gulp.wav", pitch_spread = 0.15 }

component "hopper" { doc = "Hops after dropped items, or else after the player." }

---@param e Entity
---@param item string
---@return boolean
local function has_room(e, item)
  for slot = 1, e.inventory.size do
    if inventory.fits(e, slot, item) and inventory.room(e, slot, item) > 0 then
      return true
    end
  end
  return false
end

---@param e Entity
---@return number? x where it wants to be
local function destination(e)
  local x, y = e.position.x, e.position.y
  for _, dropped in ipairs(world.overlapping(x - SMELL, y - 2, 2 * SMELL, 4, "pickup")) do
    if has_room(e, dropped.pickup.item) then
      return dropped.position.x
    end
  end
  local player = world.query("controller", "position")[1]
  return player and math.abs(player.position.x - x) > HEEL and player.position.x or nil
end

processor "hop" {
  before = "physics",
  query = { "hopper", "inventory", "position", "velocity", "body", "facing", "sprite", "lid" },
  each = function(e)
    local x = not inventory.opener(e) and destination(e)
    e.velocity.x = x and math.max(-SPEED, math.min(SPEED * (x - e.position.x), SPEED)) or 0
    if x and e.body.on_ground then
      e.velocity.y, e.facing.direction = LEAP, x < e.position.x and "left" or "right"
    end
    e.sprite.image = (e.lid.up or e.velocity.y > 0) and e.lid.open or e.lid.shut
  end,
}

---@param e Entity
---@param dropped Entity
local function swallow(e, dropped)
  local pickup = dropped.pickup
  if pickup.item and has_room(e, pickup.item) then
    pickup.count = inventory.add(e, pickup.item, pickup.count)
    sound.play("gulp", e)
    if pickup.count == 0 then
      world.destroy(dropped)
    end
  end
end

collision "swallow" { who = "hopper", touches = "pickup", on_enter = swallow, on_stay = swallow }
