-- Loose stalactites, which shake and fall when the player comes below them.

local blocks = require "blocks"
local hazards = require "hazards"
local health = require "health"
local inventory = require "inventory"

---A stalactite is disturbed from this many rows below, and from this many columns before it.
local HEIGHT, LEAD = 12, 3

local TICKS_BETWEEN_LOOKS, SHAKE = 4, 1 / 16

component "loose" {
  doc = "The entity shakes, then falls, and breaks on whatever it hits.",
  fields = {
    shaking = { type = "number", default = 0.5, unit = "s", doc = "The time until it falls." },
    harm = { type = "number", default = 20, min = 0, doc = "The damage to whoever it hits." },
    leaves = { type = "item", doc = "What is left where it breaks." },
  },
}

assemblage "falling_stalactite" {
  size = { w = 0.5, h = 1.5 },
  velocity = {},
  body = {},
  sprite = { image = "falling_stalactite.png", layer = 5 },
  loose = { leaves = "stone" },
}

---@param x integer
---@param feet integer the row
local function disturb(x, feet)
  for y = feet + 1, feet + HEIGHT do
    local tile = defs.tile[world.tile(x, y) or ""]
    if tile and tile.solid then
      return
    elseif tile and tile.falls_as and y > feet + 1 and hazards.is_loose(x, y) then
      local e = world.spawn(tile.falls_as, x, y)
      e.position = { x = x + (1 - e.size.w) / 2, y = y + 1 - e.size.h }
      world.set_tile(x, y, nil)
      sound.play("rock_crack", x, y)
      particles.emit("chips", x + 0.5, y + 0.9)
    end
  end
end

processor "disturb_stalactites" {
  query = { "controller", "position", "size", "velocity" },
  each = function(e)
    if world.tick() % TICKS_BETWEEN_LOOKS ~= 0 then
      return
    end
    local x, feet = math.floor(e.position.x + e.size.w / 2), math.floor(e.position.y + 0.01)
    local way = e.velocity.x > 1 and 1 or e.velocity.x < -1 and -1 or 0
    disturb(x, feet)
    for step = 1, way == 0 and 0 or LEAD do
      if blocks.is_solid(x + way * step, feet + 1) then
        return
      end
      disturb(x + way * step, feet)
    end
  end,
}

---@param e Entity
local function shatter(e)
  sound.play("shatter", e)
  particles.emit("rubble", e.position.x + e.size.w / 2, e.position.y + 0.3)
  if e.loose.leaves then
    inventory.drop(e.loose.leaves, 1, e.position.x, e.position.y + 0.25)
  end
  world.destroy(e)
end

processor "shake_and_fall" {
  after = "physics",
  query = { "loose", "body", "sprite", "position", "size" },
  each = function(e, dt)
    if not e.gravity then
      e.loose.shaking = e.loose.shaking - dt
      e.sprite.offset_x = world.tick() // 3 % 2 == 0 and SHAKE or -SHAKE
      if e.loose.shaking <= 0 then
        e.gravity, e.sprite.offset_x = {}, 0
      end
      return
    end
    local victim = world.overlapping(e.position.x, e.position.y, e.size.w, e.size.h, "health")[1]
    if victim then
      health.hurt(victim, e.loose.harm, tr.mark("Hit by a stalactite"))
    end
    if victim or e.body.on_ground then
      shatter(e)
    end
  end,
}
