-- Things on the sea bed whose bubbles a diver can breathe.

local TICKS_BETWEEN_BUBBLES = 20

---The size of the plume of bubbles, in tiles.
local WIDTH, HEIGHT = 4, 5

particles "rising_bubbles" { extends = "fish_bubbles", count = 9, lifetime = 1.5 }

component "air_source" {
  doc = "Gives breath to whatever is just beside it or above it.",
  fields = { air = { type = "number", default = 9, min = 0, doc = "Seconds of it, each second." } },
}

processor "give_air" {
  run = function(dt)
    local due = world.tick() % TICKS_BETWEEN_BUBBLES == 0
    for _, e in ipairs(due and world.query("air_source", "position", "size") or {}) do
      local x, y = e.position.x + e.size.w / 2, e.position.y
      local air = e.air_source.air * dt * TICKS_BETWEEN_BUBBLES
      particles.emit("rising_bubbles", x, y + 0.6)
      for _, diver in ipairs(world.overlapping(x - WIDTH / 2, y, WIDTH, HEIGHT, "breath")) do
        diver.breath.left = math.min(diver.breath.left + air, diver.breath.most)
      end
    end
  end,
}
