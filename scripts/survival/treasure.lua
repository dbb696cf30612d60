-- Fills the chests and pots of the structures, and breaks the pots.

local inventory = require "inventory"

sound "pot_break" { file = "pot_break.wav", pitch_spread = 0.15 }

particles "potsherds" { extends = "rubble", colors = { "#e09259", "#ab5843", "#e6bd80" } }

component "treasure" {
  doc = "Fills the entity's `inventory`, or else its `harvestable.drops`, and is then removed.",
  fields = { loot = { type = "loot", doc = "What is drawn depends on the entity's position." } },
}

component "brittle" { doc = "The entity shatters when it is harvested." }

processor "fill_treasure" {
  before = "work",
  query = { "treasure", "position" },
  each = function(e)
    local name, x, y = e.treasure.loot, math.floor(e.position.x), math.floor(e.position.y)
    e.treasure = nil
    if not name then
      return
    end
    local items, guards = world.loot(name, x * 4096 + y)
    if e.inventory then
      for item, count in pairs(items) do
        inventory.give(e, item, count)
      end
    elseif e.harvestable then
      e.harvestable.drops = items
    end
    for guard, count in pairs(guards) do
      for _ = 1, count do
        world.spawn(guard, x, y)
      end
    end
  end,
}

handler "break_pot" {
  event = "harvested",
  run = function(harvest)
    if harvest.what.brittle then
      sound.play("pot_break", harvest.what)
      particles.emit("potsherds", harvest.what)
    end
  end,
}
