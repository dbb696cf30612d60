return {
  name = "double_jump",
  version = "1.0",
  doc = "A feather hangs over each level's start. Take it, and jump again in mid-air.",
  api = 1,
  depends = { "platformer" },
}
