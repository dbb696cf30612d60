assemblage "paddle" {
  size = { w = 3.5, h = 0.6 },
  velocity = {},
  body = {},
  controller = { speed = 21, acceleration = 200, jump = 0 },
  sprite = { image = "paddle.png", layer = 2 },
  paddle = {},
}
