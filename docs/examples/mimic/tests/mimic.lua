local inventory = require "survival:inventory"

---A scenario in which the player has put down a mimic.
local function with_mimic(name, run)
  scenario(name)({
    legend = { ["="] = { tile = "bedrock" }, ["@"] = { spawn = "player" } },
    map = [[
      ........................
      ........................
      ........................
      .@...........===========
      ========================
    ]],
    run = function(t)
      t:command("give mimic")
      t:aim(3.5, 1.5)
      t:press("use_front")
      t:step(5)
      run(t, world.find("mimic")[1], world.find("player")[1])
    end,
  })
end

with_mimic("it follows the player up a step, and then rests", function(t, mimic, player)
  t:hold("right", 2.5)
  t:wait(2)
  t:near(mimic.position.x, player.position.x, 3)
  t:equal({ mimic.position.y, mimic.velocity.x }, { 2, 0 })
end)

with_mimic("it swallows what lies about, and gives it up when opened", function(t, mimic, player)
  inventory.drop("diamond", 3, 8, 1)
  t:wait(4)
  t:equal({ inventory.count(mimic, "diamond"), world.count("dropped_item") }, { 3, 0 })
  t:aim(mimic.position.x + 0.4, 1.4)
  t:press("use_item")
  t:down("menu_across")
  t:step()
  t:click("Slot -1")
  t:step()
  t:equal(inventory.count(player, "diamond"), 3)
end)

with_mimic("it leaves what it has no room for, and other mimics", function(t, mimic)
  inventory.drop("mimic", 1, 3.2, 1)
  t:step(5)
  inventory.add(mimic, "stone", 10 * 99 - 4)
  local heap = inventory.drop("stone", 10, 6, 1)
  t:wait(3)
  t:equal({ inventory.count(mimic, "mimic"), heap.pickup.count }, { 0, 6 })
end)

with_mimic("a click takes it back, and it spills", function(t, mimic, player)
  inventory.add(mimic, "stone", 5)
  t:press("use_front")
  t:equal(inventory.count(player, "mimic"), 1)
  t:equal(world.find("dropped_item")[1].pickup.count, 5)
end)
