return {
  name = "chest",
  version = "1.0",
  doc = "Keeps twenty stacks.",
  api = 1,
  depends = { "survival" },
}
