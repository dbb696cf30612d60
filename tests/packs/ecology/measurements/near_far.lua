-- At the game's own pace, which takes minutes: loam test tests/packs/ecology/measurements/near_far.lua

for seed = 11, 14 do
  scenario("near and far agree over three days, seed " .. seed) {
    terrain = "land",
    seed = seed,
    run = function(t)
      require("near_far").compare(t, { ecosystems = 1, days = 3, day_length = 1440 })
    end,
  }
end
