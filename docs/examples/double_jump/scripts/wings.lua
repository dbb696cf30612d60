component "wings" {
  doc = "It can jump once more before it lands.",
  fields = {
    lift = { type = "number", default = 16, min = 0, unit = "tiles/s", doc = "Of that jump." },
    spent = { type = "boolean", doc = "It has been made." },
  },
}

badge "wings" { image = "wing_icon.png", component = "wings" }

sound "flap" { file = "flap.wav" }

particles "down" {
  animation = "shard",
  colors = { "#fffaf0", "#c8ebf4" },
  count = 10,
  speed = 7,
  lifetime = 0.6,
  gravity = 6,
  drag = 6,
}

-- By now the controller has had the press, and says whether it made an ordinary jump of it.
processor "flap" {
  query = { "wings", "controller", "body", "velocity" },
  after = "controller",
  before = "physics",
  each = function(e)
    if e.body.on_ground then
      e.wings.spent = false
    elseif input.pressed("jump") and not e.controller.jumped and not e.wings.spent then
      e.wings.spent = true
      e.velocity.y = math.max(e.velocity.y, e.wings.lift)
      sound.play("flap", e)
      particles.emit("down", e)
    end
  end,
}
