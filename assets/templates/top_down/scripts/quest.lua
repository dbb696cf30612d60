component "gem" { doc = "It can be picked up." }
component "pocket" { fields = { gems = { type = "integer", min = 0, doc = "Picked up so far." } } }

collision "pick_up_gem" {
  who = "pocket",
  touches = "gem",
  on_enter = function(hero, gem)
    hero.pocket.gems = hero.pocket.gems + 1
    world.destroy(gem)
  end,
}

collision "shove" {
  who = "controller",
  touches = "chaser",
  on_enter = function(hero, slime)
    local dx, dy = world.toward(slime, hero)
    hero.velocity, hero.controller.stun = { x = 16 * dx, y = 16 * dy }, 0.3
    hero.sprite.flash = 1
  end,
}

sequence "gardener_talks" {
  speaker = "Gardener",
  steps = {
    { when = function(_, hero) return hero.pocket.gems > 0 end, say = "My gem!", stop = true },
    { say = "Will you fetch my gem?", choices = { { "Yes" }, { "No", go_to = "refused" } } },
    { say = "It is in the cave, to the east.", stop = true },
    { label = "refused", say = "Another day, then." },
  },
}
