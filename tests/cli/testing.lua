-- The options of `loam test`.

local Screen = require "screen"
local support = require "support"
local case, run, has = support.case, support.run, support.has

local function mod(files)
  support.write("mod/pack.lua", 'return { depends = { "platformer" } }')
  for path, text in pairs(files) do
    support.write("mod/" .. path, text)
  end
end

case("a failing scenario leaves a picture, whatever its name", function()
  mod({ ["tests/a.lua"] = 'scenario "../é x" { run = function(t) t:ok(false) end }' })
  local _, err = run(1, { "test", "mod" })
  has(support.read(err:match("the last frame is in (loam%-output/[%w-]+%.png)\n")), "\137PNG")
end)

case("the JUnit file counts, escapes, and holds what did not load", function()
  mod({
    ["tests/a.lua"] = [=[
      scenario '<good> & "é"' { run = function(t) t:ok(true) end }
      scenario "bad" { run = function(t) t:ok(false, "\1\255]]>") end }]=],
    ["tests/b.lua"] = "syntax error",
  })
  run(1, { "test", "mod", "--junit=r.xml" })
  local xml = support.read("r.xml")
  has(xml, '<testsuite name="mod" tests="3" failures="2"')
  has(xml, '<testcase name="&#60;good&#62; &#38; &#34;&#233;&#34;" classname="mod/tests/a.lua"')
  has(xml, '<failure message="mod/tests/a.lua:2: &#65533;&#65533;]]&#62;: expected')
  has(xml, "mod/tests/b.lua:1: syntax error")
  support.refused({ "test", "mod", "--junit=no/r.xml" }, "no/r.xml: cannot write")
end)

case("--watch runs them again at each save, even from a broken start", function()
  local test =
    'scenario "a" { run = function(t) t:equal(defs.assemblage.enemy.walker.speed, %d) end }'
  mod({ ["tests/a.lua"] = test:format(7), ["scripts/a.lua"] = "patch(" })
  local watcher = support.start({ "test", "mod", "--watch" })
  watcher:expect("0 passed, 1 failed\nWatching")
  support.write("mod/scripts/a.lua", 'patch.assemblage "enemy" { walker = { speed = 7 } }')
  watcher:expect("1 passed, 0 failed\nWatching")
  support.write("mod/tests/a.lua", test:format(8))
  watcher:expect("FAIL  a\n0 passed, 1 failed\nWatching")
end)

case("--show plays in a window to the same state, and closing it stops the run", function()
  mod({
    ["tests/a.lua"] = [[
      scenario "short" { run = function(t) t:hold("right", 0.5) print(world.hash()) t:ok(true) end }
      scenario "long" { run = function(t) print("begun") t:wait(600) t:ok(true) end }
      scenario "never" { run = function(t) t:ok(true) end }]],
  })
  local hash = run(0, { "test", "mod", "--filter=short" }):match("%x+\n")
  local screen, game = Screen.open({ "test", "mod", "--show", "--renderer=software" }, "Tumble")
  screen:xdotool("keydown Left")
  game:expect(hash .. "ok    short\nbegun")
  screen:xdotool("key Escape")
  local out, err = game:finish(1)
  has(out, "1 passed, 1 failed")
  has(err, "the window was closed")
end)

local COUNTS = {
  ["a local"] = [[local n = 0
    processor "p" { run = function() n = n + 1 world.root.tally = { n = n } end }]],
  ["a library"] = [[
    processor "p" { run = function() world.root.tally = { n = require("count")() } end }]],
  ["a wrapper"] = [[local n = 0
    local function count(old, dt) n = n + 1 world.root.tally = { n = n } old(dt) end
    patch.processor "match" { run = wrap(count) }]],
}

for where, code in pairs(COUNTS) do
  case("--reload-every exposes state kept in " .. where, function()
    mod({
      ["scripts/a.lua"] = 'component "tally" { fields = { n = 0 } }\n' .. code,
      ["scripts/lib/count.lua"] = "local n = 0 return function() n = n + 1 return n end",
      ["tests/a.lua"] = [[
        scenario "a" { run = function(t) t:step(25) t:equal(world.root.tally.n, 25) end }]],
    })
    run(0, { "test", "mod" })
    support.refused({ "test", "mod", "--reload-every=10" }, "expected 25, got 5.0")
  end)
end

support.main()
