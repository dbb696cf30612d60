return {
  name = "charm",
  version = "1.0",
  doc = "A mod that mod_sequences.c updates. Each version patches the example mods otherwise too.",
  api = 1,
  depends = { "driver" },
  optional = { "stomp", "double_jump", "boss", "boomerang", "mimic", "cobalt", "beehive" },
}
