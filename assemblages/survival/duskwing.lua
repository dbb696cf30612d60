animation "duskwing" { image = "duskwing.png", frames = 4, fps = 12 }

assemblage "duskwing" {
  doc = "A flying pest that comes at night. It is not part of any ecosystem.",
  size = { w = 0.8, h = 0.6 },
  velocity = {},
  body = {},
  sprite = { animation = "duskwing", layer = 25 },
  lamp = { color = "#d08090", radius = 3 },
  health = { value = 8, most = 8 },
  swooping = {},
}
