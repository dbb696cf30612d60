-- Furnaces at work. One that is burning gives light, warmth and smoke.

local furnace = require "furnace"

local TICKS_BETWEEN_PUFFS = 20

animation "furnace_lit" { image = "furnace_lit.png", frames = 4, fps = 8 }
animation "furnace_smoke" { image = "furnace_smoke.png", frames = 4, loop = false }
sound "kindled" { file = "kindled.wav" }
sound "smelted" { file = "smelted.wav" }

particles "furnace_smoke" {
  animation = "furnace_smoke",
  count = 1,
  speed = 1.5,
  spread = 0.7,
  gravity = -0.6,
  lifetime = 1.4,
}

component "furnace" {
  doc = "Smelts what is in its inventory.",
  fields = {
    flame = { type = "number", min = 0, unit = "s", doc = "Left in the fuel that is alight." },
    full_flame = { type = "number", default = 1, min = 1, unit = "s", doc = "When it was lit." },
    smelted = { type = "number", min = 0, unit = "s", doc = "Spent on the next item." },
    hearth = { type = "boolean", doc = "It stays alight, slowly, with nothing to make." },
  },
}

event "smelted" { doc = "{ item, furnace }: a furnace has made one or more of an item." }

process "smelt" {
  query = { "furnace", "inventory" },
  each = function(e, seconds)
    local item = furnace.product(e)
    if furnace.advance(e, seconds) then
      world.emit("smelted", { item = item, furnace = e })
      sound.play("smelted", e)
    end
  end,
}

processor "furnace_flames" {
  after = "processes",
  query = { "furnace", "inventory", "sprite", "position" },
  each = function(e)
    local burning = furnace.is_burning(e)
    if burning and e.sprite.animation ~= "furnace_lit" then
      e.sprite.animation = "furnace_lit"
      e.lamp = { color = "#ffc490", radius = 14, flicker = 0.1 }
      e.fire, e.cosy = { warmth = 60, radius = 14 }, {}
      sound.play("kindled", e)
    elseif not burning and e.fire then
      e.sprite.image, e.lamp, e.fire, e.cosy = "furnace_cold.png", nil, nil, nil
    elseif burning and world.tick() % TICKS_BETWEEN_PUFFS == 0 then
      particles.emit("furnace_smoke", e.position.x + 1, e.position.y + 2.1)
    end
  end,
}

command "toggle_hearth" {
  doc = "toggle_hearth: makes the open furnace stay alight with nothing to make, or stops that.",
  run = function()
    for _, player in ipairs(world.query("controller", "inventory")) do
      local opened = player.inventory.opened
      if opened and opened.furnace then
        opened.furnace.hearth = not opened.furnace.hearth
      end
    end
  end,
}
