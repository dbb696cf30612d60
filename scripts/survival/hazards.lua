-- Tiles and liquids that harm on touch, and the gear that helps against the deep.

local effects = require "effects"
local hazards = require "hazards"
local health = require "health"
local inventory = require "inventory"

local REFILLING_SECONDS = 120

component "stung" {
  doc = "The entity has been harmed by a hazard.",
  fields = { safe_until = { type = "integer", doc = "The tick of the next possible blow." } },
}

---@param e Entity
local function touch_liquid(e)
  local name = hazards.liquid_at(e)
  if not name then
    return
  end
  local liquid = defs.liquid[name]
  if liquid.cures and e.affected and effects.left(e, liquid.cures) > 0 then
    effects.cure(e, liquid.cures)
    sound.play("quench", e)
    particles.emit("steam", e)
  end
  if liquid.harm > 0 or next(liquid.effects) then
    hazards.touch(e, liquid, name, liquid.fiery)
  end
end

---@param e Entity
---@param x number
---@param y number
local function touch_tile(e, x, y)
  local name = world.tile(x, y)
  if not name then
    return
  end
  local tile = defs.tile[name]
  if tile.harm > 0 or tile.bursts_to or next(tile.effects) then
    hazards.touch(e, tile, name)
  end
  if tile.bursts_to then
    world.set_tile(x, y, tile.bursts_to)
    sound.play("spore_puff", x, y)
    particles.emit("spore_cloud", x // 1 + 0.5, y // 1 + 0.5)
  end
end

processor "touch_hazards" {
  doc = "Applies the tiles and the liquid that the player is in, and a solid tile underfoot.",
  after = "physics",
  query = { "controller", "health", "position", "size" },
  each = function(e)
    if health.is_dead(e) then
      return
    end
    local x, feet = e.position.x + e.size.w / 2, e.position.y
    touch_liquid(e)
    for y = math.floor(feet + 0.3), math.floor(feet + e.size.h - 0.3) do
      touch_tile(e, x, y)
    end
    local below = e.body and e.body.on_ground and world.tile(x, feet - 0.5)
    if below and defs.tile[below].solid then
      touch_tile(e, x, feet - 0.5)
    end
  end,
}

processor "soak" {
  doc = "Twice a second, applies liquids to creatures and to dropped items.",
  after = "physics",
  run = function()
    if world.tick() % hazards.TICKS_BETWEEN_BLOWS ~= 7 then
      return
    end
    for _, e in ipairs(world.query("health", "velocity", "position", "size")) do
      if world.alive(e) and not e.controller then
        touch_liquid(e)
      end
    end
    for _, e in ipairs(world.query("pickup", "position", "size")) do
      local name, item = hazards.liquid_at(e), defs.item[e.pickup.item or ""]
      if name and defs.liquid[name].fiery and item and not item.fireproof then
        sound.play("ignite", e)
        particles.emit("flames", e)
        world.destroy(e)
      end
    end
  end,
}

process "refill" {
  doc = "Lets a puffball that has burst fill with spores again.",
  tiles_with = "refills_to",
  each_tile = function(x, y, seconds)
    if math.random() > math.exp(-seconds / REFILLING_SECONDS) then
      world.set_tile(x, y, defs.tile[world.tile(x, y)].refills_to)
    end
  end,
}

processor "spare_air" {
  doc = "Clothing with `breath` gives back part of each breath, so that the air lasts longer.",
  after = "breathe",
  query = { "breath", "inventory" },
  each = function(e, dt)
    local breath = e.breath
    local clothing = breath.left > 0 and breath.left < breath.most and inventory.clothing(e)
    if clothing then
      local share = clothing.breath / (breath.most + clothing.breath)
      breath.left = math.min(breath.left + share * dt, breath.most)
    end
  end,
}

handler "inflict_by_weapon" {
  event = "hurt",
  run = function(blow)
    local by = world.alive(blow.by) and world.alive(blow.who) and blow.by
    if not (by and by.inventory and by.fighter and by.fighter.recovering == by.fighter.period) then
      return
    end
    for _, slot in ipairs({ by.inventory.chosen, inventory.tool_slot(by) }) do
      local item = inventory.item(by, slot)
      local used = item and item.strength == inventory.best(by, "strength")
      for name, seconds in pairs(item and used and item.inflicts or {}) do
        effects.apply(blow.who, name, seconds)
      end
    end
  end,
}
