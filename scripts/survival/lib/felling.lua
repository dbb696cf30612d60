-- A tree that is cut down or undermined falls over, and only then gives its wood.

local blocks = require "blocks"
local health = require "health"
local inventory = require "inventory"

local felling = {}

---Seconds from the cut. The sound ends in a crash, so it starts late.
local CREAKS, LANDS, BREAKS = 0.3, 0.8, 1

---In radians from upright: against a wall, and over a drop.
local LEAST_LEAN, MOST_LEAN, REBOUND = 0.5, 1.9, 0.07

---If the player is farther than this from the stump, the wood drops on the ground instead.
local CLAIM = 16

local LEAVES = { autumn = "dead_leaves", winter = "rubble" }

---A point of its trunk.
---@param e Entity
---@param angle number
---@param up number from the foot
---@return number x, number y
local function along(e, angle, up)
  return e.position.x + e.size.w / 2 - up * math.sin(angle), e.position.y + up * math.cos(angle)
end

---How far it can lean before the upper half of its trunk meets the ground.
---@param e Entity
---@param way integer 1 for anticlockwise, or -1
---@return number angle
local function resting_angle(e, way)
  for lean = LEAST_LEAN, MOST_LEAN, 0.05 do
    for up = e.size.h / 2, e.size.h do
      local x, y = along(e, way * lean, up)
      if blocks.is_solid(x, y - 0.3) then
        return way * lean
      end
    end
  end
  return way * MOST_LEAN
end

---@param drops table<string, integer>
---@param by Entity?
---@param x number
---@param y number
local function yield(drops, by, x, y)
  local claimed = by
    and world.alive(by)
    and not health.is_dead(by)
    and math.abs(by.position.x - x) + math.abs(by.position.y - y) <= CLAIM
  for item, count in pairs(drops) do
    if by and claimed then
      inventory.give(by, item, count)
    elseif count > 0 then
      inventory.drop(item, count, x + 0.25, y + 0.5)
    end
  end
end

---Leaves drift down from where its crown was, and chips fly from all along its trunk.
---@param e Entity
local function scatter(e)
  local height, angle = e.size.h, e.figure and e.figure.angle or 0
  local leaves = e.toppling and LEAVES[world.root.scenery.look] or "crown_leaves"
  for up = 0.5, height do
    particles.emit(height > 2 and up > height / 2 and leaves or "chips", along(e, angle, up))
  end
  if height <= 2 then
    particles.emit("loose_leaves", along(e, angle, height - 0.5))
  end
end

---Call before a `harvestable` is destroyed. A figure taller than it is wide spawns a falling copy,
---which carries the drops. Anything else gives its drops at once.
---@param e Entity
---@param by Entity? with none, the drops are left on the ground
function felling.fell(e, by)
  local size, at = e.size, e.position
  if not (e.figure and size and size.h > size.w) then
    yield(e.harvestable.drops, by, at.x, at.y)
    sound.play("fell", e)
    return e.fruiting and e.organism and scatter(e)
  end
  local leftward = at.x // 1 % 2 == 0
  if by then
    leftward = by.position.x + by.size.w / 2 > at.x + size.w / 2
  end
  world.spawn("falling_tree", at.x, at.y, {
    size = { w = size.w, h = size.h },
    figure = { parts = e.figure.parts, color = e.figure.color, layer = e.figure.layer },
    facing = e.facing and { direction = e.facing.direction },
    toppling = {
      drops = e.harvestable.drops,
      by = by,
      rest = resting_angle(e, leftward and 1 or -1),
    },
  })
end

---@param e Entity
---@param dt number
function felling.topple(e, dt)
  local fall = e.toppling
  local before, now = fall.seconds, fall.seconds + dt
  fall.seconds = now
  if before < CREAKS and now >= CREAKS then
    sound.play("fell", e)
  elseif before < LANDS and now >= LANDS then
    for up = 1.5, e.size.h do
      particles.emit("rubble", along(e, fall.rest, up))
    end
  end
  local share, bounce = now / LANDS, math.sin(math.pi * (now - LANDS) / (BREAKS - LANDS))
  e.figure.angle = fall.rest
    * (share < 1 and share * (0.15 + 0.85 * share * share) or 1 - REBOUND * bounce)
  if now >= BREAKS then
    local drops, by, x, y = fall.drops, fall.by, e.position.x, e.position.y
    scatter(e)
    world.destroy(e)
    yield(drops, by, x, y)
  end
end

return felling
