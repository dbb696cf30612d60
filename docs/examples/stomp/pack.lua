return {
  name = "stomp",
  version = "1.0",
  doc = "Land on an enemy to squash it. It drops coins, and enough coins buy a life.",
  api = 1,
  depends = { "platformer" },
}
