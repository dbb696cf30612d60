component "spin" {
  doc = "Turns its sprite.",
  fields = {
    speed = { type = "number", default = 1, doc = "Radians a second." },
  },
}

processor "spin" {
  query = { "spin", "sprite" },
  each = function(e, dt)
    e.sprite.angle = e.sprite.angle + e.spin.speed * dt
  end,
}
