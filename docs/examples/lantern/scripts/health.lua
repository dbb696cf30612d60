local combat = require "combat"

component "harmful" { doc = "It hurts the heroes that touch it." }
component "heart" { doc = "It heals the hero who takes it." }

component "health" {
  fields = {
    hearts = { type = "integer", default = 1, min = 0 },
    mercy = { default = 0.15, unit = "s", doc = "How long it is safe after a blow." },
    safe = { default = 0, unit = "s", doc = "What is left of that time." },
    last_act = { type = "sequence", default = "vanish", doc = "What it does with no hearts." },
    remains = { type = "particles", default = "puff" },
    luck = { default = 0, max = 1, doc = "The chance that it leaves a heart." },
  },
}

processor "recover" { query = { "health" }, set = { ["health.safe"] = "max(health.safe - dt, 0)" } }

---@param e Entity
local function vanish(e)
  particles.emit(e.health.remains, e)
  sound.play("puff", e)
  if math.random() < e.health.luck then world.spawn("heart", e.position.x, e.position.y) end
  world.destroy(e)
end

sequence "vanish" { steps = { { run = vanish } } }

collision "hit" { who = "hero", touches = "harmful", on_enter = combat.hurt, on_stay = combat.hurt }

assemblage "heart" { size = { w = 0.7, h = 0.6 }, sprite = { image = "heart.png" }, heart = {} }

collision "heal" {
  who = "standing",
  touches = "heart",
  on_enter = function(hero, heart)
    hero.health.hearts = math.min(hero.health.hearts + 1, world.root.quest.hearts)
    sound.play("pickup", hero)
    world.destroy(heart)
  end,
}
