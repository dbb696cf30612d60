local function on_cliff(name, run)
  scenario(name)({
    legend = { ["#"] = { tile = "ground" }, ["@"] = { spawn = "player" } },
    map = (("."):rep(40) .. "\n"):rep(8) .. "..@\n" .. ("#####\n"):rep(8) .. ("#"):rep(40),
    run = function(t)
      t:step(1)
      run(t, world.find("player")[1])
    end,
  })
end

local function height_of_jump(t, player, seconds)
  local floor, top = player.position.y, 0
  t:hold("jump", seconds)
  t:wait_until(function()
    top = math.max(top, player.position.y - floor)
    return player.body.on_ground
  end, 2)
  return top
end

on_cliff("a held jump clears three tiles and not four; a tap, one and not two", function(t, player)
  t:near(height_of_jump(t, player, 0.35), 3.5, 0.4)
  t:near(height_of_jump(t, player, 1 / 60), 1.5, 0.45)
end)

on_cliff("there is no jumping in the air", function(t, player)
  t:hold("jump", 0.3)
  t:step(1)
  local speed = player.velocity.y
  t:press("jump")
  t:ok(player.velocity.y < speed)
end)

for ticks, counts in pairs({ [4] = true, [9] = false }) do
  local verdict = counts and "counts" or "is too late"
  on_cliff(("a jump %d ticks after leaving a ledge %s"):format(ticks, verdict), function(t, player)
    t:down("right")
    t:wait_until(function()
      return not player.body.on_ground
    end, 2)
    t:step(ticks - 1)
    t:press("jump")
    t:equal(player.velocity.y > 0, counts)
  end)
end

on_cliff("a jump pressed just before landing counts", function(t, player)
  player.position.y = 12
  t:wait_until(function()
    return player.position.y < 9.7
  end, 2)
  t:hold("jump", 0.2)
  t:ok(player.position.y > 10 and player.velocity.y > 0)
end)

on_cliff("a landing squashes the picture and not the box", function(t, player)
  player.position.y = 14
  t:step(1)
  t:wait_until(function()
    return player.body.on_ground
  end, 2)
  t:ok(player.sprite.scale_y < 0.8 and player.sprite.scale_x > 1.2)
  t:equal({ player.size.h, t:sounds() }, { 0.8, { "ball_land" } })
  t:wait(0.5)
  t:equal(player.sprite.scale_y, 1)
end)

on_cliff("a moving platform carries the ball out and back", function(t, player)
  world.spawn("moving_platform", 10, 5, { shuttle = { dx = 6, dy = -3, period = 2 } })
  player.position = { x = 11, y = 6 }
  t:wait(1)
  t:near(player.position.x, 17, 1e-6)
  t:near(player.position.y, 3, 1e-6)
  t:wait(1)
  t:near(player.position.x, 11, 1e-6)
  t:ok(player.body.on_ground)
end)

on_cliff("the camera trails the ball and settles ahead of it", function(t, player)
  local camera = world.query("camera")[1]
  t:hold("right", 2.5)
  local moving = camera.position.x
  t:wait(2)
  t:ok(camera.position.x > moving)
  t:near(camera.position.x, player.position.x + 0.4 + camera.chase.lead, 0.01)
end)

on_cliff("the camera holds its height through a jump", function(t)
  local camera = world.query("camera")[1]
  local y = camera.position.y
  t:hold("jump", 0.4)
  t:near(camera.position.y, y, 1e-6)
end)

on_cliff("a platform that starts part of the way out keeps its path", function(t)
  local lift = world.spawn("moving_platform", 10, 5, { shuttle = { dx = 6, period = 2, time = 1 } })
  t:near(lift.position.x, 16, 1e-9)
  t:wait(1)
  t:near(lift.position.x, 10, 1e-9)
end)

scenario "after a distant death the camera stays a moment, and then cuts to the start" {
  run = function(t)
    local player, camera = world.find("player")[1], world.query("camera")[1]
    t:step(1)
    local home = camera.position.x
    player.position = { x = 52, y = 6 }
    t:wait(2)
    local there = camera.position.x
    require("player").kill(player)
    t:wait(0.3)
    t:equal({ camera.position.x, player.position.x }, { there, player.respawn.x })
    t:wait(0.15)
    t:near(camera.position.x, home, 0.01)
  end,
}

---Runs a scenario with one of the controller's fields as Tumble has it, and again with it at 0.
---@param name string
---@param field string
---@param map string
---@param helped fun(t: table, ball: Entity): boolean
local function with_and_without(name, field, map, helped)
  for _, on in ipairs({ true, false }) do
    scenario(on and name or ("without %s, it is not so that %s"):format(field, name))({
      legend = { ["#"] = { tile = "ground" }, ["@"] = { spawn = "player" } },
      map = map,
      run = function(t)
        local ball = world.find("player")[1]
        ball.controller[field] = on and ball.controller[field] or 0
        t:step(1)
        t:equal(helped(t, ball), on)
      end,
    })
  end
end

local OVERHANG = ("......\n"):rep(4) .. "...###\n......\n.@....\n######"

with_and_without("a jump rounds a corner overhead", "corner_correction", OVERHANG, function(t, ball)
  ball.position.x = 2.4
  t:hold("jump", 0.3)
  return ball.position.y > 4 and math.abs(ball.position.x - 2.2) < 1e-9
end)

with_and_without("a ledge just missed is reached", "corner_correction", OVERHANG, function(t, ball)
  ball.position = { x = 2.2, y = 3.8 }
  t:hold("right", 0.2)
  return ball.position.y == 4
end)

local SHAFT = ".@.###\n" .. ("...###\n"):rep(8) .. "......\n" .. ("...###\n"):rep(3) .. "######"

with_and_without("a fast fall slips into a gap in the wall", "gap_slip", SHAFT, function(t, ball)
  ball.controller.corner_correction = 0
  ball.position, ball.velocity.y = { x = 2.2, y = 5.5 }, -50
  t:hold("right", 0.4)
  return ball.position.y == 4
end)

local HALL = (("."):rep(30) .. "\n"):rep(20) .. "@\n" .. ("#"):rep(30)

---@param t table
---@param ball Entity
---@param velocity { x: number, y: number }
---@return Entity lift
local function board(t, ball, velocity)
  local lift = world.spawn("moving_platform", 5, 3)
  lift.shuttle, lift.velocity, ball.position = nil, velocity, { x = 6, y = 4 }
  t:step(3)
  return lift
end

with_and_without("a jump on a ferry lands where it left", "lift_momentum", HALL, function(t, ball)
  local lift = board(t, ball, { x = 5, y = 0 })
  local place = ball.position.x - lift.position.x
  ball.facing.direction = "left"
  t:hold("jump", 1.2)
  t:equal({ ball.facing.direction, ball.velocity.x }, { "left", 0 })
  return math.abs(ball.position.x - lift.position.x - place) < 0.1
end)

with_and_without("a lift just stopped adds to a jump", "lift_momentum", HALL, function(t, e)
  board(t, e, { x = 0, y = 6 }).velocity.y = 0
  t:step(3)
  return height_of_jump(t, e, 0.45) > 5
end)
