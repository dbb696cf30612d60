-- Walking: stepping up blocks, fall damage and footsteps. Also the camera's offset and zoom.

local blocks = require "blocks"
local digging = require "digging"
local health = require "health"

local STRIDE, SETTLING = 1.9, 0.75

---This much liquid in a cell, of the 64 that fill it, breaks any fall.
local CUSHION = 48

---In tiles: how far up the view looks while the player sails or fishes, so that fish are seen.
local WATER_VIEW = -1.5

local ZOOMS, LOOKING_SECONDS = { 0.5, 1, 2, 3 }, 1

component "hiker" {
  doc = "Steps up single blocks, and is hurt by long falls.",
  fields = {
    safe_fall = { type = "number", default = 7, min = 0, unit = "tiles" },
    fall_harm = {
      type = "number",
      default = 5,
      min = 0,
      doc = "Damage for each tile beyond safe_fall.",
    },
    falling = { type = "number", unit = "tiles/s", doc = "Downward speed before physics ran." },
    stride = { type = "number", doc = "The distance left until the next footstep sound." },
  },
}

---Steps up onto a block if there is headroom, unless the player is digging stairs down.
---@param e Entity
---@param way integer
local function step_up(e, way)
  if e.worker and e.worker.job == "dig" and select(3, digging.ahead(e)) then
    return
  end
  local ahead = e.position.x + (way > 0 and e.size.w + 0.1 or -0.1)
  local behind, top = ahead - way * (e.size.w + 0.05), math.floor(e.position.y + 0.01) + 1
  for y = top, top + e.size.h do
    for column = math.floor(math.min(ahead, behind)), math.floor(math.max(ahead, behind)) do
      if blocks.is_solid(column, y) then
        return
      end
    end
  end
  e.sprite.offset_y = e.sprite.offset_y - (top - e.position.y)
  e.position = { x = e.position.x + way * 0.1, y = top }
  e.velocity = { x = way * e.controller.speed, y = 0 }
end

---@param e Entity
---@param speed number downward
local function land(e, speed)
  local height = speed * speed / (2 * defs.game.survival.gravity)
  local _, depth = world.liquid(e.position.x + e.size.w / 2, e.position.y)
  if height > e.hiker.safe_fall and depth < CUSHION and e.health then
    sound.play("thud", e)
    particles.emit("chips", e.position.x + e.size.w / 2, e.position.y)
    health.hurt(e, (height - e.hiker.safe_fall) * e.hiker.fall_harm, tr.mark("A hard fall"))
  end
end

processor "note_fall" {
  after = { "climb", "swim" },
  before = "physics",
  query = { "hiker", "velocity" },
  set = { ["hiker.falling"] = "max(-velocity.y, 0)" },
}

processor "hike" {
  after = "physics",
  query = { "hiker", "controller", "body", "position", "size", "velocity", "sprite", "facing" },
  each = function(e, dt)
    local body = e.body
    local footing = body.on_ground
      or e.swimmer and e.swimmer.swimming
      or e.climber and e.climber.grip ~= "none"
    if body.on_ground and e.hiker.falling > 1 then
      land(e, e.hiker.falling)
    end
    if
      footing and (body.on_right and input.held("right") or body.on_left and input.held("left"))
    then
      step_up(e, body.on_right and 1 or -1)
    end
    e.sprite.offset_y = e.sprite.offset_y * SETTLING
    if e.worker and e.worker.job ~= "none" and e.velocity.x == 0 then
      e.facing.direction = input.aim() < e.position.x + e.size.w / 2 and "left" or "right"
    end
    e.hiker.stride = e.hiker.stride - (body.on_ground and math.abs(e.velocity.x) * dt or 0)
    if e.controller.jumped or e.hiker.stride < 0 then
      e.hiker.stride = STRIDE
      sound.play(e.controller.jumped and "jump" or "step", e)
    end
  end,
}

processor "look_up" {
  doc = "The view favours the sky in the open, and centres on the player under the ground.",
  before = "camera",
  query = { "camera" },
  each = function(e, dt)
    local camera, followed = e.camera, e.camera.follow
    if world.biome(0) and followed and followed.position then
      local depth = world.surface(followed.position.x) - followed.position.y
      local on_water = followed.sailor or followed.angler and followed.angler.float
      local in_open = depth < 3 and defs.assemblage.view.camera.offset_y or 0
      local wanted = (on_water and WATER_VIEW or in_open)
        / math.max(camera.zoom, 1) -- or a close view would hide the player
      local share = camera.settled and dt / LOOKING_SECONDS or 1
      camera.offset_y = camera.offset_y + (wanted - camera.offset_y) * share
    end
  end,
}

action "zoom_in" { keys = { "=", "keypad +" } }
action "zoom_out" { keys = { "-", "keypad -" } }

processor "zoom" {
  query = { "camera" },
  each = function(e)
    local step = (input.pressed("zoom_in") and 1 or 0) - (input.pressed("zoom_out") and 1 or 0)
    for i, zoom in ipairs(step ~= 0 and ZOOMS or {}) do
      if zoom == e.camera.zoom then
        e.camera.zoom = ZOOMS[i + step] or zoom
        break
      end
    end
  end,
}
