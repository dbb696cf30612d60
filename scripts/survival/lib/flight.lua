-- How a bird near the player flies: to a perch, away for the winter, and home again.

local blocks = require "blocks"

local flight = {}

---In tiles: how high over its home a migrant climbs before it is taken to have gone.
flight.GONE = 40

---In seconds: a bird gives up a perch that it has not reached by then.
local PATIENCE = 20

---Flies in an arc, and climbs over whatever is in the way.
---@param e Entity
---@param x number
---@param y number
---@return boolean arrived
local function toward(e, x, y)
  local at, body, speed = e.position, e.body, e.organism.laws.speed
  local dx, dy = x - at.x - e.size.w / 2, y - at.y
  if dx * dx + dy * dy < 0.01 then
    return true
  end
  dy = dy + math.min(0.3 * math.abs(dx), 3)
  local far = math.max(math.sqrt(dx * dx + dy * dy), 1e-6)
  local pace = math.min(speed, 1 + 3 * far) / far
  local blocked = body.on_left or body.on_right or body.on_ground and math.abs(dx) > 0.2
  e.velocity = { x = dx * pace, y = blocked and speed or dy * pace }
  return false
end

---Each bird has its own place in a tree's crown. With no tree, it lands where it is.
---@param e Entity
---@param tree? Entity
---@return number x
---@return number y
local function perch_of(e, tree)
  if not tree then
    local x, y = e.position.x + e.size.w / 2, math.floor(e.position.y + 0.01)
    for _ = 1, 8 do
      y = (blocks.is_solid(x, y - 1) or world.liquid(x, y - 1)) and y or y - 1
    end
    return x, y
  end
  local id = e.organism.id
  local side = (id * 0.618 % 1 - 0.5) * 0.4 * tree.size.h
  return tree.position.x + tree.size.w / 2 + side,
    tree.position.y + tree.size.h * (0.92 - id * 0.414 % 1 * 0.2) - 0.4 * math.abs(side)
end

---Makes the `run` of a behaviour that is done on a perch.
---@param seconds number how long the behaviour lasts, with the flight
---@return fun(e: Entity, tree?: Entity): boolean
function flight.perch(seconds)
  return function(e, tree)
    return e.errand.spent > (toward(e, perch_of(e, tree)) and seconds or seconds + PATIENCE)
  end
end

---The `run` of a migrant, which climbs out of sight and waits there.
---@param e Entity
---@return boolean done
function flight.leave(e)
  local organism = e.organism
  local _, bottom, _, height = world.bounds()
  local top = math.min(organism.home_y + flight.GONE, bottom + height - 2)
  local gone = e.position.y > top - 1
  if not gone then
    toward(e, organism.home_x + 0.6 * flight.GONE, top)
  end
  e.figure.visible = not gone
  return false
end

---The `run` of a bird that is coming back.
---@param e Entity
---@return boolean done
function flight.come_home(e)
  e.figure.visible = true
  return toward(e, e.organism.home_x, e.organism.home_y + 1) or e.errand.spent > PATIENCE
end

return flight
