local function is_open(x, y)
  local tile = defs.tile[world.tile(x, y) or ""]
  return not (tile and tile.solid)
end

-- The first column of each opening in the surface.
local function mouths(left, right)
  local found, was_open = {}, false
  for x = left, right do
    local open = is_open(x, world.surface(x) - 1) and not world.structures(x, x)[1]
    if open and not was_open and x - (found[#found] or -math.huge) > 100 then
      found[#found + 1] = x
    end
    was_open = open
  end
  return found
end

-- The layers that a body two tiles high can reach from a mouth, without coming up again. The lowest
-- cell is always tried first, which finds the way down soonest.
local function layers_reached(mouth)
  local waiting, seen, layers = {}, {}, {}
  local function offer(x, y)
    local key = x * 1000 + y
    local is_inside = y > 0 and y < world.surface(x) and math.abs(x - mouth) < 900
    if not seen[key] and is_inside and is_open(x, y) and is_open(x, y + 1) then
      seen[key], waiting[y] = true, waiting[y] or {}
      table.insert(waiting[y], x)
    end
  end
  for x = mouth, mouth + 4 do
    offer(x, world.surface(x) - 1)
  end
  local y = 1
  while y < 300 and not (layers.magma_depths and layers.crystal_caves and layers.glow_caves) do
    local x = waiting[y] and table.remove(waiting[y])
    if x then
      layers[world.biome(x, y)] = true
      for _, step in ipairs({ { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } }) do
        offer(x + step[1], y + step[2])
      end
    end
    y = x and math.max(y - 1, 1) or y + 1
  end
  return layers
end

for seed = 1, 3 do
  scenario("a cave mouth in each 1,000 columns leads through every layer, on seed " .. seed) {
    terrain = "land",
    seed = seed,
    root = { ecology = false },
    run = function(t)
      local found, deep = mouths(-3000, 3000), 0
      t:ok(#mouths(-400, 400) > 0, "one is near the start")
      for _, mouth in ipairs(found) do
        local layers = layers_reached(mouth)
        local has_all = layers.glow_caves and layers.crystal_caves and layers.magma_depths
        deep = deep + (has_all and 1 or 0)
        t:step()
      end
      t:ok(deep >= 6, ("%d of %d in 6,000 columns"):format(deep, #found))
    end,
  }
end

scenario "a river runs down in waterfalls, which the player can swim up" {
  terrain = "land",
  seed = 3,
  run = function(t)
    local player, x = world.find("player")[1], -1600
    while world.water_level(x + 1) - world.water_level(x) < 8 do
      x = x + 1
    end
    t:command("teleport " .. x + 20)
    t:wait(2)
    t:near(player.position.x, x + 17, 1, "the current carries the player")
    t:command("teleport " .. x - 3)
    t:ok(select(2, world.current(x, world.water_level(x) + 4)) < 0)
    t:down("right")
    t:down("jump")
    t:wait_until(function()
      return player.position.x > x + 2
    end, 15)
  end,
}

scenario "no grass lies under water" {
  terrain = "land",
  seed = 3,
  root = { ecology = false },
  run = function(t)
    local wet = 0
    for x = -2000, 2000 do
      if world.liquid(x, world.surface(x)) then
        wet = wet + 1
        t:ok(not (world.tile(x, world.surface(x) - 1) or ""):find("grass"), "at " .. x)
      end
    end
    t:ok(wet > 500)
  end,
}
