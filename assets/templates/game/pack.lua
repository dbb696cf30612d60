return {
  name = "starter",
  version = "0.1",
  doc = "Run, jump and collect the coins.",
  api = 1,
}
