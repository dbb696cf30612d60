-- While a bow is being drawn it is seen in the archer's hands, bending and following the pointer.

local archery = require "archery"

local STAGES = 4

animation "bow_loaded" { image = "loaded.png", frames = STAGES, fps = 1, loop = false }
animation "bow_bare" { extends = "bow_loaded", image = "bare.png" }
sound "bow_creak" { file = "creak.wav" }

-- At a `rate` of 0, a sprite stays on the frame that its `time` is set to.
assemblage "drawn_bow" { sprite = { animation = "bow_bare", layer = 21, rate = 0 } }

processor "draw_bow" {
  after = "physics",
  query = { "worker", "controller", "inventory", "position", "size" },
  each = function(e)
    local bow = world.find("drawn_bow")[1]
    if e.worker.charging ~= "bow" then
      if bow then
        world.destroy(bow)
      end
      return
    end
    local x, y, angle = archery.aim(e)

    -- Its picture is 2 tiles a side, and turns about its middle.
    x, y = x - 0.5, y - 1
    if not bow then
      bow = world.spawn("drawn_bow", x, y)
      sound.play("bow_creak", e)
    end
    bow.position = { x = x, y = y }
    bow.sprite.animation = archery.next_arrow(e) and "bow_loaded" or "bow_bare"
    bow.sprite.angle, bow.sprite.time = angle, archery.pull(e.worker.charge) * (STAGES - 1)
  end,
}
