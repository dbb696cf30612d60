-- Swarm's game definition and controls: panning, zooming, and adding or clearing motes.

local arena = require "arena"

---PAN_SPEED is in screen units a second. A new batch appears SCATTER tiles from the view's centre.
local PAN_SPEED, SCATTER = 320, 60

action "add" { keys = { "space", "return" }, gamepad = { "a" } }
action "clear" { keys = { "c", "backspace" }, gamepad = { "b" } }
action "zoom_in" { keys = { "e", "=" }, mouse = { "wheel_up" }, gamepad = { "y" } }
action "zoom_out" { keys = { "q", "-" }, mouse = { "wheel_down" }, gamepad = { "x" } }
action "quit" { keys = { "escape" }, gamepad = { "start" } }

assemblage "eye" { camera = { zoom = 0.25 } }
assemblage "rail" { size = {}, sprite = { color = "#455d8e" } }

game "swarm" {
  title = "Swarm",
  world = "arena",
  root = { sky = { top = "#0d0a18", horizon = "#1c2146" } },
  on_start = function()
    arena.add(0, 0)
  end,
}

---@param less string
---@param more string
---@return integer
local function axis(less, more)
  return (input.held(more) and 1 or 0) - (input.held(less) and 1 or 0)
end

---@param x number
---@param reach number
---@return number
local function within(x, reach)
  return math.max(-reach, math.min(x, reach))
end

processor "look" {
  query = { "camera", "position" },
  each = function(eye, dt)
    local at, camera = eye.position, eye.camera
    local times = input.pressed("zoom_in") and 2 or input.pressed("zoom_out") and 0.5 or 1
    camera.zoom = math.max(0.125, math.min(camera.zoom * times, 2))
    local step = PAN_SPEED * dt / (16 * camera.zoom)
    at.x = within(at.x + step * axis("left", "right"), arena.HALF_W)
    at.y = within(at.y + step * axis("down", "up"), arena.HALF_H)
  end,
}

processor "add_and_clear" {
  before = "bounce",
  run = function()
    local eye = world.query("camera", "position")[1]
    if eye and input.pressed("add") then
      local angle, at = 2 * math.pi * math.random(), eye.position
      local x, y = at.x + SCATTER * math.cos(angle), at.y + SCATTER * math.sin(angle)
      arena.add(math.floor(x), math.floor(y))
    elseif input.pressed("clear") then
      for _, mote in ipairs(world.find("mote")) do
        world.destroy(mote)
      end
    end
  end,
}
