for _, name in ipairs({ "coin", "gem", "key", "sand" }) do
  item(name) {}
end

loot "gems" { items = { gem = { count = 2 } } }

loot "hoard" {
  rolls = 1,
  most_rolls = 3,
  nothing = 2,
  items = { coin = { weight = 5, most = 3 }, key = { always = true }, sand = {} },
  spawns = { candle = { weight = 2 } },
  tables = { gems = {} },
}

patch.loot "hoard" { items = { sand = false } }
