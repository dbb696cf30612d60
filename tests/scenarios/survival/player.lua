local inventory = require "survival:inventory"

local legend = {
  ["="] = { tile = "bedrock" },
  ["#"] = { tile = "stone" },
  ["@"] = { spawn = "player" },
  i = { spawn = "torch" },
}

local function place(name, body)
  local run, kit = body.run, "wood_pick, torch 50, planks 50, hammer"
  body.game, body.legend = "survival", legend
  function body.run(t)
    for item in kit:gmatch("[^,]+") do
      t:command("give " .. item)
    end
    run(t, world.find("player")[1])
  end
  scenario(name)(body)
end

local function use(t, layer, x, y, seconds)
  t:aim(x + 0.5, y + 0.5)
  t:hold("use_" .. layer, seconds or 0.05)
  t:step()
end

for _, way in ipairs({ "right", "left" }) do
  local rows =
    { "..........", "..........", "........#.", "........#.", ".@..######", "==========" }
  for i = 1, way == "left" and #rows or 0 do
    rows[i] = rows[i]:reverse()
  end
  place(("walking %s steps up one block, but not two"):format(way), {
    map = table.concat(rows, "\n"),
    run = function(t, player)
      t:hold(way, 1.5)
      t:equal(player.position.y, 2)
      t:near(player.position.x, way == "right" and 8 - player.size.w or 2, 0.01)
      t:equal(player.facing.direction, way)
    end,
  })
end

place("there is no stepping up into a gap too low to stand in", {
  map = "....=\n.....\n.@..=\n=====",
  run = function(t, player)
    t:hold("right", 1)
    t:equal(player.position.y, 1)
    t:near(player.position.x, 4 - player.size.w, 0.01)
  end,
})

place("digging takes the block's hardness, and a third of it with a pick", {
  map = ".....\n.#@#.\n=====",
  run = function(t, player)
    for _, try in ipairs({
      { "slot_9", x = 1, seconds = 2 },
      { "slot_1", x = 3, seconds = 2 / 3 },
    }) do
      t:press(try[1])
      use(t, "front", try.x, 1, try.seconds - 0.05)
      use(t, "front", try.x, 1, try.seconds - 0.05)
      t:equal(world.tile(try.x, 1), "stone", "letting go starts it afresh")
      use(t, "front", try.x, 1, try.seconds + 0.05)
      t:equal(world.tile(try.x, 1), nil)
    end
    t:equal(inventory.count(player, "stone"), 2)
  end,
})

place("the back layer is dug only once the front is clear", {
  map = "....\n.@#.\n====",
  back = "..#.\n====",
  run = function(t, player)
    use(t, "back", 2, 1, 0.75)
    t:equal({ world.tile(2, 1), world.tile(2, 1, "back") }, { "stone", "stone" })
    use(t, "front", 2, 1, 1.5)
    t:equal(world.tile(2, 1), nil)
    t:equal(world.tile(2, 1, "back"), "stone")
    use(t, "back", 2, 1, 0.75)
    t:equal(world.tile(2, 1, "back"), nil)
    t:equal(inventory.count(player, "stone"), 2)
  end,
})

place("bedrock, and what is out of reach, cannot be dug", {
  map = "..........\n@.......#.\n==========",
  run = function(t)
    use(t, "front", 8, 1, 1)
    use(t, "front", 1, 0, 1)
    t:equal({ world.tile(8, 1), world.tile(1, 0) }, { "stone", "bedrock" })
  end,
})

place("a block is placed on either layer, but not in mid-air or in the player", {
  map = ".....\n.....\n.....\n.@...\n=====",
  run = function(t, player)
    t:press("slot_3")
    use(t, "front", 3, 4)
    use(t, "front", 1, 1)
    t:equal(inventory.count(player, "planks"), 50)
    use(t, "front", 3, 1)
    use(t, "back", 1, 1)
    t:equal({ world.tile(3, 1), world.tile(1, 1, "back") }, { "planks", "planks" })
    t:ok(not world.tile(3, 1, "back") and not world.tile(1, 1))
    t:equal(inventory.count(player, "planks"), 48)
  end,
})

place("what is dug with a full inventory is left on the ground", {
  map = "....\n@.#.\n====",
  run = function(t, player)
    t:command("give dirt 9999")
    use(t, "front", 2, 1, 0.75)
    t:equal(inventory.count(player, "stone"), 0)
    t:hold("right", 0.3)
    t:equal(world.count("dropped_item"), 1)
    inventory.remove(player, "dirt", 99)
    t:hold("left", 0.5)
    t:equal({ world.count("dropped_item"), inventory.count(player, "stone") }, { 0, 1 })
  end,
})

place("a torch is put up, and taken down again", {
  map = "....\n@...\n====",
  run = function(t, player)
    t:press("slot_2")
    use(t, "front", 2, 1, 0.2)
    t:equal({ world.count("torch"), inventory.count(player, "torch") }, { 1, 49 })
    use(t, "front", 2, 1, 0.2)
    t:equal({ world.count("torch"), inventory.count(player, "torch") }, { 0, 50 })
  end,
})

place("a wall blocks a torch's light", {
  map = (("="):rep(31) .. "\n"):rep(12)
    .. ("==========...........==========\n"):rep(2)
    .. "==========.....i.....==========\n"
    .. (("="):rep(31) .. "\n"):rep(2),
  back = (("="):rep(31) .. "\n"):rep(17),
  run = function(t)
    t:step()
    local open = t:light(19.5, 2.5)
    t:ok(open > 0.3, "the torch lights the room")
    t:near(t:light(11.5, 2.5), open, 0.02)
    for y = 2, 4 do
      world.set_tile(17, y, "stone")
    end
    t:step()
    t:ok(t:light(19.5, 2.5) < open / 3, "behind the wall it is dark")
    t:near(t:light(11.5, 2.5), open, 0.08, "the other side is as it was")
  end,
})

place("a weak lamp casts no shadow in a strong one's light", {
  map = (("="):rep(31) .. "\n"):rep(12) .. "==========.....i.....==========\n" .. ("="):rep(31),
  back = (("="):rep(31) .. "\n"):rep(14),
  run = function(t)
    t:step()
    local before = t:light(18.5, 1.5)
    world.spawn("torch", 18, 1, { lamp = { color = "#303030" } })
    t:near(t:light(18.5, 1.5), before, 0.01)
  end,
})
