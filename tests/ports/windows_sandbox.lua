-- Loam for Windows, under Wine: the sandbox holds, and Lua's numbers are those of Linux.

package.path = "../../ports/lib/?.lua;" .. package.path
local support = require "support"
local wine = require "wine"
local case = wine.case

local PLAY = { "play", "platformer", "--mod=evil", "--headless", "--ticks=2" }

local function write_processor(code)
  support.write("evil/scripts/a.lua", ('processor "p" { run = function()\n%s\nend }'):format(code))
end

local function stopped(name, code, wanted)
  case(name .. " is stopped", function()
    write_processor(code)
    wine.refused(PLAY, 'pack "evil"', "evil/scripts/a.lua:", wanted)
  end)
end

stopped(
  "an endless loop",
  "while true do pcall(coroutine.wrap(function() while true do end end)) end",
  "ran for over 3 seconds"
)
stopped("a runaway pattern", "local _ = ('a'):rep(99):find(('a*'):rep(30) .. 'b')", "interrupted")
stopped("one huge string", "local _ = ('x'):rep(1 << 30)", "256 MB")
stopped(
  "recursion through C",
  "local function f() ('x'):gsub('.', f) end f()",
  "stack overflow"
)

-- Each tick is short, so that the limit on time cannot come first on a slow machine.
case("memory that is taken outside Lua is limited", function()
  write_processor([[local sign = { signpost = { text = ('x'):rep(1e3):rep(1e4) } }
    for _ = 1, 5 do world.spawn('signpost', 0, 0, sign) end]])
  local words = { table.unpack(PLAY) }
  words[#words] = "--ticks=100"
  local err = wine.refused(words, " MB of memory")
  assert(err:find("2048 MB") or err:find("4096 MB"), err)
end)

case("no way of writing a path reaches a file outside the pack", function()
  local icon = support.read(support.root .. "/assets/core/icon.png")
  support.files({ ["outside.png"] = icon, ["evil/assets/a long name.png"] = icon })
  local paths = {
    "..\\..\\outside.png",
    wine.path("outside.png"),
    wine.path("outside.png"):sub(3),
    "\\\\?\\" .. wine.path("outside.png"),
    "con.png",
    "ALONGN~1.PNG",
    "a long name.png::$DATA",
    "a long name.png.",
  }
  local lines = {}
  for i, path in ipairs(paths) do
    lines[i] = ('assemblage "a%d" { sprite = { image = %q } }\n'):format(i, path)
  end
  support.write("evil/scripts/a.lua", table.concat(lines))
  local err = wine.refused({ "check", "evil", "--game=platformer" })
  for i in ipairs(paths) do
    support.has(err, ("evil/scripts/a.lua:%d:"):format(i))
  end
end)

case("a scenario's screenshot is a plain file in loam-output", function()
  support.write(
    "evil/tests/a.lua",
    [[scenario "s" { map = "...", run = function(t)
      t:screenshot("nul")
      t:screenshot("a.txt:stream")
      t:fails(function() t:screenshot("x\\..\\..\\out") end, "no slash")
    end }]]
  )
  wine.run(0, { "test", "evil", "--game=platformer" })
  support.equal(support.shell("LC_ALL=C ls loam-output"), "%6Eul.png\na.txt%3Astream.png")
end)

case("numbers are computed, written and read as on Linux", function()
  write_processor([[
    local roots, rest = 0, 0
    local function bits(x) return (("i8"):unpack(("d"):pack(x))) end
    for _ = 1, 50000 do
      local x = math.random() * 1000
      roots = roots * 31 + bits(math.sqrt(x))
      rest = rest * 31 + bits(x ^ 1.7) + bits(x % 0.37) + bits(tonumber(tostring(x)))
    end
    print(roots, rest, 1e15, 1e100, -1 / 0, 0 / 0, 5e-324, math.mininteger, 0x1.8p3)
    print(("%.2f %.0f %e %g %a %q %x %5d"):format(2.675, 2.5, 1e-7, 1e20, 0.1, 0.1, -1, 1 << 40))]])
  support.equal(wine.run(0, PLAY), (support.run(0, PLAY)))
end)

support.main()
