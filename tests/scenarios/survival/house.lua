local inventory = require "survival:inventory"

local LEGEND = {
  ["="] = { tile = "bedrock" },
  ["#"] = { tile = "stone_block" },
  ["@"] = { spawn = "player" },
  D = { spawn = "door" },
}

---A scenario with a hut from x = 8 to 19, whose door is in its left wall. The player is outside.
local function at_hut(name, run)
  scenario(name)({
    legend = LEGEND,
    map = [[
      ......................
      ........############..
      ........#..........#..
      ........#..........#..
      ...................#..
      ..@.....D..........#..
      ======================
    ]],
    run = function(t)
      t:step(2)
      run(t, world.find("player")[1], world.find("door")[1])
    end,
  })
end

local function use(t, x, y)
  t:aim(x, y)
  t:press("use_item")
  t:step()
end

at_hut("a door opens as the player walks through, and shuts behind", function(t, player, door)
  t:equal({ world.tile(8, 1), world.tile(8, 2) }, { "shut_door", "shut_door" })
  t:down("right")
  t:wait_until(function()
    return door.door.open
  end, 2)
  t:ok(player.velocity.x > 7, "it does not slow the player")
  t:wait(0.8)
  t:ok(player.position.x > 11)
  t:equal({ door.door.open, world.tile(8, 1) }, { false, "shut_door" })
end)

at_hut("a door that is opened by hand stays open, and shuts on nobody", function(t, player, door)
  player.position.x = 5
  use(t, 8.5, 2.5)
  t:wait(1)
  t:ok(door.door.open)
  player.position.x = 8.1
  use(t, 8.5, 2.5)
  t:equal({ door.door.open, player.advice.text }, { true, "Something is in the doorway" })
  player.position.x = 5
  use(t, 8.5, 2.5)
  t:equal(world.tile(8, 2), "shut_door")
end)

at_hut("a shut door stops an animal, and an open one lets it in", function(t, player)
  player.position.x = 13
  local animal = world.spawn("animal", 3, 1)
  t:step(2)
  animal.organism.tame, animal.livestock, animal.errand.leader = true, { following = true }, player
  t:wait(5)
  t:ok(animal.position.x < 8)
  use(t, 8.5, 1.5)
  player.position.x = 18
  t:wait_until(function()
    return animal.position.x > 9
  end, 10)
end)

at_hut("a door is taken back with a click, and fits a taller gap", function(t, player)
  player.position.x = 5
  t:aim(8.5, 2.5)
  t:press("use_front")
  t:equal({ inventory.count(player, "door"), world.tile(8, 1), world.tile(8, 2) }, { 1 })
  world.set_tile(8, 3, nil)
  t:step()
  t:aim(8.5, 1.5)
  t:press("use_front")
  t:wait(1)
  t:equal({ world.find("door")[1].size.h, world.tile(8, 3) }, { 3, "shut_door" })
end)

scenario "a door holds up the roof while it is open, and drops when its floor goes" {
  legend = LEGEND,
  map = [[
    ....####
    ........
    .@..D...
    ====#===
    ========
  ]],
  run = function(t)
    local door = world.find("door")[1]
    door.fixture.mounted = true
    t:step(2)
    use(t, 4.5, 2.5)
    t:wait(1)
    t:equal({ door.door.open, world.tile(7, 4) }, { true, "stone_block" })
    world.set_tile(4, 1, nil)
    t:wait(2)
    t:equal({ world.count("door"), world.query("pickup")[1].pickup.item }, { 0, "door" })
    for y = 1, 4 do
      t:ok(not (world.tile(4, y) or ""):find("door"))
    end
  end,
}

---Puts a bed at x, and the player beside it, late in the evening.
local function bedtime(t, player, x)
  t:command("set_hour 23")
  player.position.x = x - 1
  return world.spawn("bed", x, 1)
end

at_hut("a night in bed heals, makes hungry, and lets a furnace work", function(t, player)
  bedtime(t, player, 13)
  local furnace = world.spawn("furnace", 16, 1)
  inventory.add(furnace, "iron", 40)
  inventory.add(furnace, "coal", 5)
  player.health.value = 40
  use(t, 13.5, 1.5)
  t:down("left")
  t:wait(2)
  t:near(player.position.x, 13.75, 0.1, "a sleeper does not walk")
  t:wait(0.5)
  t:equal({ player.sleeping, player.sprite.angle, player.health.value }, { nil, 0, 100 })
  t:near(world.root.clock.minutes / 60, 24 + 6.5, 1.5)
  t:near(player.energy.value, 89, 3)
  t:equal(inventory.count(furnace, "iron_bar"), 40)
end)

at_hut("sleep needs the night, a roof, safety, food and comfort", function(t, player)
  local function refused(x, why)
    use(t, x + 0.5, 1.5)
    t:equal({ player.sleeping, tr(player.advice.text):sub(-#why) }, { nil, why })
  end
  bedtime(t, player, 3)
  refused(3, "you need a roof")
  bedtime(t, player, 13)
  local enemy = world.spawn("duskwing", 10, 6)
  refused(13, "danger near")
  world.destroy(enemy)
  player.energy.value = 3
  refused(13, "too hungry to sleep")
  player.energy.value, player.comfort.felt = 100, -20
  t:step()
  refused(13, "cannot sleep: Freezing")
  t:command("set_hour 12")
  refused(13, "in the evening")
end)

at_hut("a blow wakes the sleeper before the night has passed", function(t, player)
  local bed = bedtime(t, player, 13)
  use(t, 13.5, 1.5)
  t:ok(player.sleeping)
  require("survival:health").hurt(player, 1, "Struck")
  t:wait(3)
  t:ok(not player.sleeping and world.root.clock.minutes < 24 * 60)
  t:equal(bed.sprite.image, "survival:bed_made.png")
end)

scenario "a new run begins at the bed, however far, until the bed is taken down" {
  seed = 1,
  run = function(t)
    local player = world.find("player")[1]
    local function die()
      player.health.value = 0
      t:step(2)
      t:command("new_run")
      t:step(2)
    end
    t:command("teleport 400")
    t:step(2)
    local bed = world.spawn("bed", 400, world.skyline(400))
    use(t, 400.5, bed.position.y + 0.5)
    t:command("teleport -300")
    t:step(2)
    t:reload()
    die()
    t:near(player.position.x, 400.65, 0.5)
    world.destroy(bed)
    die()
    t:near(player.position.x, world.root.run.x, 1)
  end,
}

scenario "no wild animal is in a shut house after a night in bed, or after a journey" {
  seed = 3,
  run = function(t)
    local player, y = world.find("player")[1], world.surface(0)
    for x = -13, 13 do
      for row = y - 3, y + 4 do
        local is_wall = row < y or row == y + 4 or math.abs(x) == 13 and row > y + 1
        world.set_tile(x, row, is_wall and "bedrock" or nil)
      end
    end
    for _, x in ipairs({ -13, 13 }) do
      world.spawn("door", x, y, { fixture = { mounted = true } })
    end
    local function intruders()
      return #world.overlapping(-12, y, 25, 4, "errand")
    end
    local function come_in()
      world.spawn("animal", -8, y)
      world.spawn("animal", 8, y)
      t:step(2)
      t:ok(intruders() >= 2)
    end
    t:command(("teleport 0 %d"):format(y))
    t:command("set_hour 23")
    t:step(2) -- the ecosystem runs the hours that were skipped
    come_in()
    player.sleeping = { bed = world.spawn("bed", 0, y) }
    t:wait(1.4)
    t:equal(intruders(), 0)
    t:wait(1.2)
    come_in()
    t:command("teleport 600")
    t:wait(1.5)
    t:command(("teleport 0 %d"):format(y))
    t:step(10)
    t:equal(intruders(), 0)
  end,
}
