local inventory = require "survival:inventory"

-- After the logs, the player acts only by actions, the pointer, and the commands that panels send.
scenario "from a few logs to an iron pick, a shelter and the next morning" {
  game = "survival",
  root = { clock = { minutes = 20 * 60 }, weather = { climate = 5 } }, -- a night that needs shelter
  legend = {
    ["="] = { tile = "bedrock" },
    ["#"] = { tile = "stone" },
    d = { tile = "dirt" },
    c = { tile = "coal" },
    i = { tile = "iron" },
    b = { spawn = "bush", organism = { age = 3, fruit = 3 } },
    ["@"] = { spawn = "player" },
  },
  map = [[
    ........................
    ........................
    ........................
    ........................
    ................########
    ................##cciii#
    bb.......@......##cciii#
    dddddddddddddddd########
    ========================
  ]],
  back = [[
    ................########
    ................########
    ................########
    dddddddddddddddd########
    ========================
  ]],
  run = function(t)
    local player = world.find("player")[1]
    inventory.add(player, "log", 12)

    local function craft(name, times)
      for _ = 1, times or 1 do
        t:ok(inventory.can_craft(player, name), name .. " can be made")
        t:command("craft " .. name)
      end
    end

    local function take(item)
      for slot = 1, 40 do
        if inventory.at(player, slot) == item then
          t:command(("move_stack %d 10"):format(slot))
          return t:press("slot_10")
        end
      end
      error("there is no " .. item)
    end

    local function walk_to(x)
      local way = x > player.position.x and 1 or -1
      t:down(way > 0 and "right" or "left")
      t:wait_until(function()
        return (player.position.x - x) * way > -0.25
      end, 5)
      t:up(way > 0 and "right" or "left")
      t:wait(0.2)
    end

    local function dig(x, y)
      t:aim(x + 0.5, y + 0.5)
      t:down("use_front")
      t:wait_until(function()
        return not world.tile(x, y)
      end, 1.2)
      t:up("use_front")
      t:step()
    end

    local function put(item, layer, left, right, low, high)
      take(item)
      for y = low, high do
        for x = left, right do
          t:aim(x + 0.5, y + 0.5)
          t:press("use_" .. layer)
          t:step()
        end
      end
    end

    craft("planks", 12)
    craft("stick", 5)
    craft("wood_pick")
    craft("hammer")
    for x = 16, 22 do
      walk_to(x - 2)
      dig(x, 3)
      dig(x, 2)
    end
    t:equal({ inventory.count(player, "coal"), inventory.count(player, "iron") }, { 4, 6 })

    walk_to(8)
    craft("campfire")
    put("campfire", "front", 10, 10, 2, 2)
    craft("iron_bar", 3)
    craft("iron_pick")
    t:equal(inventory.at(player, inventory.tool_slot(player)), "iron_pick")

    walk_to(2)
    t:press("pick_up")
    walk_to(8)
    craft("torch")
    craft("ladder", 2)
    put("planks", "back", 7, 10, 2, 4)
    put("planks", "front", 6, 6, 2, 5)
    put("planks", "front", 11, 11, 2, 5)
    put("planks", "front", 10, 10, 5, 5)
    put("planks", "front", 9, 9, 5, 5)
    put("planks", "front", 8, 8, 5, 5)
    put("ladder", "front", 7, 7, 2, 5)
    put("torch", "front", 9, 9, 4, 4)
    t:equal(
      { world.count("torch"), world.tile(8, 5), world.tile(8, 3, "back") },
      { 1, "planks", "planks" }
    )

    walk_to(7.15)
    t:hold("up", 1)
    t:near(player.position.y, 6, 1e-6, "the ladder leads to the roof")
    t:hold("down", 1)
    walk_to(8.5)

    t:wait(24 * 60 - world.root.clock.minutes)
    t:ok(t:light(8.5, 3) > 0.5 and t:light(0.5, 7) < 0.5, "at midnight it is light only inside")
    t:ok(world.climate(0, 2) < player.comfort.low, "and safe only there")
    t:wait(5 * 60)
    local hungry = player.energy.value
    take("berries")
    t:press("use_item")
    t:ok(hungry < 80 and player.energy.value > hungry + 4)
    t:equal({ world.root.run.over, player.health.value }, { false, 100 })
  end,
}
