return {
  name = "lantern",
  version = "1.0",
  doc = "An adventure for one or two: bring the village's flame home from the old barrow.",
  api = 1,
}
