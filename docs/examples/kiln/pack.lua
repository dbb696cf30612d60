return {
  name = "kiln",
  version = "1.0",
  doc = "A brick breaker: five firings, three balls, and a fire below.",
  api = 1,
}
