local furnace = require "furnace"

sound "smelted" { file = "smelted.wav" }

component "furnace" {
  doc = "Smelts what is in its inventory.",
  fields = {
    fuel = { type = "integer", min = 0, unit = "ticks", doc = "Left in what is alight." },
    most_fuel = { type = "integer", default = 1, min = 1, unit = "ticks", doc = "Once lit." },
    progress = { type = "integer", min = 0, unit = "ticks", doc = "Spent on the next item." },
    tick = { type = "integer", doc = "The last in which it worked." },
  },
  on_add = function(e)
    e.furnace.tick = world.tick()
  end,
}

processor "smelt" {
  doc = "A far furnace is dormant, and makes up the time when it wakes.",
  query = { "furnace", "inventory" },
  each = function(e)
    if furnace.advance(e, world.tick() - e.furnace.tick) then
      sound.play("smelted", e)
    end
    e.furnace.tick = world.tick()
  end,
}
