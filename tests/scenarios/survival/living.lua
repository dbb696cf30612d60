local health = require "survival:health"
local inventory = require "survival:inventory"

local FIELD = (".....................\n"):rep(4) .. "..........@..........\n====================="

local function life(name, run, map, back)
  scenario(name)({
    game = "survival",
    legend = {
      ["="] = { tile = "bedrock" },
      ["~"] = { liquid = "water" },
      ["@"] = { spawn = "player" },
    },
    map = map or FIELD,
    back = back,
    run = function(t)
      run(t, world.find("player")[1])
    end,
  })
end

local function hold_air(t, degrees, seconds)
  local weather = world.root.weather
  weather.climate = weather.climate + degrees - world.root.air.temperature
  t:wait(seconds)
end

local function dies_of(t, cause, seconds)
  t:wait_until(function()
    return world.root.run.over
  end, seconds)
  t:equal({ world.root.run.cause, world.find("player")[1].health.value }, { cause, 0 })
end

local function wear(t, item)
  t:command("give " .. item)
  t:command("shift_stack 1")
end

life("hunger kills", function(t, player)
  player.energy.value, player.health.value = 0.1, 3
  t:wait(1.5)
  t:equal(player.health.cause, "")
  dies_of(t, "Starving", 10)
end)

life("cold kills", function(t, player)
  player.health.value = 10
  hold_air(t, -20, 1)
  dies_of(t, "Freezing", 20)
end)

life("heat kills", function(t, player)
  player.health.value = 10
  hold_air(t, 60, 1)
  dies_of(t, "Overheating", 20)
end)

life("drowning kills", function(t)
  world.set_liquid(1, 1, "water")
  dies_of(t, "Drowning", 21)
end, "=~=\n=~=\n=@=\n===")

life("a long fall kills", function(t)
  dies_of(t, "A hard fall", 2)
end, "@\n" .. (".\n"):rep(30) .. "=")

life("falling rock kills", function(t)
  for y = 20, 22 do
    world.set_tile(0, y, "stone")
  end
  dies_of(t, "Hit by falling blocks", 2)
end, (".\n"):rep(22) .. "@\n=")

life("blows kill", function(t, player)
  health.hurt(player, 150, "Gored", world.spawn("chair", 8, 1))
  dies_of(t, "Gored", 0.1)
end)

life("raw meat can kill", function(t, player)
  player.health.value, player.energy.value = 4, 50
  t:command("give meat")
  t:press("use_item")
  dies_of(t, "Bad food", 0.1)
end)

for height, harm in pairs({ [6] = 0, [12] = 25 }) do
  life(("a fall of %d tiles takes %d health"):format(height, harm), function(t, player)
    t:wait(1.2)
    t:near(player.health.value, 100 - harm, harm / 10)
  end, "@\n" .. (".\n"):rep(height) .. "=")
end

life("water breaks a fall", function(t, player)
  t:wait(2)
  t:equal({ player.position.y, player.health.value }, { 1, 100 })
end, "@\n" .. (".\n"):rep(40) .. "~\n=")

life("the dead do nothing, and a new run begins afresh in the same world", function(t, player)
  local start = player.position.x
  t:command("give log 3")
  t:command("give armour")
  t:command("shift_stack 2")
  t:command("new_run")
  t:equal(inventory.count(player, "log"), 3, "it does nothing for the living")
  t:hold("right", 0.8)
  t:wait(0.3)
  world.set_tile(0, 1, "brick")
  t:command("set_day 4")
  player.energy.value = 20
  health.hurt(player, 999, "Gored")
  dies_of(t, "Gored", 0.1)
  t:equal(world.root.run.days, 3)
  t:reload()
  t:command("craft planks")
  t:equal({ world.root.run.over, inventory.count(player, "log") }, { true, 3 })
  t:command("new_run")
  t:step(2)
  t:equal({ world.root.run.over, world.root.run.days, player.position.x }, { false, 0, start })
  t:equal({ player.health.value, player.sprite.angle, world.tile(0, 1) }, { 100, 0, "brick" })
  t:near(player.energy.value, 100, 0.1)
  t:equal({ inventory.count(player, "log"), inventory.count(player, "armour") }, { 0, 0 })
  t:hold("right", 1.2)
  t:equal({ inventory.count(player, "log"), inventory.count(player, "armour") }, { 3, 1 })
end)

scenario "a new run begins on the surface near home, and keeps a missing mod's items" {
  seed = 3,
  run = function(t)
    local player = world.find("player")[1]
    local home = player.position.x
    player.inventory.slots = { { item = "lost_mod_gem", count = 2 } }
    t:command("teleport 900")
    player.health.value = 0
    dies_of(t, "A sudden end", 0.1)
    t:command("new_run")
    t:wait(0.2)
    t:near(player.position.x, home, 10)
    t:ok(player.body.on_ground)
    t:equal(inventory.count(player, "lost_mod_gem"), 2)
  end,
}

life("armour halves blows, but not hunger", function(t, player)
  wear(t, "armour")
  health.hurt(player, 30, "Gored")
  t:equal(player.health.value, 85)
  player.energy.value = 0
  t:wait(2)
  t:near(player.health.value, 84, 0.01)
  t:equal(player.sprite.animation, "player_armour_idle")
end)

for item, air in pairs({ winter_clothes = { -25, 34 }, summer_clothes = { 52, 6 } }) do
  life(("%s are safe at %d°, but not at %d°"):format(item, air[1], air[2]), function(t, player)
    wear(t, item)
    hold_air(t, air[1], 20)
    t:equal(player.health.value, 100)
    t:equal(player.sprite.animation, ("player_%s_idle"):format(item))
    hold_air(t, air[2], 25)
    t:ok(player.health.value < 100)
    t:command("shift_stack 42")
    hold_air(t, air[2], 2)
    t:ok(player.health.since > 1.5, "which is safe with no clothes")
    t:equal(player.sprite.animation, "player_idle")
  end)
end

life("a fire warms those who are near, and never burns them", function(t, player)
  world.spawn("campfire", 11, 1)
  hold_air(t, -12, 20)
  t:equal(player.health.value, 100)
  hold_air(t, 30, 20)
  t:near(player.comfort.felt, 30, 1.5)
  t:command("teleport 1 1")
  hold_air(t, -12, 12)
  t:equal(player.health.cause, "Freezing")
end)

life("a roof and a wall keep off some of the cold", function(t, player)
  hold_air(t, -4, 20)
  t:near(player.comfort.felt, 5.5, 1)
end, "===\n...\n.@.\n===", "===\n===\n===\n===")

life("health mends slowly, and faster among furniture", function(t, player)
  health.hurt(player, 50, "Gored")
  t:wait(9)
  t:near(player.health.value, 51, 0.02)
  for x, name in ipairs({ "chair", "chair", "table" }) do
    world.spawn(name, 7 + x, 1)
  end
  t:wait(4)
  t:near(player.health.value, 54, 0.02)
end)

life("energy drains faster on the move, and food restores it", function(t, player)
  t:command("give cooked_meat 2")
  t:press("use_item")
  t:equal(
    { inventory.count(player, "cooked_meat"), player.advice.text },
    { 2, "You are not hungry" }
  )
  player.energy.value = 50
  t:wait(1)
  t:near(player.energy.value, 49.95, 0.005)
  t:hold("right", 1)
  t:near(player.energy.value, 49.85, 0.005)
  t:press("use_item")
  t:near(player.energy.value, 89.85, 0.01)
  t:equal(inventory.count(player, "cooked_meat"), 1)
end)

life("berries and mushrooms are gathered, and the bush bears again", function(t, player)
  local plain = { age = 3, fruit = 3, genes = { sweetness = 0 } }
  local bush = world.spawn("bush", 11, 1, { organism = plain })
  world.set_tile(9, 1, "mushroom_patch")
  t:hold("pick_up", 0.1)
  t:equal({ inventory.count(player, "berries"), inventory.count(player, "mushroom") }, { 3, 1 })
  t:equal({ bush.organism.fruit, world.tile(9, 1) }, { 0 })
  t:command("set_day 2")
  t:step(2)
  t:ok(world.find("bush")[1].organism.fruit >= 1)
end)

scenario "the ambience follows the hour, the weather and the depth" {
  seed = 1,
  run = function(t)
    local x = world.find("player")[1].position.x // 1
    for y = 104, 105 do
      world.set_tile(x, y, nil)
    end
    for _, case in ipairs({
      { "set_hour 12", "day" },
      { "set_hour 23", "night" },
      { "weather rain", "rain" },
      { "weather snow", "wind" },
      { ("teleport %d 104"):format(x), "cave" },
    }) do
      t:command(case[1])
      t:wait(0.7)
      t:equal(world.root.soundtrack.music, case[2])
    end
  end,
}
