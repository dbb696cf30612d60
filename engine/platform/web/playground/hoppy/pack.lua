return {
  name = "hoppy",
  version = "1.0",
  doc = "A first mod for Tumble.",
  api = 1,
  depends = { "platformer" },
}
