-- What effects do while they last. The effects themselves are in assemblages/survival/effects.lua.

local effects = require "effects"
local health = require "health"

local TICKS_BETWEEN_PARTICLES = 40

---A memory is set again once it has faded by the share FADING.
local FADING, MOST_WARMTH = 0.05, 100

component "affected" {
  doc = "The entity's effects. Change them through the library `effects`.",
  fields = {
    effects = { type = "table", doc = "Each has an `effect`, and the tick at which it `ends`." },
    pace = {
      type = "number",
      default = 1,
      min = 1,
      doc = "The factor that haste has put on `controller.speed`.",
    },
  },
}

---@param e Entity
local function set_pace(e)
  local pace = effects.pace(e)
  if e.controller and pace ~= e.affected.pace then
    e.controller.speed, e.affected.pace = e.controller.speed / e.affected.pace * pace, pace
  end
end

---Copies haste and warmth into an animal's memories of those names, which its laws read.
---@param e Entity
local function remind(e)
  local totals = { haste = math.min(effects.total(e, "haste"), 1) }
  totals.warmth = math.min(effects.total(e, "warmth"), MOST_WARMTH)
  for name, total in pairs(totals) do
    local remembered = e.organism.memory[name]
    if remembered and math.abs(remembered - total) > total * FADING then
      e.organism.memory = { [name] = total }
    end
  end
end

processor "affect" {
  before = "controller",
  query = { "affected" },
  each = function(e, dt)
    local active = effects.active(e)
    for _, one in ipairs(active) do
      local effect = defs.effect[one.effect]
      if effect.harm > 0 and e.health then
        health.drain(e, effect.harm * dt, effect.title)
      end
      if effect.particles and e.position and world.tick() % TICKS_BETWEEN_PARTICLES == 0 then
        particles.emit(effect.particles, e)
      end
    end
    set_pace(e)
    if e.organism then
      remind(e)
    end
    if not active[1] then
      e.affected = nil
    end
  end,
}

handler "inflict_effects" {
  event = "hurt",
  run = function(blow)
    local both = world.alive(blow.by) and world.alive(blow.who)
    for _, one in ipairs(both and effects.active(blow.by) or {}) do
      for name, seconds in pairs(defs.effect[one.effect].inflicts or {}) do
        effects.apply(blow.who, name, seconds)
      end
    end
  end,
}

handler "end_effects" {
  event = "run_ended",
  run = function(run)
    run.who.affected = nil
  end,
}
