return {
  name = "platformer",
  version = "1.0",
  api = 1,
  exports = { "player", "effects" },
  doc = "Roll and jump through six levels: find the keys, open the doors, reach the flag.",
}
