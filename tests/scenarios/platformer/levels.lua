-- Each level is won by input alone. Places are the columns of its map, and heights are in tiles.

local PATIENCE_SECONDS = 15
local BRAKING_SECONDS = 0.05

---@param e Entity
---@return number column the one that its middle is over
local function column(e)
  return e.position.x + e.size.w / 2 - 0.5
end

---@param ball Entity
---@return boolean threatened something at its height is about to hit it
local function is_threatened(ball)
  for _, e in ipairs(world.query("hazard", "velocity")) do
    local seconds = (column(e) - column(ball)) / (ball.velocity.x - e.velocity.x)
    if math.abs(e.position.y - ball.position.y) < 0.5 and seconds > 0 and seconds < 0.25 then
      return true
    end
  end
  return false
end

---The moves that a route is made of. Each returns when it is done.
local function directions(t)
  local ball = world.find("player")[1]
  local go = {}

  ---Advances until `done`, steering for `place`: a column, or an entity to keep up with.
  local function steer(place, done)
    t:wait_until(function()
      local target = type(place) == "number" and place or column(place)
      local ahead = target - column(ball) - ball.velocity.x * BRAKING_SECONDS
      t:up("left")
      t:up("right")
      if math.abs(ahead) > 0.15 then
        t:down(ahead > 0 and "right" or "left")
      end
      return ball.lives.count < 3 or world.root.match.phase ~= "playing" or done(ahead)
    end, PATIENCE_SECONDS)
    t:up("left")
    t:up("right")
    t:equal(ball.lives.count, 3)
  end

  ---Rolls, and drops if the ground ends.
  function go.roll(place)
    steer(place, function(ahead)
      return math.abs(ahead) <= 0.15 and ball.body.on_ground
    end)
  end

  ---One full jump to each place in turn.
  function go.jump(...)
    for _, place in ipairs({ ... }) do
      t:down("jump")
      steer(place, function() return not ball.body.on_ground end)
      steer(place, function() return ball.body.on_ground end)
      t:up("jump")
      go.roll(place)
    end
  end

  ---Rolls to one place and jumps from it to the next.
  function go.leap(from, ...)
    go.roll(from)
    go.jump(...)
  end

  ---Rolls, and jumps each enemy or fireball in the way.
  ---@param done? fun(): boolean in place of arriving
  function go.hurdle(place, done)
    steer(place, function(ahead)
      if ball.velocity.y <= 0 then
        t:up("jump")
      end
      if ball.body.on_ground and is_threatened(ball) then
        t:down("jump")
        return false
      end
      return ball.body.on_ground and (done and done() or not done and math.abs(ahead) <= 0.15)
    end)
  end

  ---Waits for an enemy or a fireball to be between two columns, at a height or at the ball's.
  function go.wait_for(name, direction, from, to, height)
    t:wait_until(function()
      for _, e in ipairs(world.find(name)) do
        local level = math.abs(e.position.y - (height or ball.position.y)) < 0.5
        if level and e.facing.direction == direction and column(e) >= from and column(e) <= to then
          return true
        end
      end
    end, PATIENCE_SECONDS)
  end

  ---Waits for a platform to bring its middle to a column and its top to a height.
  ---@return Entity platform
  function go.platform_at(x, height)
    local found
    t:wait_until(function()
      for _, e in ipairs(world.find("moving_platform")) do
        local dx, dy = x - column(e), height - e.position.y - e.size.h
        local is_arriving = dx * e.velocity.x + dy * e.velocity.y > 0
        if is_arriving and math.abs(dx) + math.abs(dy) < 0.4 then
          found = e
        end
      end
      return found
    end, PATIENCE_SECONDS)
    return found
  end

  ---Waits until the enemies between two columns are all dead.
  function go.outlast(from, to)
    t:wait_until(function()
      for _, e in ipairs(world.find("enemy")) do
        if column(e) >= from and column(e) <= to then
          return false
        end
      end
      return true
    end, PATIENCE_SECONDS)
  end

  return go
end

local levels = {}

---@param name string of its world
---@param route fun(go: table)
local function level(name, route)
  table.insert(levels, { name = name, route = route })

  scenario("level " .. name .. " has a safe start")({
    world = name,
    run = function(t)
      local enemies = #world.find("enemy")
      t:wait(20)
      t:equal(world.find("player")[1].lives.count, 3)
      t:equal(#world.find("enemy"), enemies)
    end,
  })

  scenario("level " .. name .. " is won with no life lost")({
    world = name,
    run = function(t)
      route(directions(t))
      t:equal(world.root.match.phase, "victory")
      t:equal(#world.find("door") + #world.find("key"), 0)
    end,
  })
end

level("1-first-roll", function(go)
  go.leap(18, 23, 28) -- over the hill
  go.leap(34, 39) -- the dip
  go.leap(43, 48) -- the pit
  go.leap(54, 59) -- the spikes
  go.leap(61, 64)
  go.leap(66, 71, 74, 77, 80, 83) -- up the ledges
  go.leap(90, 94) -- the islands
  go.leap(97, 101)
  go.leap(103, 108)
  go.leap(114, 119, 123) -- the bed of spikes
  go.leap(125, 129)
  go.leap(133, 138)
  go.leap(141, 144, 145, 142) -- up, and back
  go.leap(139, 135)
  go.leap(131, 126, 121)
  go.roll(116)
end)

level("2-lock-and-burrow", function(go)
  go.leap(9, 13) -- the first key
  go.leap(30, 33, 37) -- through its door, and over the first pen
  go.leap(40, 45)
  go.roll(47)
  go.wait_for("enemy", "left", 50, 51, 5)
  go.jump(52)
  go.hurdle(59)
  go.jump(62, 64)
  go.roll(85) -- into the cave
  go.wait_for("enemy", "right", 89, 92, 3)
  go.roll(86.5)
  go.roll(84)
  go.hurdle(73)
  go.jump(69) -- the second key
  go.roll(71)
  go.hurdle(81)
  go.jump(84, 88)
  go.leap(91, 94)
  go.leap(105, 105, 103, 105, 103) -- through its door, and up the shaft
  go.roll(99)
  go.hurdle(91)
  go.jump(87)
  go.wait_for("enemy", "right", 85, 86, 19)
  go.jump(82)
  go.leap(79, 74) -- the third key
  go.roll(77)
  go.wait_for("enemy", "left", 79, 80, 19)
  go.jump(82)
  go.leap(85, 89)
  go.hurdle(97)
  go.jump(101)
  go.roll(139)
end)

level("3-cannon-canyon", function(go)
  go.leap(14, 19)
  go.leap(22, 28, 32)
  go.wait_for("fireball", "left", 36, 37, 6) -- under the high shots, and over the low
  go.jump(37)
  go.hurdle(44)
  go.jump(48, 51)
  go.roll(56) -- from dip to dip
  go.wait_for("fireball", "left", 54, 55, 8)
  go.jump(58)
  go.roll(63)
  go.wait_for("fireball", "left", 60, 62, 8)
  go.jump(65)
  go.roll(70)
  go.wait_for("fireball", "left", 67, 69, 8)
  go.jump(72)
  go.roll(79)
  go.wait_for("fireball", "left", 76, 78, 8) -- up the shaft
  go.jump(80)
  go.wait_for("fireball", "left", 77, 79, 11)
  go.jump(82)
  go.wait_for("fireball", "right", 83, 85, 14)
  go.jump(80)
  go.wait_for("fireball", "left", 77, 79, 17)
  go.jump(82)
  go.roll(99)
  go.wait_for("fireball", "right", 101, 102, 10) -- after the fire
  go.leap(106, 110)
  go.leap(113, 118)
  go.wait_for("fireball", "right", 120, 121, 10)
  go.leap(120, 124)
  go.leap(127, 132)
  go.wait_for("fireball", "right", 134, 135, 10)
  go.leap(134, 138)
  go.roll(145)
end)

level("4-sky-ferries", function(go)
  go.roll(13)
  go.roll(go.platform_at(15, 6))
  go.platform_at(25, 6)
  go.jump(28)
  go.roll(38)
  go.platform_at(38, 7)
  go.platform_at(38, 14)
  go.jump(41)
  go.roll(49)
  go.roll(go.platform_at(51, 13))
  go.jump(go.platform_at(65, 13)) -- the change in the middle
  go.platform_at(73, 13)
  go.roll(80)
  local ferry = go.platform_at(82, 12)
  go.roll(ferry)
  go.platform_at(86, 12)
  go.jump(90) -- over the rock
  go.platform_at(91, 12)
  go.roll(93)
  go.platform_at(98, 12)
  go.roll(109)
  go.jump(go.platform_at(113, 7)) -- the stair of lifts
  go.roll(114)
  go.jump(go.platform_at(119, 11))
  go.roll(120)
  go.jump(go.platform_at(125, 15))
  go.platform_at(125, 19)
  go.jump(129)
  go.roll(134)
  go.roll(go.platform_at(136, 17.5))
  go.platform_at(143, 23)
  go.jump(147)
  go.roll(149)
end)

level("5-moonlit-tower", function(go)
  go.leap(11, 14, 18) -- the first key
  go.roll(23)
  go.roll(33)
  go.wait_for("enemy", "right", 39, 40, 4)
  go.leap(36, 39) -- across the hall
  go.leap(42, 47)
  go.roll(52)
  go.platform_at(52, 5)
  go.platform_at(52, 17)
  go.roll(48)
  go.wait_for("enemy", "left", 44, 45, 15)
  go.hurdle(43) -- back along the second floor
  go.jump(38)
  go.hurdle(32)
  go.jump(29)
  go.roll(22)
  go.roll(go.platform_at(20, 16))
  go.platform_at(20, 26)
  go.leap(19, 15)
  go.wait_for("enemy", "right", 13, 14, 26)
  go.jump(10)
  go.roll(9)
  go.jump(6) -- the second key
  go.wait_for("enemy", "left", 8, 9, 26)
  go.jump(11, 15)
  go.jump(go.platform_at(20, 27))
  go.jump(23)
  go.roll(33)
  go.wait_for("enemy", "left", 36, 37, 25)
  go.jump(38)
  go.roll(41) -- the third key
  go.hurdle(47)
  go.jump(50)
  go.roll(61)
  go.roll(go.platform_at(63, 26))
  go.platform_at(63, 38)
  go.jump(60)
  go.roll(55)
  go.hurdle(46) -- over the roof
  go.jump(43)
  go.leap(33, 31, 34, 32) -- up the turret
  go.roll(28)
end)

level("6-the-last-lantern", function(go)
  go.leap(10, 13, 17)
  go.leap(18, 22) -- the first key
  go.leap(23, 28)
  go.leap(31, 36)
  go.wait_for("enemy", "right", 41, 42, 6)
  go.roll(39)
  go.leap(37, 36)
  go.outlast(32, 48) -- they march into the spikes
  go.roll(48)
  go.jump(50)
  go.leap(53, 56)
  local ferry = go.platform_at(59, 7)
  go.hurdle(ferry, function() return column(ferry) > 69 end)
  go.hurdle(75)
  go.jump(79)
  go.roll(82)
  go.hurdle(91)
  go.jump(95)
  go.roll(97)
  go.platform_at(97, 7)
  go.platform_at(97, 17)
  go.leap(96, 91, 86) -- the second key
  go.leap(87, 92)
  go.jump(go.platform_at(97, 17), 101, 106)
  go.roll(109)
  go.wait_for("fireball", "right", 109, 110, 15)
  go.roll(111)
  go.leap(109, 108)
  go.outlast(103, 127) -- the cannon clears the hall
  go.wait_for("fireball", "right", 110, 111, 15)
  go.roll(126)
  go.jump(128)
  go.leap(130, 135)
  go.roll(137)
  go.jump(go.platform_at(141, 17))
  go.platform_at(141, 24)
  go.jump(146)
  go.roll(151)
end)

scenario "each level leads to the next, and the sixth to the ending" {
  world = "1-first-roll",
  run = function(t)
    for _, each in ipairs(levels) do
      t:equal(world.name(), "platformer:" .. each.name)
      each.route(directions(t))
      t:wait(1)
      t:press("confirm")
      if not world.root.match.ending then
        t:step(1)
        t:equal(world.root.match.phase, "start")
        t:press("confirm")
      end
    end
    t:equal(world.root.match.victories, 6)
    t:ok(world.root.match.ending)
  end,
}
