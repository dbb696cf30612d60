return {
  name = "swarm",
  version = "1.0",
  api = 1,
  exports = {},
  doc = "A stress test: add colliding motes 10,000 at a time, and watch what a frame costs.",
}
