local player = require "player"

component "hazard" {
  doc = "Kills what is mortal, by touch.",
  fields = {
    harms = { type = "component", doc = "If it is set, only what has this component is harmed." },
  },
}

component "mortal" {
  doc = "Hazards kill it, and so does the world's bottom edge.",
  fields = {
    sound = { type = "sound", doc = "Of its death." },
    particles = { type = "particles", doc = "Of its death." },
  },
}

event "entity_died" { doc = "{ entity }: it is about to be destroyed, or to lose a life." }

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

-- Both also act on staying, for a player whose safety runs out in harm's way.
collision "hazard_kills" { who = "mortal", touches = "hazard", on_enter = harm, on_stay = harm }
collision "falling_kills" { who = "mortal", touches = "edge", on_enter = fall, on_stay = fall }
