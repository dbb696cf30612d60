local goals = require "survival:goals"
local inventory = require "survival:inventory"
local recipe_order = require "survival:recipe_order"

local function land(name, run)
  scenario(name)({
    seed = 1,
    run = function(t)
      t:step()
      run(t, world.find("player")[1])
    end,
  })
end

local function say(t, lines)
  for line in lines:gmatch("[^,]+") do
    t:command(line)
  end
  t:wait(0.6)
end

---The first recipes in the list, with a star on each step to the next goal.
local function listed(player, count)
  local have, shown = {}, {}
  for slot = 1, player.inventory.size do
    local item = inventory.at(player, slot)
    have[item or ""] = item and inventory.count(player, item)
  end
  local rows = recipe_order(player, have)
  for i = 1, count do
    shown[i] = rows[i].recipes[1] .. (rows[i].is_step and "*" or "")
  end
  return table.concat(shown, " ")
end

land("with empty hands the recipes begin with a beginner's", function(t, player)
  t:equal(listed(player, 7), "planks stick wood_pick campfire torch ladder hammer")
end)

land("the steps to the next goal are listed first, and tools one has last", function(t, player)
  say(t, "give log 6")
  t:equal(listed(player, 3), "planks* stick* wood_pick*")
  say(t, "craft planks,craft planks,craft planks,craft stick,craft stick,craft wood_pick")
  t:equal(listed(player, 5), "campfire* planks stick ladder hammer")
  t:ok(not listed(player, 25):find("wood_pick"))
end)

land("a goal is met once, and stays so after a save and a death", function(t, player)
  t:equal({ goals.count() }, { 0, 60 })
  say(t, "give log")
  t:equal({ goals.day_met("log"), goals.next().item }, { 1, "wood_pick" })
  player.health.value = 0
  t:step(2)
  say(t, "new_run,set_day 2,give log")
  t:reload()
  t:equal(goals.day_met("log"), 1)
end)

local function meets(name, almost, fully)
  land(("the goal %q is met, and not too soon"):format(name), function(t, player)
    almost(t, player)
    t:wait(0.6)
    t:equal(goals.day_met(name) ~= nil, false)
    fully(t, player)
    t:wait(0.6)
    t:equal(goals.day_met(name) ~= nil, true)
  end)
end

local function saying(lines)
  return function(t)
    say(t, lines)
  end
end

local function putting(name, overrides)
  return function(_, player)
    world.spawn(name, math.floor(player.position.x), player.position.y, overrides)
  end
end

local function meeting(races)
  return function()
    for _, entry in ipairs(world.query("sighting")) do
      world.destroy(entry)
    end
    for race = 1, races do
      world.spawn("sighting", 0, 0, { sighting = { species = "animal", race = race } })
    end
  end
end

meets("fire", saying("give campfire"), putting("campfire"))
meets("torch", saying("give torch"), saying("give coal,give stick 2,craft torch"))

meets("meal", saying("give baked_fruit"), function(t, player)
  putting("campfire")(t, player)
  say(t, "give meat,craft cooked_meat")
end)

meets("iron_bar", saying("give iron_bar"), function(t, player)
  local furnace = world.spawn("furnace", math.floor(player.position.x), player.position.y)
  inventory.put(furnace, 1, "iron")
  inventory.put(furnace, 2, "coal")
  t:wait(4.5)
end)

meets("wool", saying("give wool"), function(t, player)
  local sheep = world.spawn("animal", player.position.x + 1, player.position.y + 1, {
    organism = { tame = true, age = 9, genes = { cold_resistance = 90, build = 2 } },
  })
  t:step(2)
  world.emit("offered", { item = "shears", by = player, to = sheep })
end)

meets("pet", putting("animal"), putting("animal", { organism = { tame = true } }))
meets("sapling", putting("tree"), putting("tree", { organism = { tame = true } }))
meets("day", saying("set_day 2,set_hour 8"), saying("set_hour 10"))
meets("races", meeting(0), meeting(10))

meets("home", function(t, player)
  putting("campfire")(t, player)
  putting("chair")(t, player)
end, function(_, player)
  local x, y = math.floor(player.position.x), math.floor(player.position.y)
  for row = y, y + 3 do
    world.set_tile(x, row, "planks", "back")
  end
  world.set_tile(x, y + 3, "planks")
end)

local function buried(depth)
  return function(t)
    local y = world.surface(0) - depth
    world.set_tile(0, y - 1, "stone")
    world.set_tile(0, y, nil)
    world.set_tile(0, y + 1, nil)
    t:command("teleport 0 " .. y)
  end
end

meets("depths", buried(59), buried(60))

local function border(biome_is_desert)
  local left, right = life.borders(0)
  local on_left = (world.biome(left) == "desert") == biome_is_desert
  return on_left and left or right, on_left and -1 or 1
end

meets("abroad", function(t)
  local coast, seaward = border(false)
  say(t, "teleport " .. coast + seaward * 350)
  local middle, way = border(true)
  t:command("teleport " .. middle + way * 20)
end, function(t)
  local middle, way = border(true)
  t:command("teleport " .. middle + way * 300)
end)

local function living_from(first_day, last_day)
  return function()
    world.root.ecology = nil
    world.root.clock.minutes, world.root.run.started = last_day * 1440, first_day * 1440
  end
end

meets("winter", living_from(9, 12), living_from(8.5, 12))
meets("drought", living_from(16, 18), living_from(14, 18))

land("a goal that only time brings is not the next one", function(t)
  local met = {}
  for name, goal in pairs(defs.goal) do
    met[name] = goal.order <= defs.goal.sword.order and name ~= "day" and 1 or nil
  end
  world.root.goals.met, world.root.ecology = met, nil
  t:equal(goals.next(), defs.goal.ruin)
  t:command("set_day 10")
  t:equal(goals.next(), defs.goal.blizzard)
end)

meets("snow", saying("weather snow"), function(t)
  local x = 0
  while world.biome(x) ~= "snowy_mountain" do
    x = x + 50
  end
  t:command("teleport " .. x)
end)

meets("young", function(t, player)
  for _, wild in ipairs(world.query("errand")) do
    world.destroy(wild) -- or it might kill one of the pair
  end
  putting("animal", { organism = { tame = true, age = 0.1 } })(t, player)
end, function(t, player)
  for _ = 1, 2 do
    putting("animal", { organism = { tame = true, eager = true, age = 3 } })(t, player)
  end
  t:wait_until(function()
    return goals.day_met("young")
  end, 120)
end)

---Puts a child and its two parents in the field guide.
local function family(genes, wild_parent)
  return function()
    for _, entry in ipairs(world.query("sighting")) do
      world.destroy(entry)
    end
    local plain = { speed = 60, strength = 50, jump = 50, cold_resistance = 50 }
    plain.build, plain.arms = 2, 1
    local own = {}
    for name, value in pairs(plain) do
      own[name] = genes[name] or value
    end
    for _, one in ipairs({
      { id = -1, tame = true, genes = plain },
      { id = -2, tame = not wild_parent, genes = plain },
      { id = -3, tame = true, genes = own, parent = -1, mate = -2 },
    }) do
      one.species = "animal"
      world.spawn("sighting", 0, 0, { sighting = one })
    end
  end
end

meets("faster", family({ speed = 64 }), family({ speed = 65 }))
meets("racer", family({ speed = 100 }), family({ speed = 90, strength = 85 }))
meets("fleece", family({ cold_resistance = 90 }, true), family({ cold_resistance = 90 }))
meets("glider", family({ speed = 90, arms = 2 }), family({ speed = 90, arms = 3 }))

local function planting(tame)
  local genes = { fruit_size = 1, sweetness = 0.86 }
  return putting("bush", { organism = { tame = tame, genes = genes } })
end

meets("orchard", planting(false), planting(true))

meets("ride", function(t, player)
  putting("animal", { organism = { tame = true }, livestock = { saddled = true } })(t, player)
end, function(t, player)
  local mount = world.query("livestock")[1]
  mount.position = { x = player.position.x, y = player.position.y + 2 }
  player.position.y = player.position.y + 2
  t:press("up")
end)

land("every goal fits its list, and can be read there", function(t)
  say(t, "give log")
  t:press("goals")
  for _, stage in ipairs(goals.stages()) do
    t:click("Stage " .. stage.title)
    t:step()
    for _, name in ipairs(stage.goals) do
      t:point("Goal " .. name)
      t:step()
      t:ok(#defs.goal[name].title <= 23 and #defs.goal[name].doc <= 85, name)
    end
  end
  t:ok(ui.is_open("goals"))
end)

land("the map marks a death until the player is back, and the best run is kept", function(t, player)
  local run = world.root.run
  say(t, "set_day 3,teleport 40")
  local x, y = player.position.x, player.position.y
  player.health.value = 0
  t:step(2)
  say(t, "new_run")
  t:equal({ run.best, run.days }, { 2, 0 })
  t:near(run.grave.x, x, 1)
  t:press("map")
  t:step()
  t:press("map")
  say(t, ("teleport %f %f"):format(x, y))
  t:equal(run.grave.x, nil)
  player.health.value = 0
  t:step(2)
  say(t, "new_run")
  t:equal(run.best, 2)
end)
