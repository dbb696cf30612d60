-- Items that the player collects by touching them.

local effects = require "effects"

component "collectible" {
  doc = "The player takes it by touch. Handle item_collected to give it an effect.",
  fields = {
    sound = { type = "sound", doc = "Played when the item is collected." },
    particles = { type = "particles", doc = "Played when the item is collected." },
  },
}

event "item_collected" { doc = "{ item, by }: the item is about to be destroyed." }

collision "take_collectible" {
  who = "lives",
  touches = "collectible",
  on_enter = function(holder, item)
    effects.show(item, item.collectible)
    world.emit("item_collected", { item = item, by = holder })
    world.destroy(item)
  end,
}
