return {
  name = "driver",
  version = "1.0",
  doc = "Plays either game for mod_sequences.c, with whichever mods are loaded.",
  api = 1,
  optional = { "platformer", "survival" },
}
