return {
  format = 1,
  game = "formats",
  terrain = "hills",
  seed = 7,
  entities = { { "rover", x = 0, y = 60 } },
}
