-- Endless worlds: their state across saves and threads, and their charts.

local maps = require "maps"
local support = require "support"
local case, run, equal = support.case, support.run, support.equal

local MANIFEST = 'return { name = "tour", version = "1.0", api = 1, depends = { "survival" } }'

-- Every 20 ticks it digs, pours and drops something, and leaps so far that all that is let go.
local TOUR = [[
local STOPS = { -5000, 1000000000, -1000000000, 0 }

component "keepsake" { fields = { tick = 0 } }
assemblage "keepsake" { keepsake = {} }

processor "tour" {
  query = { "controller", "position" },
  each = function(e)
    local tick, x = world.tick(), (e.position.x + 50) // 100 * 100
    if tick % 20 == 15 then
      local y = world.surface(x + 3)
      print("found", world.tile(x + 3, 290, "back"), world.count("keepsake"))
      world.set_tile(x + 3, 290, "bedrock", "back")
      world.set_tile(x + 3, y - 1, nil)
      world.set_liquid(x + 3, y + 9, "water")
      world.spawn("keepsake", x, y, { keepsake = { tick = tick } })
    elseif tick % 20 == 19 then
      local stop = STOPS[tick // 20 % #STOPS + 1]
      e.position = { x = stop + 0.15, y = world.skyline(stop) }
    end
  end,
}]]

-- Gives the hash, and all the output.
local function tour(ticks, ...)
  support.files({
    ["tour/pack.lua"] = MANIFEST,
    ["tour/scripts/tour.lua"] = TOUR,
  })
  local out = run(0, { "play", "tour", "--headless", "--hash", "--ticks", ticks, ... })
  return assert(out:match("(%x+)\n$")), out
end

case("the hash is the same on any number of threads, and with saves on the way", function()
  local straight, out = tour(160, "--threads", 1)
  equal(select(2, out:gsub("found%s+nil%s+0\n", "")), 4)
  equal(select(2, out:gsub("found%s+bedrock%s+1\n", "")), 4)
  equal(tour(160, "--threads", 4), straight)
  assert(tour(57, "--save", "a.save") ~= straight)
  tour(43, "--save", "a.save", "--threads", 1)
  equal(tour(60, "--save", "a.save", "--autosave", 25), straight)
end)

case("far land is generated on workers, while an autosave is written", function()
  local _, out = tour(80, "--threads", 4, "--save", "a.save", "--autosave", 25)
  equal(select(2, out:gsub("found%s+nil%s+0\n", "")), 4)
end)

case("formulas that give huge numbers, or none, still make a world", function()
  for _, formula in ipairs({ "0 / 0", "1 / 0", "-1 / 0", "sqrt(x) * 1e300", "1 / x" }) do
    support.files({
      ["wild/pack.lua"] = 'return { name = "wild", version = "1.0", api = 1 }',
      ["wild/worlds/a.lua"] = 'return { terrain = "wild" }',
      ["wild/scripts/a.lua"] = ([[tile "rock" { solid = true }
liquid "water" {}
terrain "wild" {
  height = 8, rock = "rock", fields = { f = %q }, lakes = { { "water", level = "f", depth = "f" } },
  surface = "f", soil = "f", hollow = "noise('a', f, y) > 0.5", temperature = "f", humidity = "f",
}]]):format(formula),
      ["wild/tests/a.lua"] = [[scenario "sound" { world = "a", run = function(t)
  for x = -2, 2 do
    t:ok(world.surface(x) >= 2 and world.surface(x) < 8)
    t:equal(world.tile(x, world.surface(x) - 1), "rock")
  end
end }]],
    })
    support.has(run(0, { "test", "wild" }), "1 passed, 0 failed")
    run(0, { "map", "wild/worlds/a.lua", "--from", -20, "--to", 20, "-o", "a.png" })
  end
end)

local function chart(seed, from, to)
  run(0, { "map", "survival", "--seed", seed, "--from", from, "--to", to, "-o", "a.png" })
  return support.read("a.png")
end

case("a chart is decided by its seed and its range", function()
  local first = chart(5, -150, 150)
  assert(chart(5, -150, 150) == first)
  assert(chart(6, -150, 150) ~= first)
  assert(chart(5, -149, 151) ~= first)
end)

case("a chart can be drawn out to both ends of the world", function()
  for _, from in ipairs({ -1050000000, -100, 1049999800 }) do
    chart(5, from, from + 200)
    local width, _, pixels = maps.pixels("a.png")
    local colors, count = {}, 0
    for at = 1, #pixels, 4 * 7 do
      local color = pixels:sub(at, at + 3)
      colors[color], count = true, count + (colors[color] and 0 or 1)
    end
    assert(width >= 200 and count > 8, ("%d wide, in %d colours"):format(width, count))
    assert(colors["\x9c\xd7\xf2\xff"], "it has no sky")
  end
end)

case("a chart may be one column wide", function()
  assert(chart(5, -1, 0))
end)

case("a range that is empty, too wide or outside the world is refused", function()
  for _, range in ipairs({
    { 10, 10 },
    { 10, -10 },
    { 0, 200001 },
    { -1050000001, -1050000000 },
    { 1050000000, 1050000001 },
    { 1 << 32, (1 << 32) + 10 },
  }) do
    support.refused(
      { "map", "survival", "--from", range[1], "--to", range[2], "-o", "a.png" },
      "--to must be 1 to 200000 more than --from, and both within 1050000000 of 0"
    )
    equal(support.read("a.png"), nil)
  end
end)

case("a range must be whole numbers, of an endless world", function()
  for _, word in ipairs({ "west", "1.5", "99999999999999999999" }) do
    support.has(select(2, run(2, { "map", "survival", "--from", word, "-o", "a.png" })), "--from")
  end
  support.refused({ "map", "platformer", "--to", 9, "-o", "a.png" }, "are for an endless world")
end)

support.main()
