-- Finds a safe spawn point, and teleports the player.

local blocks = require "blocks"
local weather = require "weather"

local travel = {}

---No sea is wider than twice this.
local FARTHEST = 1000

---@param x integer
---@return boolean dry there is ground, with no liquid and no plant on it
local function is_dry(x)
  local y = world.surface(x)
  local tile = world.tile(x, y)
  return world.biome(x) ~= "sea"
    and not world.liquid(x, y)
    and (not tile or tile == "snow_cover")
    and blocks.is_solid(x, y - 1)
end

---The nearest column that is dry, and has nothing growing in it. For the first 200 tiles, only the
---right is searched.
---@param x integer
---@return integer
function travel.dry_land(x)
  for away = 0, FARTHEST do
    if is_dry(x + away) then
      return x + away
    elseif away > 200 and is_dry(x + 200 - away) then
      return x + 200 - away
    end
  end
  return x
end

---@param x number
---@return integer y the lowest row that is open to the sky, and clear of any liquid
function travel.top(x)
  local y = world.skyline(x)
  while world.liquid(x, y) do
    y = y + 1
  end
  return y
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
