return {
  name = "survival",
  version = "1.0",
  api = 1,
  exports = {
    "inventory",
    "health",
    "effects",
    "husbandry",
    "heredity",
    "advice",
    "panel",
    "tree_shape",
    "animal_shape",
  },
  doc = "Walk, dig and build through an endless land, by day and night and in all weathers.",
}
