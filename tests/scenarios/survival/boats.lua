-- The boat: launching, rowing, landing and picking up.

local inventory = require "inventory"

-- A sea 6 deep from x = 10 to 190, between two shores. Its surface is at y = 7.
local SEA = (("."):rep(200) .. "\n"):rep(8)
  .. (("#"):rep(10) .. ("~"):rep(180) .. ("#"):rep(10) .. "\n"):rep(6)
  .. ("#"):rep(200)

local function at_sea(name, run, liquid)
  scenario(name) {
    legend = { ["#"] = { tile = "bedrock" }, ["~"] = { liquid = liquid or "water" } },
    map = SEA,
    run = function(t)
      local player = world.spawn("player", 9, 7)
      inventory.add(player, "boat", 1)
      t:step()
      run(t, player)
    end,
  }
end

local function click(t, x, y)
  t:aim(x, y)
  t:press("use_front")
  t:step()
end

local function embark(t, player)
  click(t, 11.5, 6.5)
  t:press("up")
  t:ok(player.sailor)
  return player.sailor.boat
end

at_sea("a boat is launched only on water, floats there, and is picked up", function(t, player)
  click(t, 5.5, 7.5)
  t:equal({ world.count("boat"), inventory.count(player, "boat") }, { 0, 1 })
  click(t, 13.5, 7.5)
  t:wait(2)
  t:equal({ world.count("boat"), inventory.count(player, "boat") }, { 1, 0 })
  t:near(world.find("boat")[1].position.y, 6.65, 0.01)
  click(t, 13.5, 7.2)
  t:equal({ world.count("boat"), inventory.count(player, "boat") }, { 0, 1 })
end)

at_sea("a boat outruns a walker, keeps its sailor dry, and lands them", function(t, player)
  embark(t, player)
  t:hold("right", 3)
  t:reload()
  local from = player.position.x
  t:hold("right", 1)
  t:ok(player.position.x - from > 1.7 * player.controller.speed)
  t:equal({ player.swimmer.swimming, player.sprite.animation }, { false, "player_ride" })
  t:down("right")
  t:wait_until(function()
    return player.sailor.boat.body.on_right
  end, 15)
  t:hold("jump", 0.3)
  t:wait(0.6)
  t:ok(not player.sailor and player.body.on_ground and player.position.x > 189.5)
  t:ok(world.find("boat")[1].fixture, "it can be picked up again")
end)

at_sea(
  "a boat is boarded with the item key too, and is not picked up from within",
  function(t, player)
    click(t, 12.5, 6.5)
    t:aim(12.5, 7.2)
    t:press("use_item")
    t:ok(player.sailor)
    click(t, 12.5, 7.2)
    t:equal(world.count("boat"), 1)
    t:press("down")
    t:wait(0.5)
    t:ok(not player.sailor and player.swimmer.swimming)
  end
)

at_sea("a boat waits while its player is far away", function(t, player)
  embark(t, player)
  t:hold("right", 1)
  t:command("teleport 195")
  t:wait(3)
  t:ok(not player.sailor and player.position.x > 190)
  t:ok(world.find("boat")[1].position.x < 30 and world.find("boat")[1].fixture)
end)

at_sea("a boat rides up onto ice that forms around it", function(t, player)
  local boat = embark(t, player)
  for x = 10, 20 do
    world.set_liquid(x, 6, nil)
    world.set_tile(x, 6, "ice")
  end
  t:step(3)
  t:ok(boat.position.y == 7 and player.sailor)
end)

at_sea("lava burns a boat", function(t, player)
  click(t, 13.5, 6.5)
  t:step()
  t:equal({ world.count("boat"), inventory.count(player, "boat") }, { 0, 0 })
end, "lava")

scenario "a boat is where it was left after its chunk has been dormant" {
  terrain = "land",
  seed = 3,
  root = { ecology = false },
  run = function(t)
    local player, y = world.find("player")[1], world.surface(10) + 6
    for x = 5, 15 do
      world.set_tile(x, y - 1, "bedrock")
      world.set_tile(x, y, (x == 5 or x == 15) and "bedrock" or nil)
      world.set_liquid(x, y, x > 5 and x < 15 and "water" or nil)
    end
    local boat = world.spawn("boat", 9, y + 1)
    t:command("teleport 10 " .. y + 1)
    t:press("up")
    t:ok(player.sailor)
    t:command("teleport 900")
    t:wait(0.2)
    t:ok(not world.alive(boat) and not player.sailor)
    t:reload()
    t:command("teleport 10 " .. y + 1)
    t:wait(0.3)
    t:press("up")
    t:equal(player.sailor.boat, boat)
  end,
}

scenario "a boat that nobody rows is carried by the current" {
  legend = {
    ["#"] = { tile = "bedrock" },
    ["~"] = { liquid = "water" },
    S = { tile = "spring" },
  },
  map = [[
    #.............................
    #S............................
    #~~~~~~~~~~~~~~~~~~~..........
    #~~~~~~~~~~~~~~~~~~~..........
    ####################..........
    ####################..........
    ####################..........
    ####################..........
    ##############################
  ]],
  run = function(t)
    local boat = world.spawn("boat", 12, 6.75)
    t:wait(3)
    t:ok(boat.position.x > 13, boat.position.x .. "")
  end,
}
