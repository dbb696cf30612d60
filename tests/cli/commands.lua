-- The command line: its usage, what it can be pointed at, and the scenario runner.

local support = require "support"
local case, run, refused, has = support.case, support.run, support.refused, support.has

local SLIMES = support.root .. "/tests/packs/slimes"

for _, usage in ipairs({
  { says = 'did you mean "play"?', "plya" },
  { says = "See loam --help.", "help" },
  { says = "it needs a GAME", "play" },
  { says = 'did you mean "--headless"?', "play", "platformer", "--hedless" },
  { says = "--ticks needs a value", "play", "platformer", "--ticks" },
  { says = '--ticks cannot be "-1"', "play", "platformer", "--ticks", "-1" },
  { says = '--seed cannot be "99999999999999999999"', "play", "x", "--seed", ("9"):rep(20) },
  { says = '--size cannot be "640"', "play", "platformer", "--size", "640" },
  { says = "gpu|software", "play", "platformer", "--renderer", "vulkan" },
  { says = "unknown option --hash", "check", "--hash" },
  { says = 'unexpected argument "b"', "check", "a", "b" },
  { says = "--markdown or --luals", "api" },
}) do
  case("bad usage gives status 2: loam " .. table.concat(usage, " "), function()
    has(select(2, run(2, { table.unpack(usage) })), usage.says)
  end)
end

case("no output is written over a Lua file or a save", function()
  local play = { "play", "platformer", "--headless", "--ticks=1" }
  run(0, { "play", "platformer", "--headless", "--ticks=1", "--save=mine" })
  support.write("w.lua", "return {}")
  for _, path in ipairs({ "mine", "w.lua" }) do
    local before = support.read(path)
    for flag, words in pairs({
      ["--screenshot"] = play,
      ["--junit"] = { "test" },
      ["-o"] = { "map", "platformer" },
      ["--csv"] = { "evolve", "survival" },
    }) do
      local line = { table.unpack(words) }
      line[#line + 1] = flag .. "=" .. path
      has(select(2, run(2, line)), flag .. " would write over " .. path)
    end
    support.equal(support.read(path), before)
  end
  has(select(2, run(2, { "play", "platformer", "--save=a", "--record=a" })), "would be lost")
end)

case("a save that cannot be made says why", function()
  local words = { "play", "platformer", "--headless", "--save=no/a" }
  support.refused(words, "no/a: cannot open this save or create it: No such file or directory")
end)

case("help and the version go to standard output", function()
  has(run(0, { "--help" }), "loam play")
  has(run(0, { "play", "--help" }), "--headless")
  assert(run(0, { "--version" }):find("^loam %d+%.%d+%.%d+\n$"))
end)

case("a game that isn't there is suggested", function()
  refused({ "play", "platfomer" }, 'did you mean "platformer"?')
end)

case("no display is a clear message", function()
  refused({ "play", "platformer", SDL_AUDIODRIVER = "dummy" }, "no display", "--headless")
end)

case("a pack that is no game cannot be played", function()
  support.write("mod/scripts/a.lua", 'tile "x" {}')
  refused({ "play", "mod", "--headless" }, "there is no game to play")
end)

local PROBE = 'command "where" { run = function(...) print(world.name(), ...) end }'

local function world_played(...)
  support.write("probe/scripts/probe.lua", PROBE)
  return run(0, { "play", "--mod", "probe", "--headless", "--ticks=1", "--exec=where", ... })
end

case("a mod's folder plays its game", function()
  has(world_played(SLIMES), "platformer:1-first-roll")
end)

case("a world file in a pack loads that pack", function()
  support.files({
    ["mod/assemblages/a.lua"] = 'assemblage "rock" {}',
    ["mod/worlds/cave.lua"] = 'return { game = "platformer", entities = { { "rock" } } }',
  })
  has(world_played("mod/worlds/cave.lua"), "mod:cave")
  has(world_played(support.root .. "/worlds/platformer/1-first-roll.lua"), "platformer:1-first")
end)

case("a world file in no pack loads its game", function()
  support.write("w.lua", 'return { game = "platformer", entities = { { "player" } } }')
  has(world_played("w.lua"), "nil")
  support.write("w.lua", 'return { game = "platformer", entities = { { "playr" } } }')
  refused({ "check", "w.lua" }, "w.lua:1: entities[1]", 'did you mean "player"?')
end)

case("a command gets its words as numbers, booleans and quoted text", function()
  has(world_played("platformer", "--exec", "where 1.5 true 'a  b' %s"), "\t1.5\ttrue\ta  b\t%s\n")
end)

case("packs load in dependency order, then by name", function()
  for name, manifest in pairs({ a = 'depends = { "c" }', b = "", c = 'optional = { "d", "x" }' }) do
    support.write(name .. "/pack.lua", "return { " .. manifest .. " }")
    support.write(name .. "/scripts/a.lua", ("print(%q)"):format(name))
  end
  support.write("d/scripts/a.lua", 'print("d", packs.a, packs.x)')
  has(run(0, { "check", "a", "--mod=d", "--mod=c", "--mod=b" }), "b\nd\t0\tnil\nc\na\n")
end)

case("the dump shows resolved values and who set them", function()
  local slime = run(0, { "check", SLIMES, "--dump" }):gsub("%s", ""):match('"slime":(%b{})')
  has(slime, '"walker":{"speed":4}')
  has(slime, '"walker.speed":"slimes"')
  has(slime, '"size.w":"platformer"')
end)

case("a screenshot is a PNG of the size that was asked for", function()
  run(
    0,
    { "play", "platformer", "--headless", "--ticks=1", "--size=700x400", "--screenshot=é.png" }
  )
  local width, height = (">I4I4"):unpack(support.read("é.png"), 17)
  support.equal(width .. "x" .. height, "700x400")
  refused({ "play", "platformer", "--headless", "--ticks=1", "--screenshot=no/a.png" }, "no/a.png")
end)

local function scenarios(text)
  support.write("mod/tests/a.lua", text)
end

case("a failure gives the file, line, tick, and both values", function()
  scenarios([[
scenario "good" { run = function(t) t:ok(true) end }
scenario "bad" { run = function(t)
  t:step(7)
  t:equal(1 + 1, 3)
end }]])
  local out, err = run(1, { "test", "mod" })
  has(err, "mod/tests/a.lua:4: expected 3, got 2\n  at tick 7")
  support.equal(out, "ok    good\nFAIL  bad\n1 passed, 1 failed\n")
  has(run(0, { "test", "mod/tests/a.lua", "--filter", "good" }), "1 passed, 0 failed")
end)

for name, body in pairs({
  ["it checks nothing"] = "t:step(1)",
  ["expected a true value, got false"] = "pcall(t.ok, t, false) t:ok(true)",
  ["still not met after 0.5 seconds"] = "t:wait_until(function() end, 0.5)",
  ["expected 1 within 0.1, got nan"] = "t:near(0 / 0, 1, 0.1)",
  ["expected { 1, 2 }, got { 1, 2, 3 }"] = "t:equal({ 1, 2, 3 }, { 1, 2 })",
  ["there was none"] = "t:fails(function() end)",
  ['expected an error with "b"'] = 't:fails(function() error("x", 0) end, "b")',
  ['did you mean "jump"?'] = 't:press("jmup")',
  ['did you mean "equal"?'] = "t:eqaul(1, 1)",
  ["with a colon"] = "t.ok(true)",
  ["no slash"] = 't:screenshot("../x")',
  ['no widget "Go"'] = 't:click("Go")',
  ["at most 5000000 ticks"] = "t:wait(1e9)",
}) do
  case("a scenario fails with: " .. name, function()
    scenarios(('scenario "s" { run = function(t) %s end }'):format(body))
    refused({ "test", "mod" }, "mod/tests/a.lua:1:", name)
  end)
end

case("a callback's error fails its scenario and not the next", function()
  support.write("mod/scripts/a.lua", 'command "boom" { run = function() error("bang") end }')
  scenarios([[
scenario "one" { run = function(t) t:ok(true) ui.command("boom") t:step(1) end }
scenario "two" { run = function(t) t:step(1) t:equal(world.tick(), 1) end }]])
  local out, err = run(1, { "test", "mod" })
  has(err, "mod/scripts/a.lua:1: bang")
  has(out, "FAIL  one\nok    two\n")
end)

case("finding no scenario is a failure", function()
  support.write("mod/scripts/a.lua", "")
  local out, err = run(1, { "test", "mod" })
  has(err, "no scenarios")
  support.equal(out, "0 passed, 0 failed\n")
end)

case("a mod with no pack.lua depends on the game that is run", function()
  scenarios('scenario "s" { run = function(t) t:ok(require("platformer:player").kill) end }')
  run(0, { "test", "mod", "--game", "platformer" })
  refused({ "test", "mod" }, 'does not depend on "platformer"')
end)

support.main()
