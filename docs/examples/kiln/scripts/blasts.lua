local bricks = require "bricks"

local FUSE_SECONDS, REACH, SHAKE = 0.12, 0.5, 0.3

component "explosive" { doc = "When it breaks, so do the bricks that it touches." }

event "blast" { doc = "{ x, y, w, h }: the box of the brick that went off." }

handler "light_fuse" {
  event = "brick_broken",
  run = function(data)
    local e = data.brick
    if e.explosive then
      local box = { x = e.position.x, y = e.position.y, w = e.size.w, h = e.size.h }
      world.after(FUSE_SECONDS, "blast", box)
    end
  end,
}

handler "blast" {
  event = "blast",
  run = function(box)
    local x, y, w, h = box.x - REACH, box.y - REACH, box.w + 2 * REACH, box.h + 2 * REACH
    for _, e in ipairs(world.overlapping(x, y, w, h, "brick")) do
      bricks.hit(e, e.brick.hits)
    end
    sound.play("blast", x + w / 2, y + h / 2)
    particles.emit("blast", x + w / 2, y + h / 2)
    world.query("camera")[1].camera.shake = SHAKE
  end,
}
