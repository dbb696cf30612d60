scenario "a loot table gives each entry as often as its weight says" {
  map = ".",
  run = function(t)
    local totals, uses = {}, 20000
    for _ = 1, uses do
      for _, counts in ipairs({ world.loot("hoard") }) do
        for name, count in pairs(counts) do
          totals[name] = (totals[name] or 0) + count / uses
        end
      end
    end
    t:near(totals.key, 1, 1e-6)
    t:near(totals.coin, 2 * 0.5 * 2, 0.05)
    t:near(totals.candle, 2 * 0.2, 0.02)
    t:near(totals.gem, 2 * 0.1 * 2, 0.03)
    t:equal(totals.sand, nil)
  end,
}

scenario "a seeded roll depends on its seed alone" {
  map = ".",
  run = function(t)
    local differs = false
    for seed = 1, 20 do
      local first = world.loot("hoard", seed)
      math.random()
      t:equal((world.loot("hoard", seed)), first)
      differs = differs or first.coin ~= world.loot("hoard", 0).coin
    end
    t:ok(differs)
  end,
}
