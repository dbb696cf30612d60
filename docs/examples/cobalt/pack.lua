return {
  name = "cobalt",
  version = "1.0",
  doc = "A blue ore, deep down, and the pick that it makes.",
  api = 1,
  depends = { "survival" },
}
