-- At the game's own pace, which takes eight minutes:
-- loam test tests/bench/near_far --mod tests/packs/ecology

scenario "near and far agree in four ecosystems, over three days" {
  terrain = "land",
  seed = 11,
  run = function(t)
    require("ecology:near_far").compare(t, { days = 3, day_length = 1440, ecosystems = 4 })
  end,
}
