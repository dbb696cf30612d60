local inventory = require "survival:inventory"

local function orchard(name, run)
  scenario(name)({
    legend = {
      ["="] = { tile = "bedrock" },
      T = { spawn = "quince_tree" },
      g = { spawn = "goat" },
      ["@"] = { spawn = "player" },
    },
    map = ".....\nT.@.g\n=====",
    run = function(t)
      run(t, world.find("player")[1])
    end,
  })
end

orchard("an item in a slot follows its rename", function(t, player)
  player.inventory.slots = { { item = "golden_apple", count = 3 } }
  t:wait(1)
  t:equal({ inventory.at(player, 1) }, { "quince", 3 })
end)

orchard("a mod hears of what the player does", function(t, player)
  local function heard(text)
    t:equal(world.root.heard.text, text)
  end
  t:aim(0.5, 1.5)
  t:hold("use_front", 0.2)
  heard("by=player harvested what=quince_tree")
  t:aim(4.5, 1.5)
  t:press("use_item")
  heard("by=player item=quince offered to=goat")
  t:press("use_front")
  heard("amount=8.0 by=player hurt who=goat")
  t:command("give log")
  t:command("craft planks")
  heard("by=player crafted recipe=planks")
  player.health = { value = 0, cause = "Butted" }
  t:step()
  heard("cause=Butted days=0 run_ended who=player")
  t:command("new_run")
  heard("run_began who=player")
end)
