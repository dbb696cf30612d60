-- Vents, which smoke for a moment and then erupt, at regular intervals.

local blocks = require "blocks"
local hazards = require "hazards"

local PERIOD_SECONDS, TICKS_BETWEEN_PUFFS = 6, 10

---Only the vents within this many tiles of a player erupt.
local NEAR = 40

component "jet" {
  doc = "A column of flame that fills the entity's box, after a warning of smoke.",
  fields = {
    warning = { type = "number", default = 1.2, unit = "s", doc = "The time until it erupts." },
    harm = { type = "number", default = 24, min = 0, unit = "1/s", doc = "Health lost in it." },
    burns = { type = "number", default = 4, min = 0, unit = "s", doc = "Of the effect `burning`." },
  },
}

animation "flame_jet" { image = "flame_jet.png", frames = 6, fps = 18 }

assemblage "flame_jet" {
  size = { w = 0.6, h = 4 },
  sprite = { animation = "flame_jet", layer = -5, visible = false },
  lamp = { color = "#ffd8a0", radius = 0, flicker = 0.15 },
  lifetime = { seconds = 2.7 },
  jet = {},
}

---@param x integer
---@param y integer
---@return boolean
local function is_watched(x, y)
  for _, e in ipairs(world.query("controller", "position")) do
    if math.abs(e.position.x - x) < NEAR and math.abs(e.position.y - y) < NEAR then
      return true
    end
  end
  return false
end

process "erupt" {
  tiles_with = "erupts",
  each_tile = function(x, y)
    local due = (world.tick() // 60 + x) % PERIOD_SECONDS == 0
    if not due or world.liquid(x, y) or not is_watched(x, y) then
      return
    end
    local e, room = world.spawn(defs.tile[world.tile(x, y)].erupts, x, y), 1
    while room < e.size.h and not blocks.is_solid(x, y + room) do
      room = room + 1
    end
    e.sprite.scale_y, e.size.h, e.position.x = room / e.size.h, room, x + (1 - e.size.w) / 2
    sound.play("vent_rumble", x, y)
  end,
}

processor "jet" {
  query = { "jet", "sprite", "lamp", "lifetime", "position", "size" },
  each = function(e, dt)
    local jet, at = e.jet, e.position
    jet.warning = jet.warning - dt
    if world.tick() % TICKS_BETWEEN_PUFFS == 0 then
      particles.emit(jet.warning > 0 and "smoke" or "cinders", at.x + e.size.w / 2, at.y + 0.7)
    end
    if jet.warning > 0 then
      return
    elseif not e.sprite.visible then
      sound.play("eruption", e)
    end
    local vigour = math.min(-jet.warning * 10, e.lifetime.seconds * 5, 1)
    e.sprite.visible, e.sprite.scale_x, e.lamp.radius = true, vigour, 12 * vigour
    for _, victim in ipairs(world.overlapping(at.x, at.y, e.size.w, e.size.h, "health")) do
      hazards.touch(victim, { harm = jet.harm, effects = { burning = jet.burns } }, "vent", true)
    end
  end,
}
