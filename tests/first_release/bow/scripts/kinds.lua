patch.kind "item" {
  fields = {
    pierces = { type = "number", min = 0, doc = "It is an arrow, and does this at a full draw." },
    flies_as = { type = "image", doc = "An arrow's picture in the air, pointing right." },
  },
}
