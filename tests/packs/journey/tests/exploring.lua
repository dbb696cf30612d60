-- The goals of the caves, the sea and the depths, by input alone from a prepared start.

local prepared = require "prepared"

local function stage(name, ...)
  scenario(name)(prepared.start(...))
end

local function dig_down(hands, x, to)
  while hands.player.position.y > to do
    hands:dig(x, math.floor(hands.player.position.y) - 1)
    hands.t:wait(0.25)
  end
end

local MINER = { iron_bar = 6, copper_bar = 2, gold_bar = 1, stick = 2, iron_pick = 1, diamond = 1 }

stage("caves and ruins: down to the glow caves", 1, MINER, function(t, hands)
  local bottom = math.min(world.surface(0) - 60, 100)
  local top = math.max(bottom + 8, 110)
  prepared.shaft(
    0,
    bottom - 2,
    top + 3,
    { [top - 2] = "diamond", [top - 3] = "diamond", [top - 5] = "fossil" }
  )
  world.set_tile(0, top, nil)
  world.set_tile(0, top + 1, nil)
  prepared.go(t, 0, top)

  hands:craft("armour")
  hands:take("iron_pick")
  dig_down(hands, 0, bottom)
  hands:craft("diamond_pick")
  hands:meets("armour", "glow_caves", "depths", "fossil", "diamond_pick")
end)

stage("caves and ruins: a fifth sort of ruin", 1, {}, function(t, hands)
  world.root.ecology = nil
  local site = prepared.site("standing_stones")
  prepared.go(t, site.x - 45)
  t:wait(0.4)
  world.root.goals.met = {}
  world.root.discoveries = { found = { geode = 1, old_mine = 1, old_forge = 1, shipwreck = 1 } }
  t:wait(0.6)
  t:equal(world.root.goals.met.ruins, nil)

  hands:walk_to(site.x - 5)
  hands:meets("ruin", "ruins")
end)

local function fish(t, hands, way)
  local player = hands.player
  hands:take("fishing_rod")
  for _ = 1, 6 do
    hands:press_at("use_front", player.position.x + way * 4, player.position.y)
    for _ = 1, 30 * 60 do
      local float = world.find("float")[1]
      t:step(float and float.float.state ~= "biting" and 1 or 0)
    end
    hands:press_at("use_front", player.position.x + way * 4, player.position.y)
    if hands:count("fish") > 0 then
      return
    end
  end
end

stage(
  "the sea: by boat to an island",
  1,
  { planks = 30, stick = 12, leaves = 12 },
  function(t, hands)
    local border, way = prepared.border(false)
    local shore, player = border - way * 600, hands.player
    while world.biome(shore) ~= "sea" or world.surface(shore) > 123 do
      shore = shore + way
    end
    local beach = shore
    while world.surface(beach) < 126 do
      beach = beach - way
    end
    prepared.go(t, beach - way * 20)

    hands:craft("boat")
    hands:craft("fishing_rod")
    hands:walk_to(shore)
    hands:take("boat")
    hands:press_at("use_front", player.position.x + way, 125.5)
    t:press("up")
    t:ok(player.sailor)
    hands:meets("shore", "sail")
    local key = way > 0 and "right" or "left"
    t:hold(key, 3)
    t:wait(2)
    fish(t, hands, way)
    hands:meets("fishing")
    t:equal(world.root.goals.met.island, nil)
    hands:hold_until(key, function()
      return player.sailor.boat.body["on_" .. key]
    end, 40)
    t:hold("jump", 0.3)
    hands:walk_to(player.position.x + way * 20)
    hands:meets("island")
  end
)

stage("the sea: a dive to a temple", 1, { glowstone = 4, copper_bar = 5 }, function(t, hands)
  world.root.ecology = nil
  local site = prepared.site("sunken_temple")
  prepared.go(t, site.x - 45)

  hands:craft("diving_helm")
  hands:wear("diving_helm")
  t:wait(8)
  hands:hold_until("right", function()
    return world.root.goals.met.temple
  end, 20)
  hands:meets("diving_helm", "temple")
end)

local DELVER = {
  diamond_pick = 1,
  winter_clothes = 1,
  summer_clothes = 1,
  campfire = 1,
  gold_bar = 1,
  stick = 1,
  crystal = 8,
  obsidian = 6,
  ember_bar = 12,
}

stage("the depths", 1, DELVER, function(t, hands)
  world.root.ecology = nil
  local finds = { [29] = "emberite", [28] = "emberite", [27] = "obsidian" }
  for y = 56, 58 do
    finds[y] = "crystal"
  end
  prepared.shaft(0, 22, 78, finds)
  world.set_tile(0, 75, nil)
  world.set_tile(0, 76, nil)
  prepared.go(t, 0, 75)

  hands:wear("winter_clothes")
  hands:take("diamond_pick")
  dig_down(hands, 0, 45)
  t:ok(hands.player.comfort.felt < 0, "no shelter softens the cold")
  hands:craft("crystal_sword")
  dig_down(hands, 0, 33)
  hands:wear("summer_clothes")
  hands:take("diamond_pick")
  dig_down(hands, 0, 25)
  t:wait(8)
  t:ok(hands.player.comfort.felt > 50, "nor the heat")
  hands:put("campfire", "front", 0, 25)
  hands:craft("ember_bar")
  hands:meets("ember_bar")
  hands:craft("ember_sword")
  hands:craft("ember_armour")
  hands:finishes("The depths")
end)

stage("far and wide: out of the great desert", 1, { summer_clothes = 1 }, function(t, hands)
  world.root.ecology = nil
  local x, way = prepared.border(true)
  local from = x
  while world.biome(x) == "desert" and math.abs(x - from) < 300 do
    x = x + way
  end
  prepared.go(t, x - way * 25)

  hands:wear("summer_clothes")
  t:wait(0.6)
  t:equal(world.root.goals.met.abroad, nil)
  hands:walk_to(x + way * 3)
  hands:meets("abroad")
end)
