local hive = require "hive"

local TICKS_BETWEEN_BEES, TICKS_BETWEEN_BUZZES = 25, 300

animation "bee" { image = "bee.png", frames = 2, fps = 20 }
sound "buzz" { file = "buzz.wav", pitch_spread = 0.1, range = 10 }
particles "bees" { animation = "bee", count = 1, speed = 2.5, spread = 3, drag = 1, lifetime = 2 }

component "comb" {
  doc = "Makes honey of what is in its inventory.",
  fields = {
    cells = { type = "integer", min = 0, doc = "How many are full." },
    sugar = { type = "integer", min = 0, doc = "Left from the last piece of food." },
    worked = { type = "number", min = 0, unit = "s", doc = "Spent on the next cell." },
  },
}

-- A far hive is dormant. When it wakes, the process is called with all the time that it missed.
process "make_honey" { query = { "comb", "inventory" }, each = hive.work }

-- What is only seen and heard needs no catching up, so it is a processor.
processor "fly_out" {
  query = { "comb", "inventory", "position" },
  each = function(e)
    if world.tick() % TICKS_BETWEEN_BEES == 0 and hive.is_busy(e) then
      particles.emit("bees", e)
      if world.tick() % TICKS_BETWEEN_BUZZES == 0 then
        sound.play("buzz", e)
      end
    end
  end,
}
