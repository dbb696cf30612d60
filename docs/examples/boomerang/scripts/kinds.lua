patch.kind "item" {
  fields = { clouts = { type = "number", min = 0, doc = "A boomerang's damage, on each pass." } },
}
