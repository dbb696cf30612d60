local player = require "platformer:player"

local legend = {
  ["#"] = { tile = "ground" },
  ["@"] = { spawn = "player" },
  f = { spawn = "feather" },
}
local SHAFT = ("....\n"):rep(12) .. ".@.f\n####"

-- How high it gets with three presses, each at the top of the last jump.
local function climb(t, hero)
  local top = 0
  for _ = 1, 3 do
    t:down("jump")
    for _ = 1, 20 do
      t:step()
      top = math.max(top, hero.position.y - 1)
    end
    t:up("jump")
    t:step()
  end
  t:wait(1.5)
  return top
end

scenario "a feather gives one more jump, each time that the ball leaves the ground" {
  legend = legend,
  map = SHAFT,
  run = function(t)
    local hero = world.find("player")[1]
    t:step()
    t:near(climb(t, hero), 3.5, 0.2)
    t:hold("right", 1)
    t:near(climb(t, hero), 6.2, 0.2)
    t:near(climb(t, hero), 6.2, 0.2)
  end,
}

scenario "a jump just after a ledge does not spend the wings" {
  legend = legend,
  map = ("......\n"):rep(5) .. ".@....\n##....\n##....\n######",
  run = function(t)
    local hero = world.find("player")[1]
    hero.wings = {}
    t:step()
    t:down("right")
    t:wait_until(function()
      return not hero.body.on_ground
    end, 1)
    t:press("jump")
    t:ok(hero.velocity.y > 0 and not hero.wings.spent)
  end,
}

scenario "every level has a feather within a jump, and has it again after a death" {
  run = function(t)
    for name, plan in pairs(defs.world) do
      if plan.root and plan.root.level then
        t:command("level " .. name)
        t:step()
        t:press("confirm")
        local hero = world.find("player")[1]
        for _ = 1, 2 do
          t:step(2)
          t:equal(hero.wings, nil)
          t:hold("jump", 0.4)
          t:ok(hero.wings, name)
          hero.lives.safety = 0
          player.kill(hero)
        end
      end
    end
  end,
}
