return {
  name = "beehive",
  version = "1.0",
  doc = "Bees turn fruit into honey, even while you are away.",
  api = 1,
  depends = { "survival" },
}
