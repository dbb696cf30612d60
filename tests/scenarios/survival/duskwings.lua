local inventory = require "survival:inventory"

-- A clear midnight, with no animals.
local function night(name, run)
  scenario(name)({
    world = "survival:land",
    run = function(t)
      world.root.ecology = nil
      for _, e in ipairs(world.query("organism")) do
        world.destroy(e)
      end
      t:command("weather clear")
      t:command("set_hour 0")
      run(t, world.find("player")[1])
    end,
  })
end

local function visit()
  local player = world.find("player")[1]
  return world.spawn("duskwing", player.position.x + 3, player.position.y + 6)
end

night("no duskwing comes on the first night", function(t, player)
  t:wait(45)
  t:equal({ world.root.run.days, world.count("duskwing"), player.health.value }, { 0, 0, 100 })
end)

night("one duskwing comes on the second night, bites, and is gone at dawn", function(t, player)
  world.root.run.started = world.root.clock.minutes - 24 * 60
  t:wait(85)
  t:equal({ world.count("duskwing"), player.health.cause }, { 1, "Bitten by a duskwing" })
  t:near(player.health.value, 82, 12)
  t:command("set_hour 7")
  t:wait(15)
  t:equal(world.count("duskwing"), 0)
end)

night("duskwings spare the weak", function(t, player)
  player.health = { value = 41, mending = 0 }
  visit()
  t:wait(25)
  t:equal(player.health.value, 37)
end)

for what, guard in pairs({
  ["a torch in hand"] = function(player)
    inventory.add(player, "torch", 1)
  end,
  ["a campfire"] = function(player)
    local x = player.position.x // 1 + 2
    world.spawn("campfire", x, world.skyline(x))
  end,
  ["a roof"] = function(player)
    world.set_tile(player.position.x + 0.35, player.position.y + 3, "bedrock")
  end,
}) do
  night(what .. " keeps duskwings off", function(t, player)
    guard(player)
    visit()
    t:wait(18)
    t:equal(player.health.cause, "")
  end)
end

night("a bare hand kills a duskwing as it swoops", function(t, player)
  local e = visit()
  t:wait_until(function()
    return e.swooping.seconds > 7 and e.position.y - player.position.y < 3
  end, 9)
  t:reload()
  t:down("use_front")
  for _ = 1, 30 do
    if world.alive(e) then
      t:aim(e.position.x + 0.4, e.position.y + 0.3)
      t:step()
    end
  end
  t:ok(not world.alive(e))
end)
