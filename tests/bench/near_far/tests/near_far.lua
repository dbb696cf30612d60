-- Half the seeds start with founders, which fight most, and half once those have settled.
-- At the game's own pace, which takes minutes:
-- loam test tests/bench/near_far --mod tests/packs/ecology

for seed = 11, 14 do
  scenario("near and far agree over three days, seed " .. seed) {
    terrain = "land",
    seed = seed,
    run = function(t)
      require("ecology:near_far").compare(t, { from = seed % 2 * 20, days = 3, day_length = 1440 })
    end,
  }
end
