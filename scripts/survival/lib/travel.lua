-- Finds a safe spawn point, and teleports the player.

local weather = require "weather"

local travel = {}

---The nearest column to the right that is dry, and has nothing growing in it.
---@param x integer
---@return integer
function travel.dry_land(x)
  for column = x, x + 200 do
    local y = world.surface(column)
    if not world.liquid(column, y) and not world.tile(column, y) then
      return column
    end
  end
  return x
end

---Puts the player there at once, with any mount, the camera, the backdrop and the weather.
---@param e Entity
---@param x number
---@param y number
function travel.move(e, x, y)
  e.position, e.velocity = { x = x, y = y }, { x = 0, y = 0 }
  if e.rider and e.rider.mount then
    e.rider.mount.position = { x = x, y = y }
  end
  for _, view in ipairs(world.query("camera", "position")) do
    view.position, view.camera.settled = { x = x, y = y }, false
  end
  world.root.scenery = { backdrop = false, fade = 0 }
  weather.update()
end

return travel
