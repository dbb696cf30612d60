assemblage "ball" {
  size = { w = 0.55, h = 0.55 },
  velocity = {},
  body = {},
  sprite = { image = "ball.png", layer = 10 },
  ball = {},
  cool = {},
}
