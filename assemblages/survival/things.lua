animation "torch" { image = "torch.png", frames = 4, fps = 8 }

assemblage "torch" {
  category = "furniture",
  size = {},
  sprite = { animation = "torch", layer = -10 },
  lamp = { color = "#ffcf8a", radius = 11, flicker = 0.06 },
  fixture = { item = "torch" },
}

assemblage "falling_block" { size = {}, velocity = {}, gravity = {}, sprite = {}, falling = {} }

assemblage "dropped_item" {
  size = { w = 0.5, h = 0.5 },
  velocity = {},
  gravity = {},
  body = {},
  sprite = { layer = 10 },
  swimmer = { buoyancy = 1.3 },
  pickup = { item = "dirt" },
}
