return {
  name = "mimic",
  version = "1.0",
  doc = "A chest that hops after you, and swallows what lies about.",
  api = 1,
  depends = { "survival" },
}
