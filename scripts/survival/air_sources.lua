-- Things on the sea bed whose bubbles a diver can breathe.

local TICKS_BETWEEN_BUBBLES = 20

particles "rising_bubbles" { extends = "fish_bubbles", count = 9, lifetime = 1.5 }

component "air_source" {
  doc = "Gives breath to whatever is in its box.",
  fields = { air = { type = "number", default = 9, min = 0, doc = "Seconds of it, each second." } },
}

processor "give_air" {
  run = function(dt)
    local due = world.tick() % TICKS_BETWEEN_BUBBLES == 0
    for _, e in ipairs(due and world.query("air_source", "position", "size") or {}) do
      local at, air = e.position, e.air_source.air * dt * TICKS_BETWEEN_BUBBLES
      particles.emit("rising_bubbles", at.x + e.size.w / 2, at.y + 0.6)
      for _, diver in ipairs(world.overlapping(at.x, at.y, e.size.w, e.size.h, "breath")) do
        diver.breath.left = math.min(diver.breath.left + air, diver.breath.most)
      end
    end
  end,
}
