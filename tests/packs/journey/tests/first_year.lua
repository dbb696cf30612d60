-- The goals of the first year, by input alone from a prepared start.

local Hands = require "hands"
local inventory = require "survival:inventory"

local LEGEND = {
  ["="] = { tile = "bedrock" },
  ["#"] = { tile = "stone" },
  ['"'] = { tile = "grass" },
  ["~"] = { liquid = "water" },
  ["@"] = { spawn = "player" },
  c = { tile = "coal" },
  i = { tile = "iron" },
  p = { tile = "planks" },
  s = { tile = "wet_soil" },
  w = { tile = "wheat_4" },
  B = { spawn = "bed" },
  C = { spawn = "chest" },
  F = { spawn = "campfire" },
  T = { spawn = "tree", organism = { age = 9, fruit = 3 } },
}

local function stage(name, day, land, items, run)
  scenario(name) {
    game = "survival",
    root = { goals = {}, clock = { minutes = day * 1440 }, ecology = { day = day } },
    legend = LEGEND,
    map = (".\n"):rep(8) .. land.map:gsub(" ", ""),
    back = land.back,
    run = function(t)
      local hands = Hands.new(t)
      world.root.run.started = 9 * 60
      for item, count in pairs(items) do
        inventory.add(hands.player, item, count)
      end
      t:step(2)
      run(t, hands)
    end,
  }
end

local WOOD = {
  map = [[
    ..................##########
    ..................##cciii###
    ...T.....T..@.....##cciii###
    """"""""""""""""""##########
    ============================
  ]],
  back = ("..................##########\n"):rep(5),
}

stage("first days", 1.36, WOOD, {}, function(t, hands)
  hands:walk_to(10.5)
  t:press("pick_up")
  for _, x in ipairs({ 9, 3 }) do
    local logs = hands:count("log")
    hands:walk_to(x + 1.5)
    t:aim(x + 0.5, 2.5)
    hands:hold_until("use_front", function()
      return world.count("falling_tree") > 0
    end, 8)
    t:wait(2)
    hands:walk_to(math.max(x - 4, 0.5))
    t:ok(hands:count("log") > logs)
  end
  hands:meets("log")
  hands:craft("planks", 2)
  hands:craft("stick", 3)
  hands:craft("wood_pick")
  t:press("slot_10")
  for x = 18, 24 do
    hands:walk_to(x - 1.5)
    hands:dig(x, 3)
    hands:dig(x, 2)
  end
  hands:walk_to(24)
  hands:craft("campfire")
  hands:put("campfire", "front", 22, 2)
  hands:craft("torch")
  hands:craft("baked_fruit")
  hands:craft("iron_bar", 3)
  hands:craft("iron_pick")
  t:wait_until(function()
    return world.root.run.days == 1
  end, 40)
  hands:finishes("First days")
end)

local FIELD = {
  map = [[
    ...........@......wwwwww.wwwwww....
    """"""""""""""""""ssssss~ssssss""""
    ===================================
  ]],
}

local SUPPLIES =
  { planks = 99, stick = 20, stone = 9, leaves = 8, wheat_seeds = 1, fruit = 1, berries = 1 }

stage("a home and a farm", 1.87, FIELD, SUPPLIES, function(t, hands)
  for name in ("hammer hoe campfire chair chest bed"):gmatch("%S+") do
    hands:craft(name)
  end
  hands:put("planks", "back", 8, 2, 14, 5)
  hands:put("planks", "front", 8, 5, 14, 5)
  hands:put("campfire", "front", 14, 2)
  hands:put("chair", "front", 13, 2)
  hands:put("chest", "front", 12, 2)
  hands:put("bed", "front", 8, 2)
  hands:meets("home", "chest", "hoe")

  hands:walk_to(13)
  hands:put("hoe", "front", 17, 1)
  hands:put("wheat_seeds", "front", 17, 2)
  t:equal(world.tile(17, 2), "wheat_1")
  hands:walk_to(6)
  hands:put("fruit", "front", 2, 1)
  hands:walk_to(10)
  hands:use(world.find("bed")[1])
  t:wait_until(function()
    return world.root.goals.met.sleep
  end, 30)
  t:wait(2)

  for x = 18, 30, 2 do
    hands:walk_to(x)
    t:press("pick_up")
  end
  hands:walk_to(15)
  hands:craft("bread")
  hands:meets("harvest", "bread", "sapling")
end)

stage("a home and a farm: a pet", 1.5, FIELD, { berries = 1 }, function(_, hands)
  local organism = { age = 3, hostile = false, genes = { boldness = 0.6 } }
  local animal = world.spawn("animal", 14, 2, { organism = organism })
  hands:take("berries")
  hands:use(animal)
  hands:meets("pet")
end)

local HUT = {
  map = [[
    ..ppppppppp.........
    ....................
    ....................
    ...B..C.F.....@.....
    """"""""""""""""""""
    ====================
  ]],
  back = ("..ppppppppp.........\n"):rep(6),
}

local AUTUMN_GOODS = { leaves = 16, copper_bar = 1, iron_bar = 2, stick = 1, wheat = 27 }

stage("the first winter: its eve", 8.3, HUT, AUTUMN_GOODS, function(t, hands)
  hands:walk_to(7.5)
  hands:craft("winter_clothes")
  hands:craft("sword")
  hands:craft("bread", 9)
  hands:meets("warm_clothes", "sword", "week")
  t:equal(world.root.goals.met.stores, nil)
  hands:use(world.find("chest")[1])
  t:step()
  t:click("Slot " .. hands:slot_of("bread"))
  t:step()
  t:click("Slot -1")
  t:step()
  t:press("menu_back")
  hands:meets("stores")
end)

stage("the first winter: a blizzard", 9.2, HUT, { winter_clothes = 1 }, function(t, hands)
  while world.root.weather.blizzard < 1 do
    world.root.clock.minutes = world.root.clock.minutes + 30
    t:step(10)
    hands.player.health.value = 100
  end
  hands:wear("winter_clothes")
  t:wait(1)
  t:equal({ world.root.weather.blizzard, world.root.goals.met.blizzard }, { 1 })
  hands:walk_to(7)
  hands:meets("blizzard")
end)

stage("the first winter: its end", 11.665, HUT, { winter_clothes = 1 }, function(t, hands)
  hands:wear("winter_clothes")
  t:wait(1)
  t:equal(world.root.goals.met.winter, nil)
  t:wait_until(function()
    return world.root.scenery.look == "spring"
  end, 30)
  hands:meets("winter")
end)
