-- A container stays open until the player closes it, is hurt, dies, or is parted from it.

local health = require "health"

command "close_other" {
  doc = "close_other: closes the container that the player has opened.",
  run = function()
    for _, e in ipairs(world.query("controller", "inventory")) do
      e.inventory.opened = nil
    end
  end,
}

---@param e Entity
---@param other Entity
---@return boolean
local function is_near(e, other)
  local reach, size = e.worker.reach + 1, e.size
  local x, y = e.position.x + size.w / 2 - reach, e.position.y + size.h / 2 - reach
  for _, found in ipairs(world.overlapping(x, y, 2 * reach, 2 * reach, "inventory")) do
    if found == other then
      return true
    end
  end
  return false
end

handler "shut_on_blow" {
  doc = "Closes the container when the player is hit, since its panel does not pause the game.",
  event = "hurt",
  run = function(blow)
    if world.alive(blow.who) and blow.who.inventory then
      blow.who.inventory.opened = nil
    end
  end,
}

processor "shut" {
  query = { "worker", "inventory", "position", "size" },
  each = function(e)
    local opened = e.inventory.opened
    local container = opened and opened.inventory and opened.inventory.container

    -- A dormant container reads as nil. Clear the field, or it would be open again when it wakes.
    if not opened or container and (health.is_dead(e) or not is_near(e, opened)) then
      e.inventory.opened = nil
    end
  end,
}
