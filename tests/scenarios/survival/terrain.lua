local inventory = require "survival:inventory"

local SIX = { "mountain", "snowy_mountain", "jungle", "desert", "forest", "plains" }

-- The terrain's field of that name, away from the water.
local function ruggedness(x)
  local wild = 1 - math.exp(-x * x / 250000)
  local left, right = life.borders(x)
  local fertile = math.max(0, math.min((math.min(x - left, right - x) - 100) / 200, 1))
  return wild * fertile * math.max(0, -1.2 + 2.2 * world.noise("ruggedness", x / 625))
end

local function ground_climate(x)
  local temperature, humidity = world.climate(x, world.surface(x))
  return temperature - world.root.air.temperature, humidity - world.root.air.humidity
end

local function is_near_water(x)
  for column = x - 280, x + 280, 20 do
    if world.water_level(column) then
      return true
    end
  end
  return false
end

-- Nil where it is too close to call, as the surface is rounded to a row.
local function biome_by_rule(x)
  local temperature, humidity = ground_climate(x)
  local margin = math.min(math.abs(temperature), math.abs(temperature - 30))
  margin = math.min(margin, math.abs(humidity - 40), math.abs(humidity - 70))
  if margin < 0.5 or is_near_water(x) then
    return nil
  elseif ruggedness(x) > 0.15 then
    return temperature < 0 and "snowy_mountain" or "mountain"
  elseif temperature > 30 then
    return humidity > 70 and "jungle" or humidity < 40 and "desert" or "savanna"
  end
  return humidity > 70 and "forest" or humidity < 40 and "plains" or "woodland"
end

-- Adds the front tiles of a chunk's rows to `counts`.
local function count_tiles(counts, left, low, high)
  for x = left, left + 99 do
    for y = low, high do
      local name = world.tile(x, y) or "air"
      counts[name] = (counts[name] or 0) + 1
    end
  end
  return counts
end

local function land(name, run)
  scenario(name)({
    world = "survival:land",
    run = function(t)
      run(t, world.find("player")[1])
    end,
  })
end

land("underground, a desert's edge wanders, by 10 columns at most", function(t)
  local west, east = life.borders(0)
  local edge = world.biome(west) == "desert" and west or east
  while world.biome(edge) == "desert" do
    edge = edge + 1
  end
  local ends, count = {}, 0
  for y = world.surface(edge) - 25, world.surface(edge) - 6 do
    local x = edge - 12
    while (world.tile(x, y, "back") or ""):find("^sand") do
      x = x + 1
    end
    t:near(x, edge, 10, "in row " .. y)
    count = count + (ends[x] and 0 or 1)
    ends[x] = true
  end
  t:ok(count > 3)
end)

land("each biome lies where its rule holds", function(t)
  local seen = {}
  for x = -20000, 20000, 100 do
    local expected = biome_by_rule(x)
    if expected then
      t:equal(world.biome(x), expected, "at " .. x)
      seen[expected] = x
    end
  end
  for _, name in ipairs(SIX) do
    t:ok(seen[name], name .. " was checked")
  end
end)

for seed = 1, 5 do
  scenario("all six biomes turn up within 20,000 tiles on seed " .. seed)({
    game = "survival",
    terrain = "land",
    seed = seed,
    run = function(t)
      local seen = {}
      for x = 0, 19999, 100 do
        seen[world.biome(x)] = true
      end
      for _, name in ipairs(SIX) do
        t:ok(seen[name], name)
      end
    end,
  })
end

land("the commoner ores are the softer ones, and diamond lies deep", function(t)
  local all, deep, shallow = {}, {}, {}
  for left = -300, 200, 100 do
    count_tiles(deep, left, 1, 45)
    count_tiles(shallow, left, 46, 90)
  end
  for _, name in ipairs({ "coal", "copper", "iron", "gold", "diamond" }) do
    all[name] = (deep[name] or 0) + (shallow[name] or 0)
  end
  t:ok(all.coal > all.copper and all.copper > all.iron, "coal, then copper, then iron")
  t:ok(all.coal < 6 * 100 * 90 / 20, "even coal must be looked for")
  t:ok(all.iron > all.gold and all.gold > 0, "then gold")
  t:ok(all.iron > all.diamond and all.diamond > 0, "and diamond")
  t:ok(deep.diamond > 2 * (shallow.diamond or 0), "diamond is commoner with depth")
end)

land("gold is commoner under mountains", function(t)
  local mountains, lowlands = { chunks = 0 }, { chunks = 0 }
  for left = 1000, 40000, 100 do
    local here = ruggedness(left + 50)
    local counts = here > 0.5 and mountains or here == 0 and lowlands
    if counts and counts.chunks < 3 then
      count_tiles(counts, left, 1, 90).chunks = counts.chunks + 1
    end
  end
  t:equal({ mountains.chunks, lowlands.chunks }, { 3, 3 })
  t:ok(mountains.gold > 2 * (lowlands.gold or 0), mountains.gold .. " against the lowlands")
end)

land("the player starts on dry ground near 0, in mild air", function(t, player)
  t:wait(0.5)
  t:near(player.position.x, 0, 200)
  t:equal(player.position.y, world.surface(player.position.x))
  t:ok(player.body.on_ground and not player.swimmer.swimming)
  t:near(world.climate(player.position.x, player.position.y), 20, 6)
end)

land("teleport goes to the surface, or to a given height", function(t, player)
  t:command("teleport -2500")
  t:near(player.position.x, -2500, 0.5)
  t:equal(player.position.y, world.skyline(-2500))
  t:command("teleport 700 280")
  t:step()
  t:near(player.position.x, 700, 0.5)
  t:near(player.position.y, 280, 0.1)
  t:near(world.find("view")[1].position.x, 700, 2, "the camera comes too")
  t:fails(function()
    t:command("teleport home")
  end, "write teleport X [Y]")
end)

land("an edit and a dropped item outlast a long journey", function(t, player)
  local home = math.floor(player.position.x)
  local x, y = home + 20, world.surface(home + 20) - 3
  world.set_tile(x, y, nil)
  world.set_tile(x, y, "planks", "back")
  world.set_tile(x, y - 1, "brick")
  inventory.drop("diamond", 3, x + 0.25, y)
  t:step(2)
  t:command("teleport 6000")
  t:step(2)
  t:equal(world.count("dropped_item"), 0, "it lies dormant")
  t:reload()
  t:command("teleport " .. home)
  t:step(2)
  t:equal(world.tile(x, y), nil)
  t:equal(world.tile(x, y, "back"), "planks")
  t:equal(world.tile(x, y - 1), "brick")
  t:equal(world.count("dropped_item"), 1)
  local item = world.find("dropped_item")[1]
  t:equal({ item.pickup.item, item.pickup.count }, { "diamond", 3 })
  t:equal({ item.position.x, item.position.y }, { x + 0.25, y })
end)

-- The first of 14 dry columns that go up and down, but by no more than a block at a time.
local function gentle_stretch(from)
  local start, steps = from, 0
  for x = from, from + 2000 do
    local rise = world.surface(x + 1) - world.surface(x)
    steps = steps + (rise == 1 and 1 or 0)
    if
      math.abs(rise) > 1
      or world.liquid(x, world.surface(x))
      or world.skyline(x) ~= world.surface(x)
      or world.structures(x - 5, x + 5)[1]
      or not world.tile(x, world.surface(x) - 1)
    then
      start, steps = x + 1, 0
    elseif x - start == 14 then
      if steps > 0 then
        return start
      end
      start = x + 1
    end
  end
end

for _, far in ipairs({ -1000000000, 1000000000 }) do
  land(("the land at %d can be walked on"):format(far), function(t, player)
    local start = gentle_stretch(far)
    t:ok(start, "there are gentle hills")
    t:command("teleport " .. start)
    t:down("right")
    t:wait_until(function()
      return player.position.x > start + 12
    end, 2.5)
    t:up("right")
    t:wait(0.5)

    -- A player who rests against a step is not standing on it.
    local left, right = player.position.x, player.position.x + player.size.w - 0.01
    t:ok(player.body.on_ground)
    t:equal(player.position.y, math.max(world.surface(left), world.surface(right)))
  end)
end
