local player = require "platformer:player"

component "stompable" {
  doc = "The player kills it by landing on it.",
  fields = {
    bounce = { type = "number", default = 15, min = 0, unit = "tiles/s", doc = "Off its back." },
  },
}

patch.assemblage "enemy" { stompable = {} }

collision "stomp" {
  who = { "lives", "velocity" },
  touches = "stompable",
  before = "hazard_kills",
  on_enter = function(hero, victim, contact)
    if contact.normal_y > 0 then
      hero.velocity.y = victim.stompable.bounce
      player.kill(victim)
      return true -- so that hazard_kills, which comes next, is skipped
    end
  end,
}
