return {
  name = "tally",
  version = "1.0",
  doc = "Counts the runs of its migration, on the root and on each entity that has a position.",
  api = 1,
}
