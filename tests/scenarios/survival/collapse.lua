local inventory = require "survival:inventory"

local legend = {
  ["="] = { tile = "bedrock" },
  ["#"] = { tile = "stone" },
  d = { tile = "dirt" },
  ["@"] = { spawn = "player" },
}

local function yard(name, map, run, back)
  scenario(name)({ game = "survival", legend = legend, map = map, back = back, run = run })
end

local function fill(left, right, low, high, name, layer)
  for x = left, right do
    for y = low, high do
      world.set_tile(x, y, name, layer)
    end
  end
end

-- How many there are of a block: in a box's two layers, in the air, on the ground and carried.
local function census(name, left, right, low, high)
  local count = 0
  for x = left, right do
    for y = low, high do
      count = count + (world.tile(x, y) == name and 1 or 0)
      count = count + (world.tile(x, y, "back") == name and 1 or 0)
    end
  end
  for _, e in ipairs(world.query("falling")) do
    count = count + (e.falling.tile == name and 1 or 0)
  end
  for _, e in ipairs(world.query("pickup")) do
    count = count + (e.pickup.item == name and e.pickup.count or 0)
  end
  for _, e in ipairs(world.query("inventory")) do
    count = count + inventory.count(e, name)
  end
  return count
end

local function until_settled(t)
  t:wait_until(function()
    return world.count("falling_block") == 0
  end, 3)
end

for name, reach in pairs({ stone = 15, planks = 11, dirt = 5, snow = 1, sand = 0 }) do
  local map = ("#" .. ("."):rep(19) .. "\n"):rep(4) .. ("="):rep(20)
  yard(("an arm of %s reaches %d"):format(name, reach), map, function(t)
    for x = 1, reach do
      world.set_tile(x, 4, name)
      t:step()
      t:equal(world.count("falling_block"), 0)
      t:equal(world.support(x, 4), "weak")
    end
    world.set_tile(reach + 1, 4, name)
    t:step()
    t:equal(world.count("falling_block"), reach + 1)
    until_settled(t)
    t:equal(census(name, 1, 19, 1, 1), reach + 1, "all of it lies on the floor")
    t:equal(world.support(0, 4), "strong")
  end)
end

yard("a back wall holds up what is in front of it", "dd\ndd\n..\n==", function(t)
  world.set_tile(0, 1, nil, "back")
  t:step(2)
  t:equal({ world.support(0, 2), (world.support(1, 2)) }, { "weak", "strong" })
  t:equal(world.count("falling_block"), 0)
  world.set_tile(1, 1, nil, "back")
  t:step()
  t:equal(world.count("falling_block"), 4)
end, "dd\n==")

yard(
  "a block that falls on the player hurts, and becomes an item",
  (".\n"):rep(6) .. "@\n=",
  function(t)
    local player = world.find("player")[1]
    world.set_tile(0, 7, "stone")
    t:step()
    until_settled(t)
    t:step(2)
    t:ok(player.health.value < 80)
    t:equal(player.health.cause, "Hit by falling blocks")
    t:equal(world.tile(0, 1), nil)
    t:equal(inventory.count(player, "stone"), 1)
    t:equal(census("stone", 0, 0, 0, 7), 1)
  end
)

-- A wall of 16 by 4 planks, with copper behind its top row, on a shelf high over a chunk border.
local LEFT, RIGHT, SHELF = 90, 105, 250

for _, saved in ipairs({ false, true }) do
  local name = "an undercut wall falls across a chunk border, and no block is lost"
  scenario(name .. (saved and " in a save" or ""))({
    world = "survival:land",
    run = function(t)
      local function check_count()
        t:equal(census("planks", LEFT - 2, RIGHT + 2, SHELF, SHELF + 10), 64)
        t:equal(census("copper", LEFT - 2, RIGHT + 2, SHELF, SHELF + 10), 16)
      end
      fill(LEFT - 4, RIGHT + 2, SHELF, SHELF, "bedrock")
      fill(LEFT, RIGHT, SHELF + 1, SHELF + 3, "stone")
      fill(LEFT, RIGHT, SHELF + 4, SHELF + 7, "planks")
      fill(LEFT, RIGHT, SHELF + 7, SHELF + 7, "copper", "back")
      t:command(("teleport %d %d"):format(LEFT - 4, SHELF + 1))
      local x = RIGHT + 1
      repeat
        x = x - 1
        fill(x, x, SHELF + 1, SHELF + 3, nil)
        t:step()
      until x == LEFT or world.count("falling_block") > 0
      t:equal(x, 94, "12 columns of 4 x 7 are the first to outweigh 4 x 80")
      fill(LEFT, x, SHELF + 1, SHELF + 3, nil)
      for _ = 1, 10 do
        t:step(3)
        check_count()
        if saved and world.count("falling_block") > 0 then
          t:reload()
        end
      end
      until_settled(t)
      check_count()
      t:equal(census("planks", LEFT, RIGHT, SHELF + 1, SHELF + 4), 64, "it has all come down")
    end,
  })
end

scenario "one fall brings on the next, across a chunk border" {
  world = "survival:land",
  run = function(t)
    fill(90, 110, SHELF, SHELF, "bedrock")
    fill(98, 98, SHELF + 1, SHELF + 4, "stone")
    fill(98, 103, SHELF + 5, SHELF + 5, "planks")
    fill(99, 103, SHELF + 5, SHELF + 5, "brick", "back")
    t:command(("teleport 90 %d"):format(SHELF + 1))
    t:step(2)
    t:equal(world.count("falling_block"), 0)
    world.set_tile(98, SHELF + 4, nil)
    t:step()
    t:equal(world.count("falling_block"), 6, "first the planks")
    t:equal(world.tile(103, SHELF + 5, "back"), "brick")
    t:step()
    t:equal(world.count("falling_block"), 11, "and then the wall that they held")
    until_settled(t)
    for x = 99, 103 do
      t:equal({ world.tile(x, SHELF + 1), world.tile(x, SHELF + 1, "back") }, { "planks", "brick" })
    end
  end,
}
