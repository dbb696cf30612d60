return {
  name = "starter",
  version = "0.1",
  doc = "What this mod does, in a line.",
  api = 1,
  depends = { "platformer" },
}
