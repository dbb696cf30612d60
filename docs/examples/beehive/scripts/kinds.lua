-- Any item, of any pack, can now be food for bees.

patch.kind "item" {
  fields = { sugar = { type = "integer", min = 0, doc = "The cells of comb that it fills." } },
}
