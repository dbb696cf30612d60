return {
  name = "platformer",
  version = "1.0",
  api = 1,
  doc = "Tumble: a ball rolls and jumps, finds keys, opens doors and reaches the flag.",
}
