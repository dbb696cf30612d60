-- The blasting charge, which digs a round hole and leaves what was in it.

local blocks = require "blocks"
local health = require "health"
local inventory = require "inventory"

sound "blast" { file = "blast.wav", range = 60 }

particles "blast" {
  extends = "rubble",
  colors = { "#fff3b4", "#f5a330", "#f05249", "#67658a" },
  count = 120,
  speed = 16,
  radius = 1.5,
}

component "explosive" {
  doc = "Explodes when its fuse has burnt down.",
  fields = {
    fuse = { type = "number", default = 2.5, unit = "s", doc = "The time left." },
    radius = { type = "number", default = 3.4, min = 0, max = 12, unit = "tiles" },
    digs = { type = "number", default = 6, min = 0, doc = "It breaks what such a pick would." },
    harm = { type = "number", default = 70, min = 0, doc = "At the middle of the blast." },
  },
}

assemblage "lit_charge" {
  size = { w = 0.6, h = 0.6 },
  sprite = { image = "blasting_charge.png", layer = 10 },
  lamp = { color = "#ffb070", radius = 6, flicker = 0.5 },
  explosive = {},
}

assemblage "blast_flash" { lamp = { color = "#fff3d0", radius = 18 }, lifetime = { seconds = 0.2 } }

patch.item "blasting_charge" {
  on_use = function(user, x, y)
    inventory.take(user, user.inventory.chosen, 1)
    sound.play("place", world.spawn("lit_charge", x + 0.2, y + 0.2))
  end,
}

---Drops one stack of each item, since an entity for each block would be dozens.
---@param x integer
---@param y integer
---@param explosive Component.explosive
local function break_blocks(x, y, explosive)
  local drops, reach = {}, math.floor(explosive.radius)
  for row = y - reach, y + reach do
    for column = x - reach, x + reach do
      local tile = defs.tile[world.tile(column, row) or ""]
      local inside = (column - x) ^ 2 + (row - y) ^ 2 <= explosive.radius ^ 2
      if inside and tile and tile.hardness > 0 and tile.needs_digs <= explosive.digs then
        world.set_tile(column, row, nil)
        blocks.uproot(column, row)
        if tile.drops then
          drops[tile.drops] = (drops[tile.drops] or 0) + tile.yield
        end
      end
    end
  end
  for item, count in pairs(drops) do
    inventory.drop(item, count, x + 0.25, y + 0.25)
  end
end

---@param e Entity
local function explode(e)
  local explosive, x, y = e.explosive, e.position.x + 0.3, e.position.y + 0.3
  local reach = explosive.radius + 1
  local near = world.overlapping(x - reach, y - reach, 2 * reach, 2 * reach, "health")
  for _, victim in ipairs(near) do
    local size = victim.size or { w = 1, h = 1 }
    local dx, dy = victim.position.x + size.w / 2 - x, victim.position.y + size.h / 2 - y
    local share = 1 - math.sqrt(dx * dx + dy * dy) / reach
    if share > 0 then
      health.hurt(victim, explosive.harm * share, tr.mark("A blast"), e)
    end
  end
  break_blocks(math.floor(x), math.floor(y), explosive)
  for _, view in ipairs(world.query("camera")) do
    view.camera.shake = 0.5
  end
  sound.play("blast", x, y)
  particles.emit("blast", x, y)
  world.spawn("blast_flash", x, y)
  world.destroy(e)
end

processor "burn_fuses" {
  query = { "explosive", "position" },
  each = function(e, dt)
    e.explosive.fuse = e.explosive.fuse - dt
    if e.explosive.fuse <= 0 then
      explode(e)
    elseif world.tick() % 8 == 0 then
      particles.emit("sparks", e.position.x + 0.6, e.position.y + 0.8)
    end
  end,
}
