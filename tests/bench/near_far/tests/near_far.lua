-- At the game's own pace, which takes minutes:
-- loam test tests/bench/near_far --mod tests/packs/ecology

for _, from in ipairs({ 0, 20 }) do
  scenario("near and far agree in four ecosystems, over three days from day " .. from) {
    terrain = "land",
    seed = 11,
    run = function(t)
      local plan = { from = from, days = 3, day_length = 1440, ecosystems = 4 }
      require("ecology:near_far").compare(t, plan)
    end,
  }
end
