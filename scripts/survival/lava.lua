-- Lava, and what water does against it.

liquid "lava" {
  color = "#f8601cf4",
  surface = "#ffe070ff",
  flow = 3,
  lift = 1.15,
  glow_color = "#ffd0a0",
  glow_radius = 16,
  harm = 30,
  effects = { burning = 6 },
  fiery = true,
}

patch.liquid "water" { cures = "burning" }
