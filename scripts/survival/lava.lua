-- Lava.

liquid "lava" {
  color = "#f8601cf4",
  surface = "#ffe070ff",
  flow = 3,
  lift = 1.15,
  harm = 30,
  glow_color = "#ffc890",
  glow_radius = 14,
}
