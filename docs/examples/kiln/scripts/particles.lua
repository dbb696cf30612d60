particles "trail" { colors = { "#9cd7f2" }, count = 1, speed = 0.5, lifetime = 0.2 }
particles "sparks" { colors = { "#fffaf0", "#ffd84f" }, count = 6, speed = 8, lifetime = 0.2 }

particles "flames" {
  colors = { "#f05249", "#f5a330", "#ffd84f" },
  count = 4,
  speed = 2,
  radius = 0.2,
  lifetime = 0.4,
  gravity = -6,
}

particles "blast" { extends = "flames", count = 90, speed = 16, lifetime = 0.7, drag = 4 }
