local inventory = require "survival:inventory"

---A scenario in which the player has put up a chest, and points at it.
local function with_chest(name, run)
  scenario(name)({
    legend = {
      ["="] = { tile = "bedrock" },
      ["#"] = { tile = "dirt" },
      ["@"] = { spawn = "player" },
    },
    map = [[
      ........
      .@......
      =====#==
      ========
    ]],
    run = function(t)
      local player = world.find("player")[1]
      inventory.add(player, "planks", 8)
      t:command("craft chest")
      t:aim(5.5, 2.5)
      t:press("use_front")
      t:step(1)
      run(t, world.find("chest")[1], player)
    end,
  })
end

local function on_ground(item)
  local count = 0
  for _, e in ipairs(world.query("pickup")) do
    count = count + (e.pickup.item == item and e.pickup.count or 0)
  end
  return count
end

with_chest("logs go into a chest, and come out after a save", function(t, chest, player)
  inventory.add(player, "log", 30)
  t:press("use_item")
  t:down("menu_across")
  t:step(1)
  t:click("Slot 1")
  t:step(1)
  t:equal({ inventory.count(chest, "log"), inventory.count(player, "log") }, { 30, 0 })
  t:reload()
  t:step(1)
  t:click("Slot -1")
  t:step(1)
  t:equal({ inventory.count(chest, "log"), inventory.count(player, "log") }, { 0, 30 })
end)

with_chest("the lid is up while it is open", function(t, chest)
  t:press("use_item")
  t:ok(chest.lid.up)
  t:press("menu_back")
  t:step(1)
  t:ok(not chest.lid.up)
  t:equal({ table.unpack(t:sounds(), #t:sounds() - 1) }, { "lid_up", "lid_down" })
end)

with_chest("what a full chest cannot take stays with the player", function(t, chest, player)
  inventory.add(chest, "stone", 20 * 99 - 4)
  inventory.add(player, "stone", 10)
  t:press("use_item")
  t:command("shift_stack 1")
  t:equal({ inventory.count(chest, "stone"), inventory.count(player, "stone") }, { 20 * 99, 6 })
end)

with_chest("a chest that is taken back spills", function(t, chest, player)
  inventory.add(chest, "stone", 150)
  t:press("use_front")
  t:equal({ world.count("chest"), inventory.count(player, "chest") }, { 0, 1 })
  t:equal(on_ground("stone"), 150)
end)

with_chest("so does one that loses its floor while it is open", function(t, chest)
  inventory.add(chest, "stone", 150)
  t:press("use_item")
  world.set_tile(5, 1, nil)
  t:wait(1)
  t:equal({ world.count("chest"), on_ground("chest"), on_ground("stone") }, { 0, 1, 150 })
  t:ok(not ui.is_open("container"))
end)

scenario "a chest keeps its things through a long journey" {
  seed = 1,
  run = function(t)
    local player = world.find("player")[1]
    local x, y = player.position.x, player.position.y
    local chest = world.spawn("chest", x, y)
    inventory.add(chest, "diamond", 7)
    t:aim(x + 0.5, y + 0.5)
    t:press("use_item")
    t:ok(chest.lid.up)
    t:command("teleport 900")
    t:step(2)
    t:ok(not world.alive(chest))
    t:reload()
    t:command("teleport " .. x)
    t:step(2)
    t:equal({ inventory.count(chest, "diamond"), on_ground("diamond") }, { 7, 0 })
    t:ok(not chest.lid.up and not ui.is_open("container"))
  end,
}
