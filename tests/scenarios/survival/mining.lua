local inventory = require "survival:inventory"

local SOIL = ("d"):rep(21) .. "\n"
local FLAT = ("."):rep(21) .. "\n..........@..........\n" .. SOIL:rep(8) .. ("="):rep(21)
local BURIED = SOIL:rep(8)
  .. "dddddddddd.dddddddddd\ndddddddddd@dddddddddd\n"
  .. SOIL:rep(2)
  .. ("="):rep(21)

local function pit(name, map, run)
  scenario(name)({
    game = "survival",
    legend = { ["="] = { tile = "bedrock" }, d = { tile = "dirt" }, ["@"] = { spawn = "player" } },
    map = map,
    back = (("="):rep(21) .. "\n"):rep(9),
    run = function(t)
      t:command("give iron_pick")
      t:step()
      run(t, world.find("player")[1])
    end,
  })
end

---Holds the button and walks, with the pointer kept that far off, until it has gone 4 columns.
local function tunnel(t, player, across, up)
  local side, from = across > 0 and "right" or "left", math.floor(player.position.x)
  t:down("use_front")
  t:down(side)
  t:wait_until(function()
    t:aim(player.position.x + across, player.position.y + 1 + up)
    return player.body.on_ground
      and math.abs(math.floor(player.position.x + (across > 0 and 0.01 or 0.69)) - from) >= 4
  end, 5)
  t:up("use_front")
  t:up(side)
  t:wait(0.4)
end

for side, way in pairs({ right = 1, left = -1 }) do
  pit("walking with the pointer low digs stairs to the " .. side, FLAT, function(t, player)
    tunnel(t, player, 8 * way, -6)
    t:near(player.position.y, 5, 1e-6)
    t:equal(inventory.count(player, "dirt"), 1 + 2 + 3 + 3)
    t:hold(way > 0 and "left" or "right", 1.2)
    t:near(player.position.y, 9, 1e-6, "they can be walked up")
  end)

  pit("walking into a wall digs a tunnel to the " .. side, BURIED, function(t, player)
    tunnel(t, player, 8 * way, 0)
    t:near(player.position.y, 3, 1e-6)
    t:equal(inventory.count(player, "dirt"), 8)
  end)

  pit("walking with the pointer high digs stairs up to the " .. side, BURIED, function(t, player)
    tunnel(t, player, 8 * way, 6)
    t:near(player.position.y, 7, 1e-6)
  end)
end

pit("one who stands still digs only what is pointed at", BURIED, function(t, player)
  t:aim(11.5, 3.5)
  t:hold("use_front", 1)
  t:equal(inventory.count(player, "dirt"), 1)
end)

pit("digging under one's feet leads down, even from the block's edge", FLAT, function(t, player)
  player.position.x = 10.55
  t:aim(10.5, 8.5)
  t:hold("use_front", 0.8)
  t:near(player.position.y, 8, 1e-6)
end)

pit("a near miss fells a tree, but not where a block could be put", FLAT, function(t, player)
  local function tree()
    local wood = { hardness = 0.3, drops = { log = 1 } }
    return world.spawn(
      "view",
      13,
      9,
      { camera = false, size = { w = 1, h = 2 }, harvestable = wood }
    )
  end
  tree()
  t:aim(12.6, 9.5)
  t:hold("use_front", 0.5)
  t:equal(inventory.count(player, "log"), 1)
  local second = tree()
  t:press("slot_2")
  t:hold("use_front", 0.5)
  t:equal({ world.alive(second), world.tile(12, 9) }, { true, "log" })
end)

pit("a new pick goes into the tool slot, unless a better is there", FLAT, function(t, player)
  for line in ("give planks 9,give stick 9,give iron_bar 3"):gmatch("[^,]+") do
    t:command(line)
  end
  local worn = {}
  for i, name in ipairs({ "hammer", "wood_pick", "iron_pick", "wood_pick" }) do
    t:command("craft " .. name)
    worn[i] = inventory.at(player, inventory.tool_slot(player)) or "nothing"
  end
  t:equal(worn, { "nothing", "wood_pick", "iron_pick", "iron_pick" })
  t:equal(inventory.count(player, "wood_pick"), 2)
end)

scenario "under the ground one can see to dig, and better with a torch" {
  seed = 1,
  run = function(t)
    local y, view = world.surface(0) - 30, world.find("view")[1]
    for x = -1, 6 do
      for row = y - 1, y + 2 do
        world.set_tile(x, row, (row < y or row > y + 1) and "stone" or nil)
      end
    end
    t:ok(view.camera.offset_y > 2, "in the open the view favours the sky")
    t:command("teleport 0 " .. y)
    t:step(2)
    local bare = t:light(3.5, y + 0.5)
    t:ok(bare > 0.3, "with nothing in hand")
    t:equal(view.camera.offset_y, 0)
    t:command("give torch")
    t:step(2)
    t:ok(t:light(3.5, y + 0.5) > bare + 0.15)
  end,
}
