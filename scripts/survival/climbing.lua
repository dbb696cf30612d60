-- Climbing ladders.

local blocks = require "blocks"
local health = require "health"

local RUNG, CENTRING = 1.2, 12

patch.action "jump" { keys = remove { "up", "w" } }

component "climber" {
  doc = "Goes up and down ladders, and stands on top of them.",
  fields = {
    speed = { type = "number", default = 6, min = 0, unit = "tiles/s" },
    grip = { type = "enum", values = { "none", "rungs", "top" } },
    rung = { type = "number", doc = "The distance left until the next climbing sound." },
  },
}

---@param e Entity
---@param y number
---@return integer? column of a ladder that it is in front of at that height, the nearest first
local function ladder_at(e, y)
  for _, share in ipairs({ 0.5, 0.05, 0.95 }) do
    local x = math.floor(e.position.x + e.size.w * share)
    if blocks.is_ladder(x, y) then
      return x
    end
  end
end

---The row of a ladder's top that the entity is about to land on, if any.
---@param e Entity
---@param dt number
---@return integer? row
local function top_underfoot(e, dt)
  for row = math.floor(e.position.y + 1e-6), math.ceil(e.position.y + e.velocity.y * dt), -1 do
    if ladder_at(e, row - 0.5) and not ladder_at(e, row + 0.5) then
      return row
    end
  end
end

---@param e Entity
---@param column integer
---@param way integer 1 for up, -1 for down, or 0
---@param dt number
local function climb(e, column, way, dt)
  local climber, y = e.climber, e.position.y
  local speed, next_row = way * climber.speed, math.floor(y) + 1
  if way > 0 and ladder_at(e, y) and not ladder_at(e, next_row) then
    speed = math.min(speed, (next_row - y) / dt + 1e-6)
  end
  climber.grip, e.velocity.y = "rungs", speed
  if way ~= 0 and not input.held("left") and not input.held("right") then
    e.velocity.x = (column + 0.5 - e.position.x - e.size.w / 2) * CENTRING
  end
  climber.rung = climber.rung - math.abs(speed) * dt
  if climber.rung < 0 and not e.body.on_ceiling then
    climber.rung = RUNG
    sound.play("climb", e)
  end
end

processor "climb" {
  after = "swim",
  before = "physics",
  query = { "climber", "controller", "body", "position", "size", "velocity" },
  without = { "rider" },
  each = function(e, dt)
    local climber, held = e.climber, e.climber.grip
    local way = (input.held("up") and 1 or 0) - (input.held("down") and 1 or 0)
    climber.grip = "none"
    if health.is_dead(e) then
      return
    elseif held ~= "none" and input.pressed("jump") then
      e.velocity.y, e.controller.rising = e.controller.jump, true
      return sound.play("jump", e)
    end
    local y = e.position.y
    local column = ladder_at(e, y + (way < 0 and -0.05 or 0)) or ladder_at(e, y + 1)
    local standing = e.body.on_ground and way <= 0 and not (way < 0 and ladder_at(e, y - 0.05))
    local leaping = held == "none" and e.velocity.y > climber.speed
    if column and (way ~= 0 or held == "rungs") and not standing and not leaping then
      return climb(e, column, way, dt)
    end
    if held == "rungs" then
      e.velocity.y = math.min(e.velocity.y, 0)
    end
    local top = way >= 0 and e.velocity.y <= 0 and top_underfoot(e, dt)
    if top then
      climber.grip, e.position.y, e.velocity.y = "top", top, 0
    end
  end,
}
