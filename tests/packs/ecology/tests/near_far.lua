-- The quick version, with short days. ../measurements/near_far.lua is the full one.

scenario "near and far agree on populations and causes of death" {
  terrain = "land",
  seed = 1,
  run = function(t)
    require("near_far").compare(t, { ecosystems = 1, days = 1.5, day_length = 360 })
  end,
}
