-- The great beasts and the ending, by input alone from a prepared start.

local duel = require "duel"
local prepared = require "prepared"

local function stage(name, ...)
  scenario(name)(prepared.start(...))
end

local function never()
  return false
end

local function nearest(component, player)
  local x, y = player.position.x, player.position.y
  return world.overlapping(x - 7, y - 7, 14, 14, component)[1]
end

---Crafts an offering, lays it on the altar that is near, and takes up a weapon.
local function call(t, hands, offering, weapon)
  hands:craft(offering)
  hands:take(offering)
  for _ = 1, 10 do -- an animal may be in the way
    if world.count("great_beast") == 0 then
      t:wait(0.3)
      hands:use(nearest("altar", hands.player))
    end
  end
  t:equal({ world.count("great_beast"), hands:count(offering) }, { 1, 0 })
  hands:take(weapon)
end

local function go_to_altar(t, structure)
  local site = prepared.site(structure)
  prepared.go(t, site.x - 2, site.y + 2)
  t:command("give pie 4")
end

local HUNTER = { sword = 1, armour = 1, cooked_meat = 3, berries = 6, gold_bar = 1 }

stage("the great beasts: the land's, with a save in the middle", 1, HUNTER, function(t, hands)
  go_to_altar(t, "standing_stones")
  hands:wear("armour")
  call(t, hands, "wild_offering", "sword")
  duel(hands, function()
    return world.query("beast")[1].beast.phase == 2 and world.query("menace")[1] ~= nil
  end)
  t:reload()
  duel(hands, never)
  hands:meets("land_beast")
  t:equal({ hands:count("land_heart"), hands:count("beast_mantle") }, { 1, 1 })
end)

local DIVER = { crystal_sword = 1, diving_helm = 1, fish = 4, glowstone = 2, crystal = 1 }

stage("the great beasts: the sea's", 1, DIVER, function(t, hands)
  go_to_altar(t, "sunken_temple")
  hands:wear("diving_helm")
  t:hold("jump", 0.2)
  call(t, hands, "tide_offering", "crystal_sword")
  duel(hands, never)
  hands:meets("sea_beast")
  t:equal({ hands:count("sea_heart"), hands:count("tide_pearl") }, { 1, 1 })
end)

local SMITH = { ember_sword = 1, ember_armour = 1, ember_bar = 1, crystal = 2, cooked_meat = 2 }

stage("the great beasts: the deep's", 1, SMITH, function(t, hands)
  go_to_altar(t, "heart_shrine")
  hands:wear("ember_armour")
  call(t, hands, "ember_offering", "ember_sword")
  duel(hands, never)
  hands:meets("deep_beast")
  t:equal({ hands:count("deep_heart"), hands:count("deep_fang") }, { 1, 1 })
end)

stage("the ending", 1, { land_heart = 1, sea_heart = 1, deep_heart = 1 }, function(t, hands)
  local site = prepared.site("waystone")
  prepared.go(t, site.x - 30)

  hands:walk_to(site.x - 2)
  hands:use(nearest("wildmark", hands.player))
  hands:meets("waystone", "heart")
  t:wait_until(function()
    return ui.is_open("ending")
  end, 6)
  for _ = 1, 3 do
    t:click("Next")
    t:step()
  end
  t:click("Play on")
  hands:meets("ending")
  hands:walk_to(site.x - 8)
end)

local HERO = { deep_fang = 1, beast_mantle = 1, cooked_meat = 3, berries = 6, gold_bar = 1 }

stage("the ending: an elder beast afterwards", 1, HERO, function(t, hands)
  world.root.saga.ended = 1
  go_to_altar(t, "standing_stones")

  hands:wear("beast_mantle")
  call(t, hands, "wild_offering", "deep_fang")
  duel(hands, never)
  hands:meets("elder")
  hands:take("land_heart")
  hands:press_at("use_item", hands.player.position.x, hands.player.position.y + 5)
  t:equal(hands.player.health.most, 120)
end)
