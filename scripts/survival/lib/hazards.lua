-- What tiles, liquids and flames do to whoever touches them.

local effects = require "effects"
local health = require "health"
local inventory = require "inventory"

local hazards = {}

---A hazard's harm comes as a blow at this interval, so that even a brush with it is felt.
hazards.TICKS_BETWEEN_BLOWS = 30

---The share of a fiery hazard's harm that gets through fireproof clothing, before its defence.
local FIREPROOF_SHARE = 0.3

---@param e Entity with `health`
---@param hazard table with `harm` and `effects`, as a tile or a liquid has
---@param name string of the hazard, which becomes the cause of the harm
---@param fiery? boolean
function hazards.touch(e, hazard, name, fiery)
  local clothing = inventory.clothing(e)
  local fireproof = clothing and clothing.fireproof
  for effect, seconds in pairs(hazard.effects or {}) do
    local catches = defs.effect[effect].fiery
    if catches and not fireproof and effects.left(e, effect) == 0 then
      sound.play("ignite", e)
    end
    if not (catches and fireproof) then
      effects.apply(e, effect, seconds)
    end
  end
  if hazard.harm > 0 and world.tick() >= (e.stung and e.stung.safe_until or 0) then
    local cause = name:gsub("^.*:", ""):gsub("_", " "):gsub("^%l", string.upper)
    local amount = hazard.harm * hazards.TICKS_BETWEEN_BLOWS / 60
    e.stung = { safe_until = world.tick() + hazards.TICKS_BETWEEN_BLOWS }
    health.hurt(e, amount * (fiery and fireproof and FIREPROOF_SHARE or 1), cause)
  end
end

---The liquid at an entity's feet.
---@param e Entity with a position and a size
---@return string?
function hazards.liquid_at(e)
  local y = e.position.y + 0.1
  local name, amount = world.liquid(e.position.x + e.size.w / 2, y)
  return y % 1 < amount / 64 and name or nil
end

---Whether the hanging tile in a cell will fall when a player passes below. About half will.
---@param x integer
---@param y integer
---@return boolean
function hazards.is_loose(x, y)
  return world.noise("loose", x * 7.3, y * 7.3) > 0.5
end

return hazards
