-- This mod is running in the game. Change the 0
-- below to 12, and every enemy hops.

component "hopper" { fields = { speed = 0 } }
patch.assemblage "enemy" { hopper = {} }

processor "hop" {
  query = { "hopper", "body", "velocity" },
  each = function(e)
    if e.body.on_ground then
      e.velocity.y = e.hopper.speed
    end
  end,
}

-- Click on the game to play it, with the arrows.
-- Then try these, by deleting their dashes:

-- patch.assemblage "enemy" { walker = { speed = 7 } }
-- patch.assemblage "player" { controller = { jump = 26 } }
-- patch.game "platformer" { gravity = 15 }

-- The level is the text in worlds/garden.lua.
