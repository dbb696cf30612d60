local blocks = require "blocks"

local STRIDE, SETTLING = 1.9, 0.75
local ZOOMS = { 0.5, 1, 2, 3 }

component "health" {
  doc = "It mends by itself, once it has not been hurt for a while.",
  fields = {
    value = { type = "number", default = 100, min = 0 },
    most = { type = "number", default = 100, min = 1 },
    mending = { type = "number", default = 0.5, min = 0, unit = "1/s" },
    since = { type = "number", default = 60, unit = "s", doc = "It was last hurt." },
    cause = { type = "string", doc = "Of that." },
  },
}

processor "mend" {
  query = { "health" },
  set = {
    ["health.since"] = "health.since + dt",
    ["health.value"] = [[select(health.since > 3 and health.value > 0,
      min(health.value + health.mending * dt, health.most), health.value)]],
  },
}

component "hiker" {
  doc = "Steps up single blocks, and looks like what it is doing.",
  fields = { stride = { type = "number", doc = "How far it is to its next footfall." } },
}

---@param e Entity
---@param way integer
local function step_up(e, way)
  local ahead = e.position.x + (way > 0 and e.size.w + 0.1 or -0.1)
  local top = math.floor(e.position.y + 0.01) + 1
  for y = top, top + e.size.h do
    if
      blocks.is_solid(ahead, y)
      or blocks.is_solid(ahead - way * 0.5, y)
      or blocks.is_solid(ahead - way * (e.size.w + 0.05), y)
    then
      return
    end
  end
  e.sprite.offset_y = e.sprite.offset_y - (top - e.position.y)
  e.position = { x = e.position.x + way * 0.1, y = top }
  e.velocity = { x = way * e.controller.speed, y = 0 }
end

---@param e Entity
---@return string
local function pose(e)
  return e.worker and e.worker.job ~= "none" and "player_work"
    or e.swimmer and e.swimmer.swimming and "player_swim"
    or not e.body.on_ground and e.velocity.y > 1 and "player_rise"
    or not e.body.on_ground and e.velocity.y < -11 and "player_fall"
    or math.abs(e.velocity.x) > 0.5 and "player_walk"
    or "player_idle"
end

processor "hike" {
  after = "physics",
  query = { "hiker", "controller", "body", "position", "size", "velocity", "sprite", "facing" },
  each = function(e, dt)
    local body, footing = e.body, e.body.on_ground or e.swimmer and e.swimmer.swimming
    if
      footing and (body.on_right and input.held("right") or body.on_left and input.held("left"))
    then
      step_up(e, body.on_right and 1 or -1)
    end
    e.sprite.offset_y, e.sprite.animation = e.sprite.offset_y * SETTLING, pose(e)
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
