-- The bow and its arrows.

local archery = require "archery"

item "bow" {
  doc = "Hold the button to draw it, and let go to shoot. It needs arrows.",
  icon = "bow.png",
  stack = 1,
  on_release = archery.shoot,
}

for name, harm in pairs({ arrow = 24, iron_arrow = 36, crystal_arrow = 54 }) do
  item(name) {
    doc = ("Does up to %d damage. Pick it up again."):format(harm),
    icon = name .. ".png",
    flies_as = name .. "_flying.png",
    pierces = harm,
  }
end

assemblage "flying_arrow" {
  size = { w = 0.25, h = 0.25 },
  velocity = {},
  gravity = { scale = 0.5 },
  body = {},
  sprite = { image = "arrow_flying.png", layer = 15, offset_y = -0.1 },
  missile = { item = "arrow" },
}

-- At a `rate` of 0, a sprite stays on the frame that its `time` is set to.
assemblage "drawn_bow" {
  doc = "The picture of the bow that the player is drawing. The game makes and moves it.",
  sprite = { animation = "bow_bare", layer = 22, rate = 0 },
}
