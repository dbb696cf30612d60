local throw = require "throw"

item "boomerang" {
  doc = "Hold the button, and let go to throw. It hits going and coming, and fetches items.",
  icon = "boomerang.png",
  stack = 1,
  clouts = 12,
  on_release = throw,
}

recipe "boomerang" { needs = { planks = 3, copper_bar = 1 }, makes = { boomerang = 1 } }

-- It is `optional` in pack.lua, so if it is there at all, it has loaded already.
if packs.cobalt then
  item "cobalt_boomerang" { extends = "boomerang", icon = "cobalt_boomerang.png", clouts = 26 }

  recipe "cobalt_boomerang" {
    needs = { boomerang = 1, cobalt_bar = 2 },
    makes = { cobalt_boomerang = 1 },
  }
end

-- Its inventory holds the item itself, and whatever it picks up. The game spills an inventory when
-- its entity is destroyed, so nothing is ever lost.
assemblage "thrown_boomerang" {
  size = { w = 0.6, h = 0.6 },
  velocity = {},
  body = {},
  sprite = { image = "boomerang.png", layer = 15, offset_y = -0.2 },
  inventory = { size = 6 },
  whirling = {},
}
