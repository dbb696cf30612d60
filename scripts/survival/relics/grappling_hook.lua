-- The grappling hook, which pulls the player to a block and holds them there.

local advise = require "advice"
local blocks = require "blocks"
local health = require "health"

local RANGE, STEP, PULL, THICKNESS = 18, 0.25, 20, 1 / 16

assemblage "hook_rope" { size = {}, sprite = { color = "#e6bd80", layer = 18 } }
assemblage "hook_head" { size = {}, sprite = { image = "hook_head.png", layer = 18 } }

component "grappled" {
  doc = "The player hangs from the grappling hook.",
  fields = {
    x = { type = "number", doc = "Of the point where the hook has caught." },
    y = { type = "number", doc = "Of the point where the hook has caught." },
    rope = { type = "entity" },
    head = { type = "entity" },
  },
  on_remove = function(e)
    for _, picture in ipairs({ "rope", "head" }) do
      if world.alive(e.grappled[picture]) then
        world.destroy(e.grappled[picture])
      end
    end
  end,
}

---@param e Entity
---@param x number
---@param y number
---@return number dx from the entity's middle to the point
---@return number dy
---@return number distance
local function toward(e, x, y)
  local dx, dy = x - e.position.x - e.size.w / 2, y - e.position.y - e.size.h / 2
  return dx, dy, math.max(math.sqrt(dx * dx + dy * dy), 0.001)
end

---@param e Entity
local function throw(e)
  local aim_x, aim_y = input.aim()
  local dx, dy, distance = toward(e, aim_x, aim_y)
  e.grappled = nil
  if e.rider or e.sailor then
    return advise(e, tr.mark("You need your own feet under you"))
  end
  sound.play("swing", e)
  for along = STEP, RANGE, STEP do
    local x, y = aim_x + dx * (along / distance - 1), aim_y + dy * (along / distance - 1)
    if blocks.is_solid(x, y) then
      local turned = { sprite = { angle = math.atan(dy, dx) - math.pi / 4 } }
      local head = world.spawn("hook_head", x - 0.5, y - 0.5, turned)
      e.grappled = { x = x, y = y, head = head, rope = world.spawn("hook_rope", x, y) }
      sound.play("trap_click", x, y)
      return particles.emit("sparks", x, y)
    end
  end
  advise(e, tr.mark("There is nothing in range for the hook to catch"))
end

patch.item "grappling_hook" { on_release = throw }

processor "reel_in" {
  after = { "controller", "swim", "climb", "work" },
  before = "note_fall",
  query = { "grappled", "controller", "position", "size", "velocity" },
  each = function(e)
    local hook = e.grappled
    local dx, dy, distance = toward(e, hook.x, hook.y)
    local lost = distance > RANGE + 2 or not blocks.is_solid(hook.x, hook.y)
    if input.pressed("jump") then
      e.grappled, e.velocity.y = nil, e.controller.jump
    elseif lost or input.pressed("down") or e.rider or health.is_dead(e) then
      e.grappled = nil
    else
      local speed = math.min(PULL, 8 * distance) / distance
      e.velocity = { x = dx * speed, y = dy * speed }
    end
  end,
}

processor "draw_rope" {
  after = "physics",
  query = { "grappled", "position", "size" },
  each = function(e)
    local hook, rope = e.grappled, e.grappled.rope
    local dx, dy, distance = toward(e, hook.x, hook.y)
    if rope then
      rope.position = { x = hook.x - dx / 2 - distance / 2, y = hook.y - dy / 2 }
      rope.size, rope.sprite.angle = { w = distance, h = THICKNESS }, math.atan(dy, dx)
    end
  end,
}
