return {
  name = "boss",
  version = "1.0",
  doc = "The Beetle King, and his hall: choose it in the Levels menu.",
  api = 1,
  depends = { "platformer" },
  optional = { "stomp" },
}
