-- What tells the player where to go, and what the ruins must not be taken for.

local goals = require "survival:goals"
local headline = require "survival:headline"
local hints = require "survival:hud_hints"
local inventory = require "survival:inventory"
local news = require "survival:news"

local function land(name, run)
  scenario("guidance: " .. name)({
    seed = 1,
    run = function(t)
      t:step()
      run(t, world.find("player")[1])
    end,
  })
end

local function find_cabin()
  for _, site in ipairs(world.structures(-300, 300)) do
    if site.name == "abandoned_cabin" then
      return site
    end
  end
end

local function go_underground(t, y)
  world.set_tile(0, y - 1, "bedrock")
  world.set_tile(0, y, nil)
  world.set_tile(0, y + 1, nil)
  t:command("teleport 0 " .. y)
end

land("a hint about trees is not shown underground, nor after one was felled", function(t)
  world.root.hints.step = 2
  t:ok(hints.text():find("fell"))
  go_underground(t, 90)
  t:equal(hints.text(), nil)
  world.root.goals.met = { log = 1 }
  t:step()
  t:equal(world.root.hints.step, 3)
end)

land("the last hint gives the way to the cabin", function(t)
  world.root.hints.step = #hints.LIST
  t:step()
  t:ok(hints.text():find(find_cabin().x > 0 and "east" or "west"))
end)

land("news waits while a deep layer is named, and a hint waits for the news", function(t)
  go_underground(t, 90)
  t:wait(0.6)
  news.tell({ title = "News", icon = "star.png", color = "#ffffff" })
  local shown = world.root.hints.shown
  t:wait(1)
  t:equal({ headline.current(), world.root.news.shown }, { "arrival", 0 })
  t:wait(headline.ARRIVAL_SECONDS)
  t:equal({ headline.current(), world.root.hints.shown }, { "news", shown })
end)

land("a goal gives a rough way, and an exact one once it has been read of", function(t, player)
  for name, goal in pairs(defs.goal) do
    local way = goal.where and goal.where(player)
    t:ok(not goal.where or way and #way <= 26 and not way:find("%d"), name)
  end
  local sea, desert = defs.goal.shore.where(player), defs.goal.abroad.where(player)
  t:ok(sea:match("%a+$") ~= desert:match("%a+$"), "they lie opposite ways")
  local letter = world.spawn("cabin_letter", player.position.x, player.position.y)
  world.emit("offered", { by = player, to = letter })
  t:step()
  t:ok(defs.goal.land_beast.where(player):find("^%d+ [ew]"))
end)

land("every letter and carving leads to a structure that exists", function(t)
  for name, plan in pairs(defs.assemblage) do
    local leads_to = plan.inscription and plan.inscription.leads_to or ""
    t:ok(leads_to == "" or defs.structure[leads_to], name)
  end
end)

land("a ruin's fire, chair and chest meet no goal, but the player's own do", function(t, player)
  local cabin = find_cabin()
  t:command(("teleport %d %d"):format(cabin.x, cabin.y))
  t:step(2)
  local fixtures = world.query("fixture", "inventory")
  t:ok(fixtures[1])
  for _, e in ipairs(fixtures) do
    inventory.add(e, "bread", 10)
  end
  t:wait(0.6)
  t:equal({ goals.count() }, { 1, #goals.all() }, "only the ruin is found")
  for _, item in ipairs({ "campfire", "chest" }) do
    player.inventory.slots = {}
    inventory.add(player, item, 1)
    inventory.add(player, "hammer", 1)
    for x = -4, 4 do
      local taken = world.overlapping(cabin.x + x, cabin.y, 2, 1, "fixture")[1]
      if inventory.count(player, item) > 0 and not taken then
        t:aim(cabin.x + x + 0.5, cabin.y + 0.5)
        t:hold("use_front", 0.05)
        t:wait(0.3)
      end
    end
  end
  inventory.add(world.query("placed", "inventory")[1], "bread", 9)
  t:wait(0.6)
  t:ok(goals.day_met("fire") and goals.day_met("chest") and goals.day_met("stores"))
end)

land("a wild animal on a ruin's roof comes down, unless it is seen", function(t)
  local cabin = find_cabin()
  t:command(("teleport %d %d"):format(cabin.x, cabin.y))
  t:step(2)
  local animal = world.spawn("animal", cabin.x, world.skyline(cabin.x))
  local function height_after_waiting()
    for _ = 1, 31 do
      if animal.errand then
        animal.errand.stunned = 1
      end
      t:step()
    end
    return animal.position.y - world.surface(animal.position.x)
  end
  t:ok(height_after_waiting() > 5)
  t:command("teleport " .. cabin.x + 28)
  t:near(height_after_waiting(), 0, 2)
end)

land("a hostile animal that has wandered to the start is calmed on the first day", function(t)
  local function stays_hostile()
    for _, e in ipairs(world.query("errand", "organism")) do
      local one = e.organism
      if math.abs(e.position.x) < 60 and one.species == "animal" and one.parent ~= 0 then
        one.hostile = true
        t:step(31)
        return e.organism.hostile
      end
    end
  end
  t:equal(stays_hostile(), false)
  t:command("set_day 2")
  t:step(5)
  t:equal(stays_hostile(), true)
end)
