local function land(name, run)
  local root = { ecology = false }
  scenario(name)({ game = "survival", terrain = "land", seed = 3, root = root, run = run })
end

---The first column of a biome, going east.
local function find(biome, from)
  for x = from or -6000, 6000 do
    if world.biome(x) == biome then
      return x
    end
  end
  error("there is no " .. biome)
end

local function visit(t, x, y)
  t:command(("teleport %d %d"):format(x, y))
  t:step(31)
end

land("each deep layer has its own sound and darkness, under the surface's backdrop", function(t)
  t:step(2)
  local backdrop, darkness = world.root.scenery.backdrop, {}
  for _, layer in ipairs({
    { 114, "caverns", "cave" },
    { 85, "glow_caves", "glow_caves" },
    { 51, "crystal_caves", "crystal_caves" },
    { 18, "magma_depths", "magma_depths" },
  }) do
    for y = layer[1] - 1, layer[1] + 1 do
      world.set_tile(0, y, y < layer[1] and "bedrock" or nil)
    end
    visit(t, 0, layer[1])
    t:equal({ world.root.arrival.biome, world.root.soundtrack.music }, { layer[2], layer[3] })
    t:equal(world.root.scenery.backdrop, backdrop)
    t:equal(darkness[world.root.lighting.darkness], nil)
    darkness[world.root.lighting.darkness] = true
  end
end)

local SHORES = {
  sea = { biome = "beach", mood = { "sea", "shore" } },
  lake = { biome = "lakeshore", mood = { "lake", "day" } },
}

land("a shore looks and sounds like the water that it is on", function(t)
  for water, expected in pairs(SHORES) do
    local edge = find(water)
    while world.biome(edge) == water do
      edge = edge + 1
    end
    local x = find(expected.biome, edge) + 2
    t:ok(x < edge + 10)
    visit(t, x, world.surface(x))
    t:equal({ world.root.scenery.backdrop, world.root.soundtrack.music }, expected.mood)
    t:near(world.root.scenery.horizon, world.water_level(edge - 1), 0.5)
  end
end)

land("the map can be drawn with a sea, a deep route and a landmark, at every zoom", function(t)
  local sea = find("sea") + 60
  visit(t, sea, world.surface(sea))
  visit(t, sea, 85)
  world.root.discoveries = { places = { { name = "heart_shrine", x = sea, y = 20 } } }
  t:press("map")
  for _ = 1, 9 do
    t:step()
    t:press("menu_down")
  end
  t:ok(ui.is_open("map"))
end)
