animation "coin_spinning" { image = "coin.png", frames = 6, fps = 12 }
sound "coin_taken" { file = "coin.wav" }

assemblage "coin" {
  doc = "It hangs in the air until it is taken.",
  category = "items",
  size = { w = 0.6, h = 0.6 },
  sprite = { animation = "coin_spinning", layer = 6 },
  collectible = { sound = "coin_taken", particles = "glints" },
  coin = {},
}

assemblage "dropped_coin" {
  doc = "It falls, bounces, and is soon gone.",
  extends = "coin",
  collectible = false,
  velocity = {},
  gravity = {},
  body = {},
  lifetime = { seconds = 15 },
}
