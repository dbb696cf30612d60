-- A furnace that is burning gives light, warmth and smoke.

local furnace = require "furnace"

local TICKS_BETWEEN_PUFFS = 20

animation "furnace_lit" { image = "lit.png", frames = 4, fps = 8 }
animation "furnace_smoke" { image = "smoke.png", frames = 4, loop = false }
sound "kindled" { file = "kindled.wav" }

particles "furnace_smoke" {
  animation = "furnace_smoke",
  count = 1,
  speed = 1.5,
  spread = 0.7,
  gravity = -0.6,
  lifetime = 1.4,
}

processor "furnace_flames" {
  after = "smelt",
  query = { "furnace", "inventory", "sprite", "position" },
  each = function(e)
    local burning = furnace.is_burning(e)
    if burning and not e.fire then
      e.sprite.animation = "furnace_lit"
      e.lamp = { color = "#ffb070", radius = 9, flicker = 0.1 }
      e.fire = { warmth = 20, radius = 5 }
      sound.play("kindled", e)
    elseif not burning and e.fire then
      e.sprite.image, e.lamp, e.fire = "cold.png", nil, nil
    elseif burning and world.tick() % TICKS_BETWEEN_PUFFS == 0 then
      particles.emit("furnace_smoke", e.position.x + 1, e.position.y + 2.1)
    end
  end,
}
