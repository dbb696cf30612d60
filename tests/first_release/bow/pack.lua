return {
  name = "bow",
  version = "1.0",
  doc = "Hunt from afar: hold to draw, and let go to shoot.",
  api = 1,
  depends = { "survival" },
  optional = { "cobalt" },
}
