local inventory = require "survival:inventory"

---A tap throws it this share of its range, and holding for FULL_SECONDS all of it.
local LEAST, FULL_SECONDS = 0.3, 0.6

---@param player Entity
---@param seconds number that the button was held
return function(player, seconds)
  local name = assert(inventory.chosen(player))
  local x, y = player.position.x + player.size.w / 2, player.position.y + player.size.h / 2
  local aim_x, aim_y = input.aim()
  local strength = LEAST + (1 - LEAST) * math.min(seconds / FULL_SECONDS, 1)
  local thrown = world.spawn("thrown_boomerang", x - 0.3, y - 0.3, {
    sprite = { image = defs.item[name].icon },
    whirling = {
      thrower = player,
      harm = defs.item[name].clouts,
      angle = math.atan(aim_y - y, aim_x - x),
      left = strength * setting.get("throw_range"),
    },
  })
  inventory.move(player, player.inventory.chosen, thrown, 1)
  sound.play("whirr", player)
end
