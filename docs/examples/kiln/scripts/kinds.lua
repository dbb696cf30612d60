kind "gift" {
  doc = "Something that falls from a brick, for the paddle to catch.",
  fields = {
    image = { type = "image", doc = "How it looks." },
    label = { type = "string", doc = "Shown when it is caught." },
    odds = { type = "integer", default = 1, min = 0, doc = "Against those of the other gifts." },
    on_catch = { type = "function", doc = "`fun(paddle: Entity)`" },
  },
}
