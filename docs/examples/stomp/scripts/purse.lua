component "coin" { doc = "Goes in the purse when it is collected." }

component "purse" {
  doc = "On world.root: the player's coins.",
  fields = { coins = { type = "integer", min = 0, doc = "How many." } },
}

setting "life_price" {
  label = "Coins for a life",
  doc = "How many coins buy an extra life. Fewer make the game easier.",
  type = "integer",
  default = 20,
  min = 5,
  max = 100,
  step = 5,
}

-- Each level has a new player, so what should last goes on the root, and is kept.
patch.game "platformer" { root = { purse = {} }, keep = append { "purse" } }

badge "coins" { image = "coin_icon.png", component = "purse", field = "coins" }

sound "life_bought" { extends = "key_taken", pitch = 1.5 }

handler "put_in_purse" {
  event = "item_collected",
  run = function(data)
    if not (world.alive(data.item) and data.item.coin) then
      return
    end
    local purse, price = world.root.purse, setting.get("life_price")
    purse.coins = purse.coins + 1
    if purse.coins >= price then
      purse.coins = purse.coins - price
      data.by.lives.count = data.by.lives.count + 1
      sound.play("life_bought")
    end
  end,
}
