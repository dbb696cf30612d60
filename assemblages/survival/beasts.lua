-- The great beasts, and the sights and sounds of their attacks.

assemblage "great_beast" {
  doc = "The library `beasts` makes one from a living line, and fills in the rest.",
  size = {},
  velocity = {},
  facing = {},
  figure = {},
  lamp = { radius = 13 },
  health = { mending = 0 },
  fighter = {},
  beast = {},
}

assemblage "menace" { size = {}, menace = {} }

for _, realm in ipairs({ "land", "sea", "deep" }) do
  local name = realm .. "_eruption"
  animation(name) { image = name .. ".png", frames = 6, fps = 12, loop = false }
  assemblage(name) { extends = "menace", menace = { burst = realm .. "_burst" } }
  assemblage(realm .. "_burst") {
    sprite = { animation = name, layer = 21 },
    lifetime = { seconds = 0.5 },
    lamp = { color = "#c0b0a0", radius = 6 },
  }
end

animation "shock_wave" { image = "shock_wave.png", frames = 3, fps = 14 }

assemblage "shock_wave" {
  size = { w = 0.9, h = 0.9 },
  velocity = {},
  facing = {},
  sprite = { animation = "shock_wave", layer = 21 },
  lamp = { color = "#c0b0a0", radius = 4 },
  menace = { rolls = true },
}

assemblage "beast_spine" {
  size = { w = 0.4, h = 0.4 },
  velocity = {},
  sprite = { image = "beast_spine.png", layer = 21 },
  lamp = { color = "#c0b0a0", radius = 3 },
  menace = { shatters = true },
}

assemblage "beast_glob" {
  size = { w = 0.5, h = 0.5 },
  velocity = {},
  gravity = { scale = 0.5 },
  sprite = { image = "beast_glob.png", layer = 21 },
  lamp = { color = "#c0b0a0", radius = 4 },
  menace = {},
}

particles "beast_dust" {
  animation = "vapour",
  colors = { "#e6d8c0d0", "#c6b8a0c0" },
  count = 26,
  speed = 7,
  spread = 3.2,
  radius = 1.6,
  drag = 3,
  lifetime = 0.9,
}

particles "beast_bubbles" { extends = "bubbles", colors = { "#d8f0ffc0" }, count = 2, radius = 1 }
particles "beast_daze" { extends = "glints", count = 2, radius = 0.6 }
particles "beast_glory" { extends = "glints", count = 60, speed = 9, drag = 2, lifetime = 1.6 }

particles "inrush_right" {
  extends = "beast_bubbles",
  count = 1,
  radius = 2.4,
  speed = 11,
  direction = 0,
  spread = 0.2,
  lifetime = 0.5,
}

particles "inrush_left" { extends = "inrush_right", direction = math.pi }

for name in ("roar growl bite spit crash erupt"):gmatch("%S+") do
  sound("beast_" .. name) { file = ("beast_%s.wav"):format(name), pitch_spread = 0.1, range = 60 }
end

sound "beast_death" { extends = "beast_roar", pitch = 0.7 }
sound "beast_far_off" { extends = "beast_roar", pitch = 1.3, volume = 0.4 }

music "great_beast" { file = "great_beast.ogg" }
music "ending" { file = "ending.ogg" }
