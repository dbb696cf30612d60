-- Saves: the released formats still open, and trouble destroys nothing.

local support = require "support"
local case, run, refused = support.case, support.run, support.refused

local BUSTLE = support.root .. "/tests/packs/bustle"
local FORMATS = support.root .. "/tests/formats"

local function play(target, ...)
  return { "play", target, "--headless", "--save", "a.save", ... }
end

case("a save of format 1 opens whole", function()
  support.write("a.save", support.read(FORMATS .. "/save-1.save"))
  support.has(run(0, play(FORMATS, "--ticks=0", "--exec=verify")), "verified")
end)

case("a world file of format 1 opens whole", function()
  run(0, play(FORMATS, "--ticks=30", "--exec=prepare"))
  support.has(run(0, play(FORMATS, "--ticks=0", "--exec=verify")), "verified")
end)

case("a file that is no save is refused and left alone", function()
  local text = ("Dear diary, "):rep(100)
  support.write("a.save", text)
  refused(play(BUSTLE, "--ticks=1"), "a.save:")
  support.equal(support.read("a.save"), text)
end)

case("a save that is cut short is refused and left alone", function()
  run(0, play(BUSTLE, "--ticks=200"))
  local half = support.read("a.save"):sub(1, 5000)
  support.write("a.save", half)
  refused(play(BUSTLE, "--ticks=1"), "a.save:")
  support.equal(support.read("a.save"), half)
end)

case("another game's save is refused and left alone", function()
  run(0, play(BUSTLE, "--ticks=200"))
  local before = support.read("a.save")
  refused(play("platformer", "--ticks=1"), "a.save:")
  support.equal(support.read("a.save"), before)
end)

case("a save in a folder that isn't there is refused before play", function()
  refused({ "play", BUSTLE, "--headless", "--save", "no/a.save" }, "no/a.save:")
end)

local TICKER = 'processor "p" { run = function() print("tick " .. world.tick()) %s end }'

case("a script error keeps the last autosave", function()
  support.write("mod/scripts/a.lua", TICKER:format("assert(world.tick() < 25)"))
  refused(play(BUSTLE, "--mod=mod", "--autosave=10"), "a.save was left as it was")
  support.equal(run(0, play(BUSTLE, "--mod=mod", "--ticks=1")), "tick 21\n")
end)

case("a save is locked while it is open, and an interrupt writes it", function()
  support.write("mod/scripts/a.lua", TICKER:format(""))
  local first = support.start(play(BUSTLE, "--mod=mod", "--autosave=0"))
  first:expect("tick 5\n")
  refused(play(BUSTLE, "--ticks=1"), "a.save:", "another")
  first:signal("TERM")
  local last = first:finish(0):match("(%d+)\n$")
  support.equal(run(0, play(BUSTLE, "--mod=mod", "--ticks=1")), ("tick %d\n"):format(last + 1))
end)

support.main()
