local SCATTER, LOW_TOSS, HIGH_TOSS = 5, 11, 16
local BOUNCE = 0.5

component "loot" {
  doc = "Drops coins when it dies, whatever kills it.",
  fields = { coins = { type = "integer", default = 3, min = 0, doc = "How many." } },
}

patch.assemblage "enemy" { loot = {} }

handler "drop_loot" {
  event = "entity_died",
  run = function(data)
    local e = data.entity
    for _ = 1, world.alive(e) and e.loot and e.loot.coins or 0 do
      world.spawn("dropped_coin", e.position.x, e.position.y, {
        velocity = { x = SCATTER * (2 * math.random() - 1), y = math.random(LOW_TOSS, HIGH_TOSS) },
      })
    end
  end,
}

-- A coin cannot be taken until it has landed, or nobody would see it fly.
collision "coin_lands" {
  who = { "coin", "velocity" },
  touches = "tile",
  on_enter = function(coin, _, contact)
    if contact.normal_y > 0 then
      coin.collectible = defs.assemblage.coin.collectible
      coin.velocity = { x = 0, y = -BOUNCE * contact.velocity_y }
    end
  end,
}

collision "coin_lands_on_platform" { extends = "coin_lands", touches = "solid" }
