animation "king_standing" { image = "king.png" }
animation "king_walking" { image = "king_walk.png", frames = 4, fps = 8 }
animation "king_roaring" { image = "king_roar.png", frames = 2, fps = 8 }
animation "king_crouching" { image = "king_crouch.png", frames = 2, fps = 14 }
animation "king_dazed" { image = "king_dazed.png", frames = 4, fps = 8 }
animation "king_flashing" { image = "king_hit.png", frames = 2, fps = 12 }

particles "king_shards" { extends = "enemy_shards", count = 60, speed = 18, radius = 1 }

assemblage "beetle_king" {
  doc = "Jump on him three times, while he is dazed.",
  category = "enemies",
  size = { w = 2, h = 1.4 },
  velocity = {},
  gravity = {},
  body = {},
  facing = { direction = "left" },
  walker = { speed = 0 },
  sprite = { animation = "king_standing", layer = 11 },
  recoil = { animation = "king_roaring", sound = "cannon_shot" },
  hazard = { harms = "lives" },
  boss = { title = "The Beetle King" },
}

-- Another mod's component may be used only if that mod is there.
if packs.stomp then
  patch.assemblage "beetle_king" { loot = { coins = 20 } }
end
