-- Water: swimming, drowning and freezing.

local blocks = require "blocks"
local health = require "health"

local FULL = 64

---How far from an anchor ice forms and melts. One column is looked at each tick.
local SEASON_REACH = 60

liquid "water" {
  color = "#2f86e060",
  surface = "#d8f0ffb0",
  backing = "#2a80b8c8",
  clarity = 100,
  freezes_to = "ice",
}

patch.kind "biome" {
  fields = { stays_open = { type = "boolean", doc = "Its water never freezes." } },
}

component "swimmer" {
  doc = "Liquids slow the entity, buoy it up, and carry it with their current.",
  fields = {
    buoyancy = { type = "number", default = 0.8, min = 0, doc = "Over 1 it floats." },
    drag = { type = "number", default = 4, min = 0, max = 60, unit = "1/s" },
    stroke = {
      type = "number",
      default = 40,
      min = 0,
      unit = "tiles/s²",
      doc = "The upward acceleration while jump is held.",
    },
    swimming = false,
  },
}

component "breath" {
  doc = "The entity's air. It starts to drown once this runs out.",
  fields = {
    left = { type = "number", default = 12, min = 0, unit = "s" },
    most = { type = "number", default = 12, min = 0.1, unit = "s" },
    harm = { type = "number", default = 12, min = 0, doc = "Health lost each second with no air." },
  },
}

---@param e Entity
---@param share number of the way up its box
---@return string? liquid
local function liquid_at(e, share)
  local y = e.position.y + e.size.h * share
  local x = e.position.x + e.size.w / 2
  local name, amount = world.liquid(x, y)
  -- A waterfall fills the height of its cells, so it can be swum up.
  local is_fall = name and amount >= FULL / 4 and select(2, world.current(x, y)) < 0
  return (is_fall or y % 1 < amount / FULL) and name or nil
end

processor "swim" {
  query = { "swimmer", "position", "size", "velocity" },
  each = function(e, dt)
    local swimmer, velocity, name = e.swimmer, e.velocity, liquid_at(e, 0.4)
    if name and not swimmer.swimming and velocity.y < -6 then
      sound.play("splash", e)
      particles.emit("spray", e)
    end
    swimmer.swimming = name ~= nil
    if name then
      local lift = swimmer.buoyancy * defs.liquid[name].lift * defs.game.survival.gravity
      local strokes = e.controller
        and e.controller.jump > 0
        and (input.held("jump") or input.held("up"))
      velocity.y = velocity.y * (1 - swimmer.drag * dt)
        + (lift + (strokes and swimmer.stroke or 0)) * dt
      local current = world.current(e.position.x + e.size.w / 2, e.position.y + e.size.h * 0.4)
      velocity.x = current
        + (velocity.x - current) * (1 - (e.controller and 5 or 1) * swimmer.drag * dt / 2)

      -- A controller would brake against the current, as it does on land.
      if current ~= 0 and e.controller and not (input.held("left") or input.held("right")) then
        velocity.x = current
      end
    end
  end,
}

processor "breathe" {
  query = { "breath", "health", "position", "size" },
  each = function(e, dt)
    local breath = e.breath
    breath.left =
      math.max(0, math.min(breath.left + (liquid_at(e, 0.85) and -dt or 4 * dt), breath.most))
    if breath.left == 0 then
      health.drain(e, breath.harm * dt, tr.mark("Drowning"))
    end
  end,
}

---@param x integer
local function weather_column(x)
  local y = world.skyline(x) - 1
  local biome = defs.biome[world.biome(x) or ""]
  if biome and biome.stays_open then
    return
  end
  local temperature, tile = world.climate(x, y), world.tile(x, y)
  local wet, amount = world.liquid(x, y)
  local borne = blocks.is_solid(x, y - 1) or select(2, world.liquid(x, y - 1)) == FULL
  for name, each in pairs(defs.liquid) do
    local cold = temperature < each.freezes_at
    if
      each.freezes_to
      and cold
      and wet == name
      and amount == FULL
      and borne
      and not tile
      and not blocks.is_taken(x, y)
    then
      world.set_liquid(x, y, nil)
      world.set_tile(x, y, each.freezes_to)
    elseif tile and tile == each.freezes_to and not wet and temperature > each.freezes_at + 2 then
      world.set_tile(x, y, nil)
      world.set_liquid(x, y, name)
    end
  end
end

processor "weather_ground" {
  doc = "Freezes and thaws what is open to the sky.",
  query = { "anchor", "position" },
  each = function(e)
    weather_column(
      math.floor(e.position.x) + world.tick() * 37 % (2 * SEASON_REACH + 1) - SEASON_REACH
    )
  end,
}
