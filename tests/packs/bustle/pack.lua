return {
  name = "bustle",
  version = "1.0",
  api = 1,
  doc = "Uses all that could make two runs differ.",
}
