-- The quick version, with short days. tests/bench/near_far is the full one.

scenario "near and far agree on populations and causes of death" {
  terrain = "land",
  seed = 5,
  run = function(t)
    require("near_far").compare(t, { days = 2, day_length = 480 })
  end,
}
