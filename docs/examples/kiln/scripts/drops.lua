-- Now and then a brick drops a gift. The gifts themselves are in gifts/.

local score = require "score"

local CHANCE = 0.16

component "falling_gift" { fields = { gift = { type = "gift" } } }

assemblage "falling_gift" {
  size = { w = 1.3, h = 0.9 },
  velocity = { y = -5 },
  lifetime = { seconds = 4 },
  sprite = { layer = 5 },
  falling_gift = {},
}

---@return string
local function draw_lot()
  local lots = {}
  for name, gift in pairs(defs.gift) do
    for _ = 1, gift.odds do
      lots[#lots + 1] = name
    end
  end
  return lots[math.random(#lots)]
end

handler "drop_gift" {
  event = "brick_broken",
  run = function(data)
    if math.random() < CHANCE then
      local name, at = draw_lot(), data.brick.position
      world.spawn("falling_gift", at.x + 0.35, at.y, {
        falling_gift = { gift = name },
        sprite = { image = defs.gift[name].image },
      })
    end
  end,
}

collision "catch_gift" {
  who = "paddle",
  touches = "falling_gift",
  on_enter = function(paddle, e)
    local gift = defs.gift[e.falling_gift.gift]
    gift.on_catch(paddle)
    score.announce(gift.label, e)
    sound.play("gift", e)
    world.destroy(e)
  end,
}
