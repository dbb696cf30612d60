-- What kills: hazards, and falling out of the world.

local player = require "player"

component "hazard" {
  doc = "Kills any `mortal` entity that touches it.",
  fields = {
    harms = { type = "component", doc = "If set, only entities with this component die." },
  },
}

component "mortal" {
  doc = "The entity is killed by hazards, and by the world's bottom edge.",
  fields = {
    sound = { type = "sound", doc = "Played when the entity dies." },
    particles = { type = "particles", doc = "Played when the entity dies." },
  },
}

event "entity_died" { doc = "{ entity }: the entity is about to be destroyed or lose a life." }

---@param victim Entity
---@param hazard Entity
local function harm(victim, hazard)
  local harms = hazard.hazard.harms
  if not harms or victim[harms] then
    player.kill(victim)
  end
end

---@param victim Entity
---@param edge string
local function fall(victim, edge)
  if edge == "bottom" then
    player.kill(victim)
  end
end

-- Both rules also use on_stay, in case a player's invulnerability ends while still in contact.
collision "hazard_kills" { who = "mortal", touches = "hazard", on_enter = harm, on_stay = harm }
collision "falling_kills" { who = "mortal", touches = "edge", on_enter = fall, on_stay = fall }
