-- The boat: it floats, drifts with the current, and carries a player who rows it.

local advise = require "advice"
local boats = require "boats"
local health = require "health"

---How quickly a boat settles to its waterline, in 1/s; and the most speed of that, in tiles/s.
local BUOYANCY, BOBBING = 8, 5

---In tiles/s²: how fast a boat slows when it is not rowed, and when it is aground.
local DRAG, FRICTION = 6, 40

---In tiles: a sailor who is further than this from the seat has been moved by something else.
local ADRIFT = 1.5

local TICKS_BETWEEN_WAVES, TICKS_BETWEEN_STROKES = 4, 40

component "boat" {
  doc = "The entity floats, and can be boarded and rowed.",
  fields = {
    top_speed = { type = "number", default = 14, min = 0, unit = "tiles/s" },
    acceleration = { type = "number", default = 10, min = 0, unit = "tiles/s²" },
    speed = { type = "number", unit = "tiles/s", doc = "Rightward, through the water." },
    sailor = { type = "entity" },
  },
}

component "sailor" { doc = "The player is in a boat.", fields = { boat = { type = "entity" } } }

assemblage "boat" {
  size = { w = 2.6, h = 0.7 },
  velocity = {},
  body = {},
  facing = {},
  figure = {
    layer = 22,
    parts = {
      { image = "boat_hull.png", x = -24, y = -1 },
      {
        image = "boat_oar.png",
        w = 32,
        x = -14,
        y = -3,
        left = 96,
        poses = { row = { left = 0, frames = 6, rate = 60 / TICKS_BETWEEN_STROKES } },
      },
    },
  },
  boat = {},
  fixture = { item = "boat" },
  receiver = { verb = "board" },
}

item "boat" {
  doc = "Click on water to launch it, and on the boat to pick it up.",
  icon = "boat.png",
  stack = 1,
  on_use = boats.launch,
}

recipe "boat" { needs = { planks = 10, stick = 4 }, makes = { boat = 1 }, priority = 88.4 }

sound "oar" { file = "oar.wav", pitch_spread = 0.12 }
animation "wake" { image = "wake.png", frames = 5, fps = 8, loop = false }
particles "wake" { animation = "wake", count = 1, speed = 0, lifetime = 0.9 }
particles "bow_spray" { extends = "spray", count = 2, speed = 4, lifetime = 0.35 }

---@param e Entity
---@return boolean
local function can_board(e)
  return not (e.sailor or e.rider or e.sleeping or health.is_dead(e))
end

processor "embark" {
  after = { "controller", "swim", "climb" },
  before = "float_boats",
  query = { "controller", "hiker", "position", "size", "velocity" },
  each = function(e)
    if not e.sailor then
      local boat = input.pressed("up") and can_board(e) and boats.nearest(e)
      if boat then
        boats.board(e, boat)
      end
      return
    end
    local boat = e.sailor.boat
    local aboard = boat
      and world.alive(boat)
      and math.abs(boat.position.x + (boat.size.w - e.size.w) / 2 - e.position.x) < ADRIFT
      and math.abs(boat.position.y + boats.SEAT - e.position.y) < ADRIFT
    if not boat or not aboard or e.rider or health.is_dead(e) or input.pressed("down") then
      boats.leave(e)
    elseif input.pressed("jump") then
      e.velocity = { x = boat.velocity.x, y = e.controller.jump }
      boats.leave(e)
    else
      e.velocity = { x = 0, y = 0 }
    end
  end,
}

handler "board_boat" {
  event = "offered",
  run = function(offer)
    if world.alive(offer.to) and offer.to.boat and can_board(offer.by) then
      boats.board(offer.by, offer.to)
    end
  end,
}

---@param e Entity a boat
---@param level number of the water
---@param way integer in which it is being rowed
local function show_wake(e, level, way)
  local speed, tick = e.boat.speed, world.tick()
  if math.abs(speed) > 2 and tick % TICKS_BETWEEN_WAVES == 0 then
    local middle, ahead = e.position.x + e.size.w / 2, (speed > 0 and 0.5 or -0.5) * e.size.w
    particles.emit("wake", middle - 0.9 * ahead, level + 0.06)
    if math.abs(speed) > e.boat.top_speed / 2 then
      particles.emit("bow_spray", middle + ahead, level)
    end
  end
  if way ~= 0 and tick % TICKS_BETWEEN_STROKES == 0 then
    sound.play("oar", e)
  end
end

---@param from number
---@param to number
---@param step number
---@return number
local function approach(from, to, step)
  return from + math.max(-step, math.min(to - from, step))
end

processor "float_boats" {
  before = "note_fall",
  query = { "boat", "position", "size", "velocity", "body", "facing", "figure" },
  each = function(e, dt)
    local boat, at, body = e.boat, e.position, e.body
    local sailor = boat.sailor
    local aboard = sailor and world.alive(sailor) and sailor.sailor and sailor.sailor.boat == e
    if not e.fixture and not aboard then
      boats.vacate(e)
      sailor = nil
    end
    local x = at.x + e.size.w / 2
    if not boats.is_clear(x - 1, at.y, 2, boats.DRAFT) then
      -- The water has frozen around it.
      at.y = math.floor(at.y) + 1
    end
    local level, liquid = boats.level(x, at.y + 0.01)
    if level and defs.liquid[liquid].harm > 0 then
      particles.emit("sparks", e)
      if sailor then
        advise(sailor, tr.mark("The boat has burnt"))
      end
      return world.destroy(e)
    end
    local way = sailor and (input.held("right") and 1 or 0) - (input.held("left") and 1 or 0) or 0
    local aground = body.on_ground and not level
    local top = aground and 1 or boat.top_speed
    local rate = aground and FRICTION or way == 0 and DRAG or boat.acceleration
    local stopped = body.on_left and boat.speed < 0 or body.on_right and boat.speed > 0
    rate = way * boat.speed < 0 and rate + DRAG or rate
    boat.speed = approach(stopped and 0 or boat.speed, way * top, rate * dt)
    if level then
      local rise = approach(0, (level - boats.DRAFT - at.y) * BUOYANCY, BOBBING)
      e.velocity = { x = boat.speed + world.current(x, at.y + 0.01), y = rise }
      show_wake(e, level, way)
    else
      e.velocity = { x = boat.speed, y = e.velocity.y - defs.game.survival.gravity * dt }
    end
    e.facing.direction = way < 0 and "left" or way > 0 and "right" or e.facing.direction
    e.figure.pose = way ~= 0 and "row" or ""
  end,
}

processor "carry_sailors" {
  after = "pose",
  before = { "hold_item", "camera", "animation" },
  query = { "sailor", "position", "size", "sprite" },
  each = function(e)
    local boat, sprite = e.sailor.boat, e.sprite
    if not boat or not world.alive(boat) then
      return
    end
    boats.seat(e, boat)
    local seated = not sprite.animation:find("work$") and sprite.animation:gsub("[^_]*$", "ride", 1)
    sprite.animation = defs.animation[seated or ""] and seated or sprite.animation
    sprite.offset_y = -0.3
  end,
}
