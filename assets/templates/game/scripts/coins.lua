component "coin" { doc = "It can be collected." }

component "purse" {
  fields = { coins = { type = "integer", min = 0, doc = "Collected so far." } },
}

collision "collect_coin" {
  who = "purse",
  touches = "coin",
  on_enter = function(holder, coin)
    holder.purse.coins = holder.purse.coins + 1
    world.destroy(coin)
  end,
}

hud "coins" {
  draw = function()
    local left = world.count("coin")
    local words = left > 0 and "Coins left: " .. left or "You have them all!"
    draw.text(8, 8, words, { outline = "#1a1428" })
  end,
}
