return {
  name = "starter",
  version = "0.1",
  doc = "Talk to the gardener, and fetch the gem from the cave.",
  api = 1,
}
