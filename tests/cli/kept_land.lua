-- Visited land keeps its shape under other formulas, and its ores follow the packs.

local support = require "support"
local case, run, write, equal = support.case, support.run, support.write, support.equal

local PROBES = [[
command "shape" { run = function(from, to)
  local sum = 0
  for x = from, to do
    sum = (sum * 31 + world.surface(x) + #world.biome(x)) % 1000000007
    for y = 0, 299, 3 do
      local tile = defs.tile[world.tile(x, y) or ""]
      local back, wet = world.tile(x, y, "back") or "", select(2, world.liquid(x, y))
      sum = (sum * 31 + (tile and tile.solid and 1 or 0) + #back * 2 + wet) % 1000000007
    end
  end
  print(sum)
end }

command "count" { run = function(name, from, to)
  local count = 0
  for x = from, to do
    for y = 0, 200 do count = count + (world.tile(x, y) == name and 1 or 0) end
  end
  print(count)
end }

command "water" { run = function(from, to)
  local sum = 0
  for x = from, to do
    for y = 0, 299 do sum = sum + select(2, world.liquid(x, y)) end
  end
  print(sum)
end }

command "steepest" { run = function(from, to)
  local steepest = 0
  for x = from, to do
    local y = world.surface(x)
    local is_built = world.structures(x, x)[1]
    assert(is_built or world.tile(x, y - 1, "back") and not world.tile(x, y, "back"))
    steepest = math.max(steepest, math.abs(world.surface(x + 1) - world.surface(x)))
  end
  print(steepest)
end }

local function is_solid(x, y)
  local tile = defs.tile[world.tile(math.floor(x), math.floor(y)) or ""]
  return tile and tile.solid or false
end

command "misplaced" { run = function()
  local wrong, plants = 0, 0
  for _, e in ipairs(world.query("organism")) do
    local x, y = e.position.x + e.size.w / 2, e.position.y
    local rooted = defs.species[e.organism.species].moves == "rooted"
    plants = plants + (rooted and 1 or 0)
    wrong = wrong + ((is_solid(x, y + 0.1) or rooted and not is_solid(x, y - 0.5)) and 1 or 0)
  end
  print(wrong, plants > 3)
end }
]]

local ORE = [[
tile "tin" { extends = "stone" }
ore "tin" { tile = "tin", when = "depth >= 40 and depth < 46", priority = 9 }]]

local function play(ticks, ...)
  write("probes/scripts/a.lua", PROBES)
  write("ore/scripts/a.lua", ORE)
  local words = { "play", "survival", "--mod=probes", "--headless", "--save=a.save" }
  words[6] = "--ticks=" .. ticks
  for _, word in ipairs({ ... }) do
    words[#words + 1] = word:find("^%-%-") and word or "--exec=" .. word
  end
  return (run(0, words):gsub("%s+", " "):match("^(.-) ?$"))
end

local function reshape(fields)
  write("hills/scripts/a.lua", ('patch.terrain "land" { %s }'):format(fields))
  return "--mod=hills"
end

case("an ore is in every cell that play never touched, and only while its mod is there", function()
  play(1, "--seed=7")
  local all = tonumber(play(0, "--mod=ore", "count tin 0 99"))
  assert(all > 100, "the ore did not reach the land that was visited")
  local dig = [[for x = 0, 99 do
    local y = world.surface(x) - 40
    if world.tile(x, y) == "tin" then world.set_tile(x, y, "stone") break end
  end]]
  play(0, "--mod=ore", dig)
  equal(play(0, "count tin 0 99", "world.set_tile(3, world.surface(3) - 1, nil)"), "0")
  equal(tonumber(play(0, "--mod=ore", "count tin 0 99")), all - 1)
end)

case("the same holds for a save of format 1, whose ores stay as they were", function()
  local sample = support.read(support.root .. "/tests/formats/wildmark-1.save")
  write("a.save", sample)
  local coal = play(0, "count coal 0 99")
  local all = play(0, "--mod=ore", "count tin 0 99")
  assert(tonumber(all) > 100 and tonumber(coal) > 0)
  write("a.save", sample)
  equal(play(0, "--mod=ore", "count tin 0 99"), all)
  equal(play(0, "count coal 0 99", "world.tile(9, 131)"), coal .. ' "brick"')
end)

-- The first release wrote this save, with seed 3, after leaps to x = -4,700, -1,700 and 9,000. It
-- holds no chunk. The sums are what that release printed for the same code.
case("all that a first-release save has seen stays tile for tile, among the new land", function()
  write("a.save", support.read(support.root .. "/tests/formats/wildmark-explored-1.save"))
  local seen = [[for _, range in ipairs(world.root.explored.ranges) do
    local sum = 0
    for x = range.from, range.to do
      for y = 0, 299 do
        local front, back = world.tile(x, y), world.tile(x, y, "back")
        local cell = ("%s %s %s %s %d"):format(front, back, world.biome(x), world.liquid(x, y))
        for i = 1, #cell, 2 do sum = (sum * 31 + cell:byte(i)) % 1000000007 end
      end
    end
    print(sum)
  end]]
  for _ = 1, 2 do
    equal(play(0, seen), "449257278 1683191 366574604 396042976")
  end
  local places = "print(world.biome(-4700, 50), world.biome(-5000), world.biome(-5000, 50))"
  equal(play(0, places), "desert sea crystal_caves")
  equal(play(0, "#world.structures(-4790, -4610)"), "0")
end)

case("no sea spills where kept land meets land of other formulas", function()
  write("still/scripts/a.lua", 'patch.game "survival" { root = { ecology = false } }')
  local seas = reshape([[seas = { { "water", level = "200" } }]])
  local stir = [[for x = 100, 399 do
    for y = 1, 299 do world.set_liquid(x, y, world.liquid(x, y)) end
  end]]
  for _, order in ipairs({ { seas, "--mod=ore" }, { "--mod=ore", seas } }) do
    os.remove("a.save")
    play(1, "--seed=7", "--mod=still", order[1])
    local before = play(1, "--mod=still", order[2], "teleport 200", "water 100 399")
    assert(tonumber(before) > 64 * 1000, before)
    play(60, "--mod=still", order[2], stir)
    equal(play(0, "--mod=still", order[2], "water 100 399"), before)
  end
end)

case("visited land keeps its shape, and new land joins it with no cliff", function()
  play(1, "--seed=7")
  local shape, ore = play(0, "shape -100 199"), play(0, "--mod=ore", "count tin 0 99")
  for _, surface in ipairs({ 230, 40 }) do
    local hills = reshape(('surface = "%d", hollow = "false"'):format(surface))
    equal(play(0, hills, "shape -100 199"), shape)
    equal(play(0, hills, "--mod=ore", "count tin 0 99"), ore)
    equal(play(0, hills, "steepest 199 900", "steepest -900 -101"), "1 1")
    equal(play(0, hills, "world.surface(900)", "world.surface(-900)"), surface .. " " .. surface)
  end
end)

case("a short gap between two visited places is bridged", function()
  play(1, "--seed=7")
  play(1, "teleport 550")
  assert(tonumber(play(0, reshape('surface = "290"'), "steepest 199 399")) <= 4)
end)

case("a terrain that becomes lower cuts nothing off", function()
  play(1, "--seed=7", "world.set_tile(5, 280, 'bedrock')")
  local shape = play(0, "shape 0 99")
  play(0, reshape("height = 30"), "world.set_tile(6, 1, 'stone')")
  equal(play(0, "shape 0 99"), shape)
end)

case("a missing mod's biome is there again when it returns", function()
  write("salt/scripts/a.lua", 'biome "salt" { extends = "desert", when = "true", priority = 99 }')
  play(1, "--seed=7", "--mod=salt")
  local without = play(1, "world.biome(0)", "world.set_tile(3, 200, 'bedrock')")
  assert(without ~= '"salt"' and without ~= "nil", without)
  equal(play(0, "--mod=salt", "world.biome(0)"), '"salt"')
end)

case("no organism is left in the air or in rock, and the hash holds across a save", function()
  for _, rise in ipairs({ "+ 30", "- 30" }) do
    os.remove("a.save")
    play(1, "--seed=7")
    local hills = reshape(('surface = "swell %s", lakes = {}'):format(rise))
    local deaths = "life.census('tree', 0).deaths.harm"
    local before = play(0, hills, deaths)
    for _, x in ipairs({ 350, 900, -400 }) do
      play(2, hills, "teleport " .. x)
      equal(play(0, hills, "misplaced"), "0 true")
    end
    equal(play(0, hills, deaths), before)
    local copy = support.read("a.save")
    local straight = play(40, hills, "teleport 1500", "--hash")
    write("a.save", copy)
    play(15, hills, "teleport 1500")
    equal(play(25, hills, "--hash"), straight)
  end
end)

case("the console's regenerate shows the formulas at once, and keeps what play changed", function()
  play(1, "--seed=7", "world.set_tile(5, 200, 'bedrock')")
  local hills = reshape('surface = "100", lakes = {}')
  play(2, hills, "regenerate", "teleport 0", "--record=a.rec")
  support.has(run(0, { "replay", "a.rec", "--verify" }), "all 2 ticks match")
  local probe = "print(world.surface(0), world.tile(5, 200))"
  equal(play(0, hills, probe, "steepest -300 300", "misplaced"), "100 bedrock 0 0 true")
end)

case("a world with no anchor keeps the land that its bodies have been on", function()
  write(
    "g/scripts/a.lua",
    [[game "g" { world = "w" } tile "rock" { solid = true }
    terrain "t" { height = 40, surface = "10", rock = "rock" }]]
  )
  write("g/pack.lua", "return {}")
  write("g/worlds/w.lua", 'return { terrain = "t", entities = { { x = 5, y = 10, body = {} } } }')
  local words = { "play", "g", "--headless", "--save=a.save", "--ticks=1" }
  run(0, words)
  write("g/scripts/b.lua", 'patch.terrain "t" { surface = "30" }')
  words[6] = "--exec=print(world.surface(5), world.surface(500))"
  equal(run(0, words), "10\t30\n")
end)

support.main()
