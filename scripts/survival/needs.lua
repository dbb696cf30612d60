-- Health, hunger and warmth.

local blocks = require "blocks"
local effects = require "effects"
local health = require "health"
local inventory = require "inventory"
local weather = require "weather"

---Shelter draws the temperature toward MILD. Fires warm up to SNUG, and no further.
local MILD, SNUG, WATER_CHILL = 18, 24, 6

---Health lost each second outside the safe range, and more for each degree.
local EXPOSURE, EXPOSURE_A_DEGREE = 0.2, 0.04

local UNTEMPERED = { crystal_caves = true, magma_depths = true }

local ADJUSTING_SECONDS, COSY_REACH = 4, 6

component "health" {
  doc = "Hit points. They regenerate once the entity has not been hurt for a while.",
  fields = {
    value = { type = "number", default = 100, min = 0 },
    most = { type = "number", default = 100, min = 1 },
    mending = { type = "number", default = 0.25, min = 0, unit = "1/s" },
    since = { type = "number", default = 60, unit = "s", doc = "Time since the last damage." },
    cause = { type = "string", doc = "What caused the last damage." },
  },
}

event "hurt" { doc = "{ who, by, amount }: damage was dealt. It was fatal if health is now 0." }

processor "mend" {
  query = { "health" },
  set = {
    ["health.since"] = "health.since + dt",
    ["health.value"] = [[select(health.since > 5 and health.value > 0,
      min(health.value + health.mending * dt, health.most), health.value)]],
  },
}

component "cosy" { doc = "Speeds healing. Each type of furniture nearby adds the base rate again." }

processor "rest" {
  query = { "health", "comfort", "position" },
  each = function(e, dt)
    local life = e.health
    if life.since <= 5 or life.value == 0 or life.value >= life.most then
      return
    end
    local seen, x, y = {}, e.position.x - COSY_REACH, e.position.y - COSY_REACH
    for _, other in ipairs(world.overlapping(x, y, 2 * COSY_REACH, 2 * COSY_REACH, "cosy")) do
      local sort = world.assemblage(other) or ""
      if not seen[sort] then
        seen[sort], life.value = true, math.min(life.value + life.mending * dt, life.most)
      end
    end
  end,
}

component "energy" {
  doc = "Hunger. Energy drains and food restores it; at 0, health drains.",
  fields = {
    value = { type = "number", default = 100, min = 0 },
    most = { type = "number", default = 100, min = 1 },
    drain = { type = "number", default = 0.05, min = 0, unit = "1/s", doc = "At rest." },
    effort = {
      type = "number",
      default = 2,
      min = 0,
      doc = "Multiplies the drain while moving or working.",
    },
    harm = { type = "number", default = 0.5, min = 0, doc = "Health lost each second at 0." },
  },
}

processor "hunger" {
  query = { "energy", "health" },
  each = function(e, dt)
    local energy = e.energy
    local busy = e.worker and e.worker.job ~= "none" or e.velocity and math.abs(e.velocity.x) > 1
    energy.value = math.max(energy.value - energy.drain * (busy and energy.effort or 1) * dt, 0)
    if energy.value == 0 then
      health.drain(e, energy.harm * dt, tr.mark("Starving"))
    end
  end,
}

component "comfort" {
  doc = "The entity's safe range of temperature. Outside that range, health drains.",
  fields = {
    bare_low = { type = "number", default = 3, unit = "degrees", doc = "With no clothing." },
    bare_high = { type = "number", default = 36, unit = "degrees", doc = "With no clothing." },
    low = { type = "number", default = 3, unit = "degrees", doc = "With current clothing." },
    high = { type = "number", default = 36, unit = "degrees", doc = "With current clothing." },
    felt = { type = "number", default = MILD, unit = "degrees", doc = "With shelter and fires." },
  },
}

component "fire" {
  doc = "A heat source. It warms nearby entities, and lets them cook and smelt.",
  fields = {
    warmth = { type = "number", default = 25, min = 0, unit = "degrees", doc = "At the centre." },
    radius = { type = "number", default = 6, min = 1, unit = "tiles", doc = "The warmth's range." },
  },
}

---The temperature at a point, without fires. A roof and a wall keep out a blizzard and temper the
---rest. Deep rock is mild in any weather, but the biomes of UNTEMPERED keep their own climate.
---@param x number
---@param y number
---@return number degrees
local function sheltered_temperature(x, y)
  local degrees, cover = world.climate(x, y), world.skyline(x) - y
  if UNTEMPERED[world.biome(x, y) or ""] then
    return degrees - world.root.air.temperature
  elseif cover <= 0 or not blocks.is_solid(x, y, "back") then
    return degrees
  end
  degrees = degrees - weather.BLIZZARD_CHILL * world.root.weather.blizzard
  return degrees + (MILD - degrees) * math.min(0.4 + cover / 50, 0.85)
end

---@param e Entity
---@return number
local function temperature_around(e)
  local x, y = e.position.x + e.size.w / 2, e.position.y + e.size.h / 2
  local degrees, warmth = sheltered_temperature(x, y), effects.total(e, "warmth")
  degrees = degrees - (e.swimmer and e.swimmer.swimming and WATER_CHILL or 0)
  for _, source in ipairs(world.query("fire", "position", "size")) do
    local dx = source.position.x + source.size.w / 2 - x
    local dy = source.position.y + source.size.h / 2 - y
    local far = (dx * dx + dy * dy) / (source.fire.radius * source.fire.radius)
    warmth = warmth + source.fire.warmth * math.max(1 - far, 0)
  end
  return math.max(degrees, math.min(degrees + warmth, SNUG))
end

processor "exposure" {
  query = { "comfort", "health", "position", "size" },
  each = function(e, dt)
    local comfort, clothing = e.comfort, inventory.clothing(e)
    comfort.low = comfort.bare_low + (clothing and clothing.low or 0)
    comfort.high = comfort.bare_high + (clothing and clothing.high or 0)
    comfort.felt = comfort.felt + (temperature_around(e) - comfort.felt) * dt / ADJUSTING_SECONDS
    local beyond = math.max(comfort.low - comfort.felt, comfort.felt - comfort.high)
    if beyond > 0 then
      local cause = comfort.felt < comfort.low and tr.mark("Freezing") or tr.mark("Overheating")
      health.drain(e, (EXPOSURE + EXPOSURE_A_DEGREE * beyond) * dt, cause)
    end
  end,
}
