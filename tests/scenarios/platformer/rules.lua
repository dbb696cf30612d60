local legend = {
  ["#"] = { tile = "ground" },
  ["@"] = { spawn = "player" },
  ["^"] = { spawn = "spike" },
  [">"] = { spawn = "cannon" },
  ["<"] = { spawn = "cannon", facing = { direction = "left" } },
  e = { spawn = "enemy" },
  E = { spawn = "enemy", facing = { direction = "left" } },
  k = { spawn = "key" },
  D = { spawn = "door" },
  G = { spawn = "goal" },
}

-- `row` stands on `floor`, which is all ground unless it is given. Its first cell is x = 0.
local function strip(name, row, run, floor)
  local air = ("."):rep(#row) .. "\n"
  local map = air:rep(6) .. row .. "\n" .. (floor or ("#"):rep(#row))
  scenario(name)({
    legend = legend,
    map = map,
    run = function(t)
      run(t, world.find("player")[1], world.root.match)
    end,
  })
end

local function until_lives(t, player, count)
  t:wait_until(function()
    return player.lives.count <= count
  end, 20)
  t:equal(player.lives.count, count)
end

local function heard(t, name)
  local count = 0
  for _, played in ipairs(t:sounds()) do
    count = count + (played == name and 1 or 0)
  end
  return count
end

strip("a death puts the same ball back, and keeps keys and doors", "@kkD..^", function(t, player)
  local start = player.position.x
  t:down("right")
  until_lives(t, player, 2)
  t:equal({ player.position.x, player.position.y }, { start, 1 })
  t:equal({ player.keyring.count, world.count("key"), world.count("door") }, { 1, 0, 0 })
  t:equal(heard(t, "player_death"), 1)
  t:ok(world.query("camera")[1].camera.shake > 0)
end)

strip("many hazards at once cost one life", "@....", function(t, player)
  for _ = 1, 3 do
    world.spawn("spike", 3, 1)
  end
  world.spawn("fireball", 3, 1)
  t:down("right")
  until_lives(t, player, 2)
end)

strip("a second of blinking safety follows a death", "@...", function(t, player)
  world.spawn("spike", 0, 1)
  until_lives(t, player, 2)
  local died, seen = world.tick(), {}
  t:wait_until(function()
    seen[player.sprite.visible] = true
    return player.lives.count == 1
  end, 2)
  t:equal(world.tick() - died, 60)
  t:ok(seen[true] and seen[false])
end)

strip("the ball is visible again once it is no longer safe", "@...", function(t, player)
  t:ok(require("player").kill(player))
  t:ok(not require("player").kill(player))
  t:wait(1)
  t:ok(player.sprite.visible)
end)

strip("falling to the bottom edge kills the ball and enemies", "@.....E", function(t, player)
  t:down("right")
  until_lives(t, player, 2)
  t:up("right")
  t:wait(2)
  t:equal(world.count("enemy"), 0)
end, "##...##")

strip("the other edges only block", "@..", function(t, player)
  t:hold("left", 0.5)
  t:equal(player.position.x, 0)
  t:hold("right", 1)
  t:equal(player.position.x, 3 - player.size.w)
  player.velocity.y = 100
  t:wait(1)
  t:equal(player.lives.count, 3)
end)

strip("a door is solid without a key", "@..D..", function(t, player)
  t:hold("right", 1)
  t:equal(player.position.x, 3 - player.size.w)
  t:equal(heard(t, "door_locked"), 1)
  player.keyring.count = 1
  t:hold("right", 0.1)
  t:equal(world.count("door"), 0)
end)

strip("two doors touched at once take a key each", "@k.D..", function(t, player)
  world.spawn("door", 3, 1)
  t:hold("right", 1)
  t:equal({ world.count("door"), player.keyring.count }, { 1, 0 })
end)

strip("a door that is also a hazard stops and kills", "@....", function(t, player)
  world.spawn("door", 3, 1, { hazard = {} })
  t:down("right")
  t:wait_until(function()
    t:ok(player.position.x + player.size.w <= 3)
    return player.lives.count == 2
  end, 2)
end)

local turns = { ["a tile"] = "e..#", ["a door"] = "e..D", ["another enemy"] = "e....E" }
for name, row in pairs(turns) do
  strip("an enemy turns at " .. name, row, function(t)
    local enemy, count = world.find("enemy")[1], world.count("enemy")
    t:wait(1.2)
    t:equal(enemy.facing.direction, "left")
    t:ok(enemy.position.x < 2)
    t:equal(world.count("enemy"), count)
  end)
end

strip("an enemy kills from above too, and lives", "@....e..", function(t, player)
  player.position = { x = 5.5, y = 3 }
  until_lives(t, player, 2)
  t:equal(world.count("enemy"), 1)
end)

strip("a spike kills an enemy, which leaves keys alone", "e.k.^", function(t)
  t:wait(2)
  t:equal({ world.count("enemy"), world.count("key"), world.count("spike") }, { 0, 1, 1 })
end)

strip("a cannon is harmless, and its fireballs are not", "@..>.......", function(t, player)
  t:hold("right", 1)
  t:ok(player.position.x > 5 and player.lives.count == 3)
  until_lives(t, player, 2)
  t:equal(heard(t, "cannon_shot"), 1)
end)

strip("a fireball kills an enemy and flies on", "e...........<", function(t)
  t:wait(2.1)
  local fireball = world.find("fireball")[1]
  t:wait_until(function()
    return world.count("enemy") == 0
  end, 1)
  t:ok(world.alive(fireball))
end)

local ends = { ["a tile"] = ">...#....", ["a door"] = ">...D....", ["the edge"] = ">..." }
for name, row in pairs(ends) do
  strip("a fireball dies on " .. name, row, function(t)
    t:wait(2.1)
    local fireball = world.find("fireball")[1]
    t:wait_until(function()
      t:ok(not world.alive(fireball) or fireball.position.x < 4)
      return not world.alive(fireball)
    end, 1)
    t:equal(heard(t, "fizzle"), 1)
  end)
end

strip("only play advances entities", "@G....e...>...", function(t, _, match)
  t:hold("right", 0.5)
  t:equal(match.phase, "victory")
  local x = world.find("enemy")[1].position.x
  t:wait(3)
  t:equal({ world.find("enemy")[1].position.x, world.count("fireball") }, { x, 0 })
  t:equal(match.victories, 1)
end)

strip("a victory tells how long the level took", "@G", function(t, _, match)
  t:wait(2)
  t:hold("right", 1)
  t:wait(2)
  t:near(match.took, 2.1, 0.1)
end)

strip("game over leads to the start with the level reset", "@kD^", function(t, player, match)
  t:down("right")
  until_lives(t, player, 0)
  t:up("right")
  t:equal({ match.phase, match.losses }, { "game_over", 1 })
  t:press("confirm")
  t:equal(
    { match.phase, match.losses, world.count("key"), world.count("door") },
    { "start", 1, 1, 1 }
  )
  t:hold("right", 0.5)
  t:equal(world.count("key"), 1)
  t:press("confirm")
  t:hold("right", 0.2)
  t:equal({ match.phase, world.count("key") }, { "playing", 0 })
end)

strip("a last press of the jump key does not dismiss the victory", "@G", function(t, _, match)
  t:down("right")
  t:wait_until(function()
    return match.phase == "victory"
  end, 1)
  t:down("jump")
  t:press("confirm")
  t:ok(not match.ending)
  t:wait(1)
  t:press("confirm")
  t:ok(match.ending)
end)
