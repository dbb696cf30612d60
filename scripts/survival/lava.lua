-- Lava, and what water does against it.

liquid "lava" {
  color = "#ff7a24f4",
  surface = "#ffe070ff",
  flow = 3,
  lift = 1.15,
  glow_color = "#ffc088",
  glow_radius = 20,
  harm = 30,
  effects = { burning = 6 },
  fiery = true,
}

patch.liquid "water" { cures = "burning" }

reaction "quench" {
  liquid = "lava",
  meets = "water",
  tile = "obsidian",
  run = function(x, y)
    particles.emit("steam", x + 0.5, y + 1)
    sound.play("quench", x + 0.5, y + 0.5)
  end,
}
