-- How a great beast moves. It has no physics body, so no pit or wall can trap it: the beast of the
-- land climbs over what is in its way, and the others swim or tunnel through it.

local blocks = require "blocks"

local beast_motion = {}

---In tiles: the highest wall that the beast of the land climbs, and the deepest drop of any.
local CLIMB, DROP = 14, 14

---In tiles a second.
local RISING = 11

---@param e Entity
---@return number x of its middle
---@return number y of its middle
function beast_motion.middle(e)
  return e.position.x + e.size.w / 2, e.position.y + e.size.h / 2
end

---@param x number
---@param y number
---@return boolean
local function bears(x, y)
  local tile = defs.tile[world.tile(x, y) or ""]
  return tile and (tile.solid or tile.one_way) or false
end

---The level of the floor at or under a point, or of the top of the wall that the point is in.
---@param x number
---@param y number
---@param climb? integer the highest wall. In a higher one, the level is that of the point
---@return integer
function beast_motion.floor(x, y, climb)
  local row = math.floor(y)
  if blocks.is_solid(x, row) then
    for above = row + 1, row + (climb or 3) do
      if not blocks.is_solid(x, above) then
        return above
      end
    end
    return row
  end
  for below = row, row - DROP, -1 do
    if bears(x, below - 1) or world.liquid(x, below - 1) and not world.liquid(x, below) then
      return below
    end
  end
  return row - DROP
end

---Where the beast's feet belong.
---@param e Entity
---@param player Entity
---@return number y
local function footing(e, player)
  local x, on_land, level = beast_motion.middle(e), e.beast.realm == "land", -math.huge

  -- It straddles dips, except to get down to the player.
  local span = player.position.y < e.position.y - 1.5 and 0 or 1
  for column = x - span, x + span do
    local from = on_land and e.position.y + 1 or player.position.y + 0.5
    level = math.max(level, beast_motion.floor(column, from, on_land and CLIMB or 3))
  end
  return level
end

---@param value number
---@param most number
---@return number
local function limit(value, most)
  return math.max(-most, math.min(value, most))
end

---Moves along the ground.
---@param e Entity
---@param player Entity
---@param speed number to the right
function beast_motion.walk(e, player, speed)
  e.velocity = { x = speed, y = limit((footing(e, player) - e.position.y) * 12, RISING) }
end

---Moves the beast's middle toward a point, but not out of the water.
---@param e Entity
---@param x number
---@param y number
---@param speed number
function beast_motion.swim(e, x, y, speed)
  local at_x, at_y = beast_motion.middle(e)
  local dx, dy = x - at_x, y - at_y
  local scale = math.min(4, speed / math.sqrt(dx * dx + dy * dy + 0.01))
  local aloft = not world.liquid(at_x, at_y) and not blocks.is_solid(at_x, at_y)
  e.velocity = { x = dx * scale, y = aloft and -3 or dy * scale }
end

---Stays where it is.
---@param e Entity
---@param player Entity
function beast_motion.halt(e, player)
  if e.beast.realm == "sea" then
    e.velocity = { x = 0, y = 0 }
  else
    beast_motion.walk(e, player, 0)
  end
end

---Closes on the player, up to a distance between their middles.
---@param e Entity
---@param player Entity
---@param gap number
---@return boolean near
function beast_motion.approach(e, player, gap)
  local x, y = beast_motion.middle(e)
  local to_x, to_y = beast_motion.middle(player)
  local way, far = to_x < x and -1 or 1, math.abs(to_x - x) > gap
  if e.beast.realm == "sea" then
    beast_motion.swim(e, far and to_x or x, to_y, e.beast.speed)
    return not far and math.abs(to_y - y) < gap / 3
  end
  local above = e.position.y - player.position.y > 1.5 and math.abs(to_x - x) > 0.2
  beast_motion.walk(e, player, (far or above) and way * e.beast.speed or 0)
  return not far
end

---@param e Entity
---@param player Entity
---@return boolean clear no block lies between the beast and the player
function beast_motion.sees(e, player)
  local x, y = beast_motion.middle(e)
  local to_x, to_y = beast_motion.middle(player)
  local steps = math.ceil(2 * math.max(math.abs(to_x - x), math.abs(to_y - y)))
  for step = 1, steps - 1 do
    if blocks.is_solid(x + (to_x - x) * step / steps, y + (to_y + 0.6 - y) * step / steps) then
      return false
    end
  end
  return true
end

return beast_motion
