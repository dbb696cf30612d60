-- The dangers of ruins: faces that shoot darts, floors that crumble, and cobwebs.

local blocks = require "blocks"
local effects = require "effects"
local health = require "health"

local TICKS_BETWEEN_LOOKS, SIGHT = 4, 9

---A trap clicks and glows for this long before it shoots, and a floor holds for this long.
local WARNING_SECONDS, CRUMBLING_SECONDS = 0.6, 0.35

---The fastest that the player moves through a cobweb, in tiles a second.
local WEBBED_SPEED = 2

sound "trap_click" { file = "trap_click.wav" }

component "dart_trap" {
  doc = "Shoots at a player who is level with it, within 9 tiles.",
  fields = {
    period = { type = "number", default = 2.2, min = 1, unit = "s", doc = "Between shots." },
    speed = { type = "number", default = 13, min = 1, unit = "tiles/s" },
    ready = { type = "integer", doc = "The tick from which it can shoot again." },
  },
}

component "dart" {
  doc = "Hurts and poisons what it hits.",
  fields = {
    harm = { type = "number", default = 10, min = 0 },
    poison = { type = "number", default = 3, min = 0, unit = "s" },
  },
}

event "dart_shot" { doc = "{ trap, way }: a trap's warning is over." }
event "floor_crumbled" { doc = "{ x, y }: a cracked brick has been stood on for long enough." }

---@param trap Entity
---@param x number the middle of the player
local function wake(trap, x)
  local from, y = trap.position.x + 0.5, trap.position.y + 0.5
  local way = x < from and -1 or 1
  for column = from, x, way do
    if blocks.is_solid(column, y) then
      return
    end
  end
  trap.dart_trap.ready = world.tick() + math.floor(trap.dart_trap.period * 60)
  trap.lamp = { color = "#f05249", radius = 5 }
  sound.play("trap_click", trap)
  world.after(WARNING_SECONDS, "dart_shot", { trap = trap, way = way })
end

---@param e Entity
local function spring_traps(e)
  local x, y = e.position.x + e.size.w / 2, e.position.y
  for _, trap in ipairs(world.overlapping(x - SIGHT, y, 2 * SIGHT, e.size.h, "dart_trap")) do
    if world.tick() >= trap.dart_trap.ready then
      wake(trap, x)
    end
  end
  for _, side in ipairs(e.body.on_ground and { -0.3, 0.3 } or {}) do
    if world.tile(x + side, y - 0.5) == "cracked_brick" then
      particles.emit("chips", x + side, y)
      world.after(CRUMBLING_SECONDS, "floor_crumbled", { x = x + side, y = y - 0.5 })
    end
  end
end

processor "spring_traps" {
  after = { "controller", "climb" },
  before = "note_fall",
  query = { "hiker", "body", "position", "size", "velocity" },
  each = function(e)
    local at, velocity = e.position, e.velocity
    if world.tile(at.x + e.size.w / 2, at.y + 0.8) == "cobweb" then
      velocity.x = math.max(-WEBBED_SPEED, math.min(velocity.x, WEBBED_SPEED))
      velocity.y = math.max(-WEBBED_SPEED, velocity.y)
    end
    if world.tick() % TICKS_BETWEEN_LOOKS == 0 and not health.is_dead(e) then
      spring_traps(e)
    end
  end,
}

handler "shoot_dart" {
  event = "dart_shot",
  run = function(shot)
    local trap = shot.trap
    if world.alive(trap) then
      local velocity = { x = shot.way * trap.dart_trap.speed }
      trap.lamp = nil
      sound.play("swing", trap)
      world.spawn(
        "trap_dart",
        trap.position.x + 0.25,
        trap.position.y + 0.3,
        { velocity = velocity }
      )
    end
  end,
}

handler "crumble_floor" {
  event = "floor_crumbled",
  run = function(cell)
    if world.tile(cell.x, cell.y) == "cracked_brick" then
      world.set_tile(cell.x, cell.y, nil)
      sound.play("break", cell.x, cell.y)
      particles.emit("rubble", cell.x, cell.y)
    end
  end,
}

collision "dart_strikes" {
  who = "dart",
  touches = "health",
  on_enter = function(dart, victim)
    health.hurt(victim, dart.dart.harm, tr.mark("A dart trap"))
    if world.alive(victim) then
      effects.apply(victim, "poison", dart.dart.poison)
    end
    world.destroy(dart)
  end,
}

collision "dart_breaks" {
  who = "dart",
  touches = "tile",
  on_enter = function(dart)
    if dart.body.on_left or dart.body.on_right then
      particles.emit("sparks", dart)
      world.destroy(dart)
    end
  end,
}
