-- Projectiles that break when they hit something solid.

local effects = require "effects"

component "fragile" {
  doc = "Breaks on a tile, on the world's edge, or on a solid that would stop anything.",
  fields = {
    sound = { type = "sound", doc = "Played when the entity breaks." },
    particles = { type = "particles", doc = "Played when the entity breaks." },
  },
}

---@param e Entity
local function shatter(e)
  effects.show(e, e.fragile)
  world.destroy(e)
end

collision "break_on_tile" {
  who = "fragile",
  touches = "tile",
  after = "hazard_kills",
  on_enter = shatter,
}

collision "break_on_edge" { extends = "break_on_tile", touches = "edge" }

collision "break_on_solid" {
  extends = "break_on_tile",
  touches = "solid",
  on_enter = function(e, other)
    if not other.solid.stops and not other.solid.one_way then
      shatter(e)
    end
  end,
}
