local health = require "survival:health"
local inventory = require "survival:inventory"

local function room(name, run)
  scenario(name)({
    legend = {
      ["="] = { tile = "bedrock" },
      ["@"] = { spawn = "player" },
      L = { spawn = "larder" },
    },
    map = ("....................\n"):rep(3) .. "..@..L..............\n====================",
    run = function(t)
      t:aim(5.5, 1.5)
      run(t, world.find("player")[1], world.find("larder")[1])
    end,
  })
end

local function open(t)
  t:press("use_item")
  t:step(1)
  t:ok(ui.is_open("container"))
end

room("a modal screen keeps actions from the game, which goes on", function(t, player)
  local x, tick = player.position.x, world.tick()
  ui.open("modal")
  t:down("right")
  t:press("inventory")
  t:step(9)
  t:equal({ player.position.x, world.tick() - tick, ui.is_open("inventory") }, { x, 10, false })
  ui.close("modal")
  ui.open("live")
  t:step(10)
  t:ok(player.position.x > x)
end)

room("nothing gets into a slot that refuses it, by any way but put", function(t, player, larder)
  t:equal({ inventory.add(larder, "stone", 5), inventory.add(larder, "meat", 31) }, { 5, 0 })
  t:equal(inventory.at(larder, 1), nil)
  t:command("give stone 5")
  open(t)
  local tries = { "shift_stack 1", "move_stack 1 -1", "move_stack 1 -2", "move_stack -2 1" }
  for _, line in ipairs(tries) do
    t:command(line)
    t:equal({ inventory.count(larder, "stone"), inventory.count(player, "stone") }, { 0, 5 }, line)
  end
  t:ok(inventory.put(larder, 1, "stone", 98))
  t:equal({ inventory.room(larder, 1, "stone"), inventory.room(larder, 1, "dirt") }, { 1, 0 })
  t:ok(not inventory.put(larder, 1, "stone", 2) and not inventory.put(larder, 4, "stone"))
  t:equal(inventory.count(larder, "stone"), 98)
end)

room("a stack on the pointer goes back to a slot that takes nothing", function(t, player, larder)
  inventory.put(larder, 1, "stone", 4)
  open(t)
  for _, slot in ipairs({ -1, -1, 1 }) do
    t:click("Slot " .. slot)
    t:step(1)
  end
  t:equal({ inventory.count(larder, "stone"), inventory.count(player, "stone") }, { 4, 0 })
end)

for how, close in pairs({
  ["on Escape"] = function(t)
    t:press("menu_back")
  end,
  ["on the key that opened it"] = function(t)
    t:press("use_item")
  end,
  ["on the inventory's key"] = function(t)
    t:press("inventory")
  end,
  ["on a blow"] = function(_, player)
    health.hurt(player, 1, "Test")
  end,
  ["on death"] = function(_, player)
    health.drain(player, 1000, "Test")
  end,
  ["out of reach"] = function(_, player)
    player.position.x = 18
  end,
  ["when it is destroyed"] = function(_, _, larder)
    world.destroy(larder)
  end,
}) do
  room("a container closes " .. how, function(t, player, larder)
    open(t)
    t:equal(inventory.opener(larder), player)
    close(t, player, larder)
    t:step(3)
    t:ok(not (ui.is_open("container") or ui.is_open("inventory") or player.inventory.opened))
  end)
end

room("an inventory that is destroyed spills", function(t, _, larder)
  inventory.add(larder, "meat", 31)
  world.destroy(larder)
  local piles = world.query("pickup")
  t:equal({ #piles, piles[1].pickup.count + piles[2].pickup.count }, { 2, 31 })
end)

room("on_release is told how long the button was held, even out of reach", function(t, player)
  t:command("give sling")
  t:aim(19, 3)
  t:hold("use_front", 0.5)
  t:equal(player.thrown.times, 0)
  t:step(5)
  t:equal(player.thrown.times, 1)
  t:near(player.thrown.seconds, 0.5, 0.001)
end)

room("an item that is put away is not released", function(t, player)
  t:command("give sling")
  t:down("use_front")
  t:step(5)
  t:press("slot_2")
  t:press("slot_1")
  t:up("use_front")
  t:step(2)
  t:equal({ player.thrown.times, player.worker.charging }, { 0 })
end)
