-- Slopes, and the masks of spikes.

local LEGEND = {
  ["#"] = { tile = "ground" },
  ["/"] = { tile = "ground_up" },
  ["\\"] = { tile = "ground_down" },
  ["("] = { tile = "ground_up_low" },
  ["<"] = { tile = "ground_up_high" },
  [">"] = { tile = "ground_down_high" },
  [")"] = { tile = "ground_down_low" },
}

local HILLS = [[
  ....................
  ....................
  ....................
  ....................
  ....................
  ....../\..........##
  ...../##>)......./##
  ...(<#####\/\..(<###
  ####################
]]

local FLAT = [[
  ........
  ........
  ........
  ########
]]

scenario "the ball rolls over hills and back, at full speed and on the ground" {
  legend = LEGEND,
  map = HILLS,
  run = function(t)
    local ball = world.spawn("player", 0.5, 1)
    for _, way in ipairs({ "right", "left" }) do
      t:down(way)
      t:step(6)
      t:wait_until(function()
        local stopped = ball.body["on_" .. way]
        t:ok(ball.body.on_ground)
        t:equal(math.abs(ball.velocity.x), stopped and 0 or ball.controller.speed)
        return stopped
      end, 3)
      t:up(way)
      t:near(ball.position.x, way == "right" and 17.2 or 0, 1e-9)
      t:near(ball.position.y, way == "right" and 3 or 1, 1e-9)
    end
  end,
}

scenario "the ball stands still on a slope, jumps its full height and lands where it was" {
  legend = LEGEND,
  map = HILLS,
  run = function(t)
    local ball = world.spawn("player", 4.7, 4)
    t:wait(1)
    t:reload()
    t:wait(1)
    t:equal(ball.position.x, 4.7)
    t:near(ball.position.y, 2.5, 1e-9)
    t:near(ball.sprite.offset_y, -0.4 * ball.nestling.share, 1e-9)
    t:down("jump")
    t:wait_until(function()
      return ball.position.y > 5.5
    end, 1)
    t:near(ball.sprite.offset_y, 0, 1e-9)
    t:wait_until(function()
      return ball.body.on_ground
    end, 1)
    t:equal(ball.position.x, 4.7)
    t:near(ball.position.y, 2.5, 1e-9)
  end,
}

scenario "an enemy walks over hills, and turns only at the wall beyond" {
  legend = LEGEND,
  map = HILLS,
  run = function(t)
    local enemy = world.spawn("enemy", 0.5, 1, { facing = { direction = "right" } })
    t:step(1)
    t:wait_until(function()
      t:ok(enemy.body.on_ground)
      return enemy.facing.direction == "left"
    end, 20)
    t:near(enemy.position.x + enemy.size.w, 18, 0.1)
  end,
}

scenario "a fireball flies into a slope's cell, and breaks on its face" {
  legend = LEGEND,
  map = HILLS,
  run = function(t)
    local fireball = world.spawn("fireball", 1, 2.7, { velocity = { x = 3 } })
    local front = 0
    t:wait_until(function()
      front = world.alive(fireball) and fireball.position.x + fireball.size.w or front
      return not world.alive(fireball)
    end, 3)
    t:near(front, 5.7, 0.06)
  end,
}

scenario "a ball that crosses a hill in one tick takes the key on top" {
  legend = LEGEND,
  map = HILLS,
  run = function(t)
    local ball = world.spawn("player", 0.5, 1, { controller = false })
    world.spawn("key", 6.6, 4.1)
    ball.velocity.x = 13 * 60
    t:step(1)
    t:near(ball.position.x, 13.5, 1e-9)
    t:near(ball.position.y, 1, 1e-9)
    t:equal(world.count("key"), 0)
  end,
}

---Whether a speck dies at a pixel of the picture of a spike that stands in the cell 3, 1.
local function pricks(t, x, y)
  local speck =
    world.spawn("key", 3 + (x + 0.25) / 16, 1 + (y + 0.25) / 16, { mortal = {}, sprite = false })
  speck.size = { w = 1 / 32, h = 1 / 32 }
  t:step(1)
  local died = not world.alive(speck)
  world.destroy(speck)
  return died
end

scenario "a spike kills with its pixels, and not with the gaps between its points" {
  legend = LEGEND,
  map = FLAT,
  run = function(t)
    world.spawn("spike", 3.1, 1)
    t:ok(pricks(t, 7, 9), "the tip, above its box")
    t:ok(pricks(t, 0, 0), "the base, beside its box")
    t:ok(not pricks(t, 7, 10), "over the tip")
    t:ok(not pricks(t, 4, 7), "between two points, in its box")
  end,
}

scenario "a mask is placed, scaled and mirrored as its sprite is" {
  legend = LEGEND,
  map = FLAT,
  run = function(t)
    local sprite = { scale_y = 2, offset_x = 0.25, offset_y = 0.5 }
    local spike = world.spawn("spike", 3.1, 1, { sprite = sprite, facing = {} })
    t:ok(pricks(t, 11, 27) and not pricks(t, 11, 28) and not pricks(t, 11, 7))
    spike.facing.direction = "left"
    t:ok(pricks(t, 3, 27) and not pricks(t, 11, 27))
    spike.sprite.scale_y = 0
    t:ok(not pricks(t, 3, 7.5), "with no area, it touches nothing")
  end,
}

scenario "nothing is too fast for a spike" {
  legend = LEGEND,
  map = FLAT,
  run = function(t)
    world.spawn("spike", 3.1, 1)
    local low = world.spawn("enemy", 0, 1.6, { walker = false, gravity = false })
    local high = world.spawn("player", 0, 1.65, { controller = false, gravity = false })
    low.hazard, low.solid, low.velocity.x, high.velocity.x = nil, nil, 1e6, 1e6
    t:step(1)
    t:ok(not world.alive(low))
    t:equal(high.lives.count, 3)
  end,
}
