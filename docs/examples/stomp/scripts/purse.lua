component "coin" { doc = "Goes in the purse when it is collected." }

component "purse" {
  doc = "On world.root: the player's coins.",
  fields = {
    coins = { type = "integer", min = 0, doc = "How many." },
    life_price = { type = "integer", default = 20, min = 1, doc = "This many become a life." },
  },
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
    local purse = world.root.purse
    purse.coins = purse.coins + 1
    if purse.coins >= purse.life_price then
      purse.coins = purse.coins - purse.life_price
      data.by.lives.count = data.by.lives.count + 1
      sound.play("life_bought")
    end
  end,
}
