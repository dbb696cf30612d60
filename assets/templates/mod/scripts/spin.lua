component "starter_spin" {
  doc = "Turns its sprite.",
  fields = {
    speed = { type = "number", default = 1, doc = "Radians a second." },
  },
}

processor "starter_spin" {
  query = { "starter_spin", "sprite" },
  each = function(e, dt)
    e.sprite.angle = e.sprite.angle + e.starter_spin.speed * dt
  end,
}
