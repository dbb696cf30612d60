local inventory = require "survival:inventory"

---A scenario in which the player has these items, and has opened the inventory.
local function crafting(name, items, run)
  scenario(name)({
    legend = { ["="] = { tile = "bedrock" }, ["@"] = { spawn = "player" } },
    map = "...\n.@.\n===",
    run = function(t)
      local player = world.find("player")[1]
      for item, count in pairs(items) do
        inventory.add(player, item, count)
      end
      t:press("inventory")
      t:step()
      run(t, player)
    end,
  })
end

local function craft(t, name)
  t:point("Craft " .. name)
  t:step()
  t:click("Craft " .. name)
  t:step()
end

local function is_unlisted(t, name)
  t:fails(function()
    t:click("Craft " .. name)
  end)
end

crafting("a thing has one row, which uses any recipe that can be made", {
  planks = 1,
  branch = 1,
}, function(t, player)
  is_unlisted(t, "twigs")
  craft(t, "stick")
  craft(t, "stick")
  t:equal({ inventory.count(player, "stick"), inventory.count(player, "branch") }, { 8, 0 })
end)

crafting("a Shift-click on a recipe crafts up to ten times", { log = 13 }, function(t, player)
  t:down("menu_across")
  craft(t, "planks")
  t:equal(inventory.count(player, "planks"), 40)
  craft(t, "planks")
  t:equal(inventory.count(player, "planks"), 52)
end)

crafting("a tab lists one sort of recipe, until the screen closes", { log = 1 }, function(t)
  for tab, name in pairs({
    ["Food"] = "cooked_meat",
    ["Weapons and clothes"] = "bow",
    ["Home and building"] = "door",
    ["Tools"] = "hoe",
    ["Materials"] = "iron_bar",
  }) do
    t:click(tab)
    t:step()
    t:point("Craft " .. name)
    is_unlisted(t, tab == "Food" and "door" or "bread")
  end
  for _ = 1, 2 do
    t:press("inventory")
    t:step()
  end
  t:point("Craft planks")
  t:point("Craft wood_pick")
end)

scenario "the Trends axis tells the start from now, even on the first day" {
  map = ".",
  run = function(t)
    local labels = require("survival:guide_charts").axis_labels
    t:equal({ labels(9 / 24, 0.6) }, { "Day 1 9:00", "Now" })
    t:equal({ labels(9 / 24, 6.5) }, { "Day 1", "Day 7" })
  end,
}
