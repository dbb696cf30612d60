return {
  name = "furnace",
  version = "1.0",
  doc = "Burns fuel to smelt and cook, even while you are away.",
  api = 1,
  depends = { "survival" },
  optional = { "cobalt" },
}
