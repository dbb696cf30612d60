return {
  name = "ruin",
  version = "1.0",
  doc = "A broken gate in the woods, with a strongbox under it.",
  api = 1,
  depends = { "survival" },
}
