-- Aiming a bow, and shooting an arrow.

local advise = require "advice"
local inventory = require "inventory"

local archery = {}

---A shot needs LEAST_PULL of a full draw, which takes DRAW_SECONDS and gives TOP_SPEED.
local LEAST_PULL, DRAW_SECONDS, TOP_SPEED = 0.2, 0.8, 36

---Half the side of a flying arrow's box.
local RADIUS = 0.125

---@param seconds number that the button has been held
---@return number pull from 0 to 1
function archery.pull(seconds)
  return math.min(seconds / DRAW_SECONDS, 1)
end

---@param archer Entity
---@return number x where the bow is held
---@return number y
---@return number angle from there to the pointer
function archery.aim(archer)
  local x, y = archer.position.x + archer.size.w / 2, archer.position.y + archer.size.h / 2
  local aim_x, aim_y = input.aim()
  return x, y, math.atan(aim_y - y, aim_x - x)
end

---@param archer Entity
---@return string? arrow the first sort in its slots
function archery.next_arrow(archer)
  for slot = 1, archer.inventory.size do
    local item = inventory.item(archer, slot)
    if item and item.pierces > 0 then
      return (inventory.at(archer, slot))
    end
  end
end

---@param archer Entity
---@param seconds number that the button was held
function archery.shoot(archer, seconds)
  local name, pull = archery.next_arrow(archer), archery.pull(seconds)
  if not name then
    return advise(archer, tr.mark("You have no arrows"))
  elseif pull < LEAST_PULL then
    return advise(archer, tr.mark("Hold the button to draw the bow"))
  end
  local x, y, angle = archery.aim(archer)
  local arrow = defs.item[name]
  inventory.remove(archer, name, 1)
  world.spawn("flying_arrow", x - RADIUS, y - RADIUS, {
    velocity = { x = TOP_SPEED * pull * math.cos(angle), y = TOP_SPEED * pull * math.sin(angle) },
    sprite = { image = arrow.flies_as, angle = angle },
    missile = { item = name, harm = arrow.pierces * pull, archer = archer },
  })
  sound.play("twang", archer)
end

return archery
