-- Each level is won by input alone. Places are the columns of its map, and heights are in tiles.

local PATIENCE_SECONDS, BRAKING_SECONDS, REACTION_SECONDS = 15, 0.05, 0.25

---@param e Entity
---@return number column the one that its middle is over
local function column(e)
  return e.position.x + e.size.w / 2 - 0.5
end

-- The moves that a route is made of. Each ends when it is done, and returns the route.
local Route = {}
Route.__index = Route

local function set_out(t)
  return setmetatable({ t = t, ball = world.find("player")[1] }, Route)
end

---Advances until `done` or the level's end, and fails if that costs a life.
---@param done fun(): any
function Route:wait(done)
  self.t:wait_until(function()
    return self.ball.lives.count < 3 or world.root.match.phase ~= "playing" or done()
  end, PATIENCE_SECONDS)
  self.t:equal(self.ball.lives.count, 3)
  return self
end

---@param place number|Entity a column, or a platform to keep up with
---@param done fun(is_there: boolean): any
function Route:steer(place, done)
  local t, ball = self.t, self.ball
  self:wait(function()
    local target = type(place) == "number" and place or column(place)
    local ahead = target - column(ball) - ball.velocity.x * BRAKING_SECONDS
    t:up("left")
    t:up("right")
    if math.abs(ahead) > 0.15 then
      t:down(ahead > 0 and "right" or "left")
    end
    return done(math.abs(ahead) <= 0.15 and ball.body.on_ground)
  end)
  t:up("left")
  t:up("right")
  return self
end

---Rolls to a place, and drops where the ground ends.
function Route:roll(place)
  return self:steer(place, function(is_there)
    return is_there
  end)
end

---One full jump to each place in turn.
function Route:jump(...)
  for _, place in ipairs({ ... }) do
    self.t:down("jump")
    self:steer(place, function()
      return not self.ball.body.on_ground
    end)
    self:steer(place, function()
      return self.ball.body.on_ground
    end)
    self.t:up("jump")
    self:roll(place)
  end
  return self
end

---Rolls to the first place, and jumps to the others.
function Route:leap(from, ...)
  return self:roll(from):jump(...)
end

---Rolls to a column, and jumps each enemy or fireball that is about to hit it.
---@param platform? Entity rides this there instead
function Route:hurdle(x, platform)
  local t, ball = self.t, self.ball
  return self:steer(platform or x, function(is_there)
    if ball.velocity.y <= 0 then
      t:up("jump")
    end
    for _, e in ipairs(ball.body.on_ground and world.query("hazard", "velocity") or {}) do
      local seconds = (column(e) - column(ball)) / (ball.velocity.x - e.velocity.x)
      local is_level = math.abs(e.position.y - ball.position.y) < 0.5
      if is_level and seconds > 0 and seconds < REACTION_SECONDS then
        t:down("jump")
        return false
      end
    end
    return is_there and column(platform or ball) > x - 1
  end)
end

---Waits for an enemy or a fireball to pass a column, at a height and in a direction.
function Route:watch(name, direction, x, height)
  return self:wait(function()
    for _, e in ipairs(world.find(name)) do
      local is_there = math.abs(column(e) - x) < 0.5 and math.abs(e.position.y - height) < 0.5
      if is_there and e.facing.direction == direction then
        return true
      end
    end
  end)
end

---Waits until no enemy is left between two columns.
function Route:outlast(from, to)
  return self:wait(function()
    for _, e in ipairs(world.find("enemy")) do
      if column(e) >= from and column(e) <= to then
        return false
      end
    end
    return true
  end)
end

---Waits for a platform to bring its middle to a column and its top to a height.
function Route:await(x, height)
  return self:wait(function()
    for _, e in ipairs(world.find("moving_platform")) do
      local dx, dy = x - column(e), height - e.position.y - e.size.h
      if dx * e.velocity.x + dy * e.velocity.y > 0 and math.abs(dx) + math.abs(dy) < 0.4 then
        self.platform = e
        return true
      end
    end
  end)
end

---Awaits a platform, and rolls onto it.
function Route:board(x, height)
  return self:await(x, height):roll(self.platform)
end

---Awaits a platform, and jumps onto it.
function Route:catch(x, height)
  return self:await(x, height):jump(self.platform)
end

local levels = {}

---@param name string of its world
---@param directions fun(go: table)
local function level(name, directions)
  table.insert(levels, { name = name, directions = directions })

  scenario("level " .. name .. " is won with no life lost")({
    world = name,
    run = function(t)
      directions(set_out(t))
      t:equal(world.root.match.phase, "victory")
      t:equal(#world.find("door") + #world.find("key"), 0)
    end,
  })

  scenario("level " .. name .. " has a safe start, and keeps its enemies penned")({
    world = name,
    run = function(t)
      local enemies = #world.find("enemy")
      t:wait(20)
      t:equal(world.find("player")[1].lives.count, 3)
      t:equal(#world.find("enemy"), enemies)
    end,
  })
end

level("1-first-roll", function(go)
  go:leap(30, 33):leap(34, 39) -- over the hill and the dip
  go:leap(43, 48) -- the pit
  go:leap(54, 59):leap(61, 64):leap(66, 71) -- the spikes
  go:jump(74, 77, 80, 83) -- up the ledges
  go:leap(90, 94):leap(97, 101):leap(103, 108) -- down the islands
  go:leap(114, 118):leap(119, 123):leap(125, 129):leap(133, 138) -- under the flag
  go:leap(141, 144, 145, 142) -- up the cliff
  go:leap(139, 135):leap(131, 126, 121):roll(116) -- and back
end)

level("2-lock-and-burrow", function(go)
  go:leap(9, 13) -- the first key
  go:leap(30, 33, 37):leap(40, 45) -- through its door, and above the first pen
  go:roll(47):watch("enemy", "left", 50.5, 5):jump(52):hurdle(59):jump(62, 64)
  go:roll(85):watch("enemy", "right", 89.5, 3):roll(86.5):roll(84) -- into the cave, and down
  go:hurdle(73):jump(69) -- the second key
  go:roll(71):hurdle(81):jump(84, 88):leap(91, 94)
  go:leap(105, 105, 103, 105, 103) -- through its door, and up the shaft
  go:roll(99):hurdle(91):jump(87)
  go:watch("enemy", "right", 85.5, 19):jump(82):leap(79, 74) -- the third key
  go:roll(77):watch("enemy", "left", 79.5, 19):jump(82):leap(85, 89)
  go:hurdle(97):jump(101):roll(139) -- through its door, and down the hill
end)

level("3-cannon-canyon", function(go)
  go:leap(14, 19):leap(22, 28, 32) -- above the first cannon
  go:watch("fireball", "left", 36.5, 6):jump(37):hurdle(44):jump(48, 51) -- the high and the low
  go:roll(56):watch("fireball", "left", 54.5, 8):jump(58) -- from dip to dip
  go:roll(63):watch("fireball", "left", 61.5, 8):jump(65)
  go:roll(70):watch("fireball", "left", 68.5, 8):jump(72)
  go:roll(79):watch("fireball", "left", 77.5, 8):jump(80) -- up through the crossfire
  go:watch("fireball", "left", 78.5, 11):jump(82)
  go:watch("fireball", "right", 83.5, 14):jump(80)
  go:watch("fireball", "left", 78.5, 17):jump(82)
  go:roll(99):watch("fireball", "right", 101.5, 10):leap(106, 110):leap(113, 118) -- with the fire
  go:watch("fireball", "right", 120.5, 10):leap(120, 124):leap(127, 132)
  go:watch("fireball", "right", 134.5, 10):leap(134, 138):roll(145)
end)

level("4-sky-ferries", function(go)
  go:roll(13):board(15, 6):await(25, 6):jump(28) -- the first ferry
  go:roll(38):await(38, 7):await(38, 14):jump(41) -- the first lift
  go:roll(49):board(51, 13):catch(65, 13):await(73, 13) -- the change in the middle
  go:roll(80):board(82, 12):await(86, 12):jump(90) -- onto the rock
  go:await(91, 12):roll(93):await(98, 12):roll(109) -- and onto the ferry again
  go:catch(113, 7):roll(114):catch(119, 11):roll(120):catch(125, 15) -- the stair of lifts
  go:await(125, 19):jump(129)
  go:roll(134):board(136, 17.5):await(143, 23):jump(147):roll(149)
end)

level("5-moonlit-tower", function(go)
  go:leap(11, 14, 18) -- the first key
  go:roll(33):watch("enemy", "right", 39.5, 4):leap(36, 39):leap(42, 47) -- across the hall
  go:roll(52):await(52, 5):await(52, 17):roll(48)
  go:watch("enemy", "left", 44.5, 15):hurdle(43):jump(38):hurdle(32):jump(29) -- the second floor
  go:roll(22):board(20, 16):await(20, 26):leap(19, 15) -- up the outside
  go:watch("enemy", "right", 13.5, 26):jump(10):leap(9, 6) -- the second key
  go:watch("enemy", "left", 8.5, 26):jump(11, 15):catch(20, 27):jump(23)
  go:roll(33):watch("enemy", "left", 36.5, 25):jump(38):roll(41) -- the third key
  go:hurdle(47):jump(50):roll(61):board(63, 26):await(63, 38):jump(60)
  go:roll(55):hurdle(46):jump(43) -- over the roof
  go:leap(33, 31, 34, 32):roll(28) -- up the turret
end)

level("6-the-last-lantern", function(go)
  go:leap(10, 13, 16):leap(17, 21) -- the first key
  go:leap(22, 28):leap(31, 36)
  go:watch("enemy", "right", 41.5, 6):roll(39):leap(37, 36) -- open its door, and stand clear
  go:outlast(32, 48):leap(48, 50):leap(53, 56) -- they march into the spikes
  go:await(59, 7):hurdle(70, go.platform):hurdle(75):jump(79) -- the ferry under fire
  go:roll(82):hurdle(91):jump(95):roll(97):await(97, 7):await(97, 17)
  go:leap(96, 91, 86) -- the second key
  go:leap(87, 92):catch(97, 17):jump(101, 106):roll(109)
  go:watch("fireball", "right", 109.5, 15):roll(111):leap(109, 108) -- open its door
  go:outlast(103, 127) -- the cannon clears the hall
  go:watch("fireball", "right", 110.5, 15):leap(126, 128):leap(130, 135)
  go:roll(137):catch(141, 17):await(141, 24):jump(146):roll(151)
end)

scenario "each level leads to the next, and the sixth to the ending" {
  world = "1-first-roll",
  run = function(t)
    for _, each in ipairs(levels) do
      t:equal(world.name(), "platformer:" .. each.name)
      each.directions(set_out(t))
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
