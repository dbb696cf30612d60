return {
  name = "boomerang",
  version = "1.0",
  doc = "Hold, and let go to throw. It comes back with what it finds.",
  api = 1,
  depends = { "survival" },
  optional = { "cobalt" },
}
