-- What packs keep between runs with ui.remember, and its file.

local support = require "support"
local case, equal, has, read = support.case, support.equal, support.has, support.read

local FILE = "user/loam/remembered/formats.lua"
local SAMPLE = read(support.root .. "/tests/formats/remembered-1.lua.txt")
local COUNT = 'print("was " .. tostring(ui.remember("best"))) ui.remember("best", 7)'

-- Makes a pack whose HUD runs the code once. The game is named as the sample's is.
local function pack(name, code)
  local script = 'local done hud "%s" { draw = function() if not done then done = true %s end end }'
  support.files({
    [name .. "/pack.lua"] = ('return { name = "%s" }'):format(name),
    [name .. "/scripts/hud.lua"] = script:format(name, code),
  })
end

local function game(name, code)
  pack(name, code)
  support.write(name .. "/scripts/game.lua", ('game "%s" { world = "one" }'):format(name))
  support.write(name .. "/worlds/one.lua", "return {}")
end

local function shown(...)
  local words = { ... }
  table.move({ "--renderer=software", "--size=480x270" }, 1, 2, #words + 1, words)
  words.SDL_VIDEODRIVER, words.SDL_AUDIODRIVER = "dummy", "dummy"
  return words
end

local function play(code, ...)
  game("formats", code)
  return support.run(0, shown("play", "formats", "--ticks=1", ...))
end

case("a value lasts to the next run, until it is forgotten", function()
  has(play(COUNT), "was nil")
  has(play(COUNT .. ' ui.remember("best", nil)'), "was 7")
  has(play(COUNT), "was nil")
end)

case("each pack and each game has its own", function()
  pack("mod", 'print("mod " .. tostring(ui.remember("best"))) ui.remember("best", 8)')
  play(COUNT)
  has(play(COUNT, "--mod=mod"), "mod nil")
  local out = play(COUNT, "--mod=mod")
  has(out, "was 7")
  has(out, "mod 8")
  game("other", "")
  has(support.run(0, shown("play", "other", "--ticks=1", "--mod=mod")), "mod nil")
end)

case("the sample of format 1 is read, and written back with an absent pack's values", function()
  support.write(FILE, SAMPLE)
  local _, err = play([[local data = ui.remember("data")
    assert(data[2] == 2.5 and data[3].deep == "núvol\0'\"\n" and data[-7] == false)
    ui.remember("best", ui.remember("best") + 1)]])
  equal(err, "")
  equal(read(FILE), (SAMPLE:gsub("120", "121")))
end)

case("with no change, nothing is written", function()
  play('ui.remember("best", nil)')
  equal(read(FILE), nil)
  local edited = "\239\187\191-- Mine\r\n" .. SAMPLE:gsub("\n", "\r\n")
  support.write(FILE, edited)
  has(play('print(ui.remember("best", 120)) ui.remember("a", 1) ui.remember("a", nil)'), "120")
  equal(read(FILE), edited)
end)

case("it is written during play, and two runs at once keep each other's changes", function()
  game("formats", 'ui.remember("first", 1)')
  local late = 'hud "late" { draw = function() ui.remember("tick", world.tick()) end }'
  support.write("late/scripts/a.lua", late)
  local first = support.start(shown("play", "formats", "--mod=late"))
  support.wait_for("the file", function()
    return read(FILE)
  end)
  pack("mod", 'ui.remember("second", 2)')
  support.run(0, shown("play", "formats", "--ticks=1", "--mod=mod"))
  first:signal("TERM")
  first:finish(0)
  has(read(FILE), '["formats:first"] = 1')
  has(read(FILE), '["mod:second"] = 2')
end)

case("scenarios, replays and runs with no window leave the file alone", function()
  support.write(FILE, SAMPLE)
  game("formats", COUNT)
  support.write(
    "formats/tests/a.lua",
    [[scenario "a" { run = function(t) t:step() t:equal(ui.remember("best"), 7) end }]]
  )
  for _, words in ipairs({
    { "play", "formats", "--headless", "--ticks=2", "--screenshot=a.png", "--record=a.rec" },
    shown("replay", "a.rec"),
    { "test", "formats" },
  }) do
    has(support.run(0, words), "was nil")
    equal(read(FILE), SAMPLE)
  end
end)

case("the simulation cannot ask", function()
  game("formats", "")
  support.write("formats/scripts/a.lua", 'processor "p" { run = function() ui.remember("a") end }')
  support.refused({ "play", "formats", "--headless", "--ticks=1" }, "a.lua:1:", "a HUD or a screen")
end)

case("a damaged file is reported and set aside, and play goes on", function()
  for number, damage in ipairs({
    { SAMPLE:sub(1, 60), "formats.lua:4: syntax error" },
    { "", "formats.lua:1: the file must give a table" },
    { "return { best = 3 }", "expected { format = 1, values" },
    { "return { format = 1, values = { a = { 1 / 0 } } }", "values.a is not plain data" },
    { "local t = {} t.t = t return { format = 1, values = t }", "values.t is not plain data" },
  }) do
    support.write(FILE, damage[1])
    local _, err = play(COUNT)
    has(err, damage[2])
    has(err, FILE .. ".damaged-" .. number)
    equal(read(FILE .. ".damaged-" .. number), damage[1])
    has(read(FILE), '["formats:best"] = 7')
  end
end)

case("a file from a later release, or one that cannot be written, is left as it is", function()
  support.write(FILE, "return { format = 2 }")
  has(select(2, play(COUNT)), "this is in format 2, from a later Loam")
  equal(read(FILE), "return { format = 2 }")
  support.write(FILE, SAMPLE)
  support.shell("chmod a-w " .. FILE)
  has(select(2, play(COUNT)), "formats.lua: cannot write it")
  equal(read(FILE), SAMPLE)
end)

support.main()
