return {
  name = "basking",
  version = "1.0",
  doc = "Animals that lie in the sun, if their genes incline them to.",
  api = 1,
  depends = { "survival" },
}
