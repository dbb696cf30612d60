-- Any item, of any pack, can now be fuel or be smelted.

patch.kind "item" {
  fields = {
    burns = { type = "integer", min = 0, unit = "s", doc = "For this long, in a furnace." },
    smelts_to = { type = "item", doc = "What a furnace makes of it, one for one." },
  },
}
