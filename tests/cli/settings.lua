-- The settings that packs define: their mistakes, and their values in saves, recordings, the
-- player's files and the launcher.

local Screen = require "screen"
local lfs = require "lfs"
local support = require "support"
local case, equal, has, read = support.case, support.equal, support.has, support.read

local GAME, FORMATS = support.root .. "/tests/packs/tuning", support.root .. "/tests/formats/"
local FILE = "user/loam/settings/tuning.lua"
local LEVEL = 'setting "level" { type = "integer", default = 2, min = 0, max = 50 }'

-- Prints the settings whenever they change, and runs the code once.
local PROBE = [[
local last
hud "probe" { draw = function()
  local first, values = not last, {}
  for i, info in ipairs(setting.list()) do
    values[i] = info.name:match(":(.*)") .. "=" .. tostring(setting.get(info.name))
  end
  local seen = world.root.observed
  local line = table.concat(values, " ")
    .. (" start=%%d changes=%%s;"):format(seen.lives_at_start, seen.changes)
  if line ~= last then print(line) end
  last = line
  if first then %s end
end }]]

local function windowed(code, ...)
  support.write("probe/scripts/probe.lua", PROBE:format(code))
  local words = { "play", GAME, "--mod=probe", "--renderer=software", "--size=480x270", ... }
  words.SDL_VIDEODRIVER, words.SDL_AUDIODRIVER = "dummy", "dummy"
  return words
end

-- Plays in a window until `wanted` is printed, and gives the errors.
local function play_until(wanted, code, ...)
  local game = support.start(windowed(code, ...))
  game:expect(wanted)
  game:signal("TERM")
  return (select(2, game:finish(0)))
end

local function headless(...)
  return (support.run(0, { "play", GAME, "--headless", "--ticks=2", ... }))
end

-- Writes the player's file at once, as the launcher does.
local function choose(key, stamp, value)
  local text = "return { format = 1, choices = { [%q] = { stamp = %d, value = %s } } }"
  support.write(FILE .. ".new", text:format(key, stamp, value))
  assert(os.rename(FILE .. ".new", FILE))
end

local function await_text(path, text)
  support.wait_for(text .. " in " .. path, function()
    return (read(path) or ""):find(text)
  end)
end

local function mod(code)
  support.write("mod/pack.lua", 'return { name = "mod" }')
  support.write("mod/scripts/a.lua", code)
end

case("each mistake in a setting is reported with its place", function()
  for body, message in pairs({
    ['type = "integer", max = 3'] = "min: missing",
    ["default = 3"] = "needs both min and max",
    ["min = 3, max = 3"] = "max: it must be more than min",
    ["min = 0, max = 3, step = 0"] = "step: it must be more than 0",
    ['type = "integer", min = 0, max = 3, step = 0.5'] = "step: expected an integer",
    ["min = 0, max = 3, default = 4"] = "default: expected at most 3",
    ['type = "boolean", default = 1'] = "default: expected true or false",
    ['type = "boolean", max = 1'] = 'max: a setting of type "boolean" has none',
    ["default = {}"] = "default: expected true, false, a number or a string",
    ['default = "a"'] = "values: missing",
    ['values = { "a", "a" }'] = '"a" is listed twice',
    ['values = { "easy" }, default = "eazy"'] = 'did you mean "easy"',
    ['scope = "player", on_change = function() end'] = "cannot change the world",
  }) do
    mod(('\nsetting "s" { %s }'):format(body))
    support.refused({ "check", "mod" }, 'a.lua:2: setting "s"', message)
  end
  mod(LEVEL .. ' setting.get("level")')
  support.refused({ "check", "mod" }, "a.lua:1", "there is no world yet")
  mod(LEVEL)
  support.write("mod/tests/a.lua", 'scenario "a" { settings = { level = 51 }, run = print }')
  support.refused({ "test", "mod" }, "settings.level: expected at most 50")
end)

case("the screen lists any number of packs, each with its own settings", function()
  local words = { "test", "mod_8", "--game=platformer" }
  for i = 1, 8 do
    support.write(("mod_%d/scripts/a.lua"):format(i), ('setting "option_%d" {}'):format(i))
    words[#words + 1] = i < 8 and "--mod=mod_" .. i or nil
  end
  support.write(
    "mod_8/tests/a.lua",
    [[scenario "a" { run = function(t)
      ui.open("core_settings")
      for _, label in ipairs({ "More settings", ">", "Mod 8", "Option 8", "Back", "<", "Mod 1" }) do
        t:click(label)
        t:step()
      end
      t:fails(function() t:click("Option 8") end, "no widget")
      t:equal({ setting.get("option_1"), setting.get("option_8") }, { false, true })
    end }]]
  )
  has(support.run(0, words), "1 passed")
end)

case("a setting is in the hash only once it has been changed", function()
  mod(LEVEL)
  local plain = headless("--hash")
  equal(headless("--hash", "--mod=mod"), plain)
  local changed = headless("--hash", "--mod=mod", "--exec=setting level 5")
  assert(changed ~= plain and changed ~= headless("--hash", "--mod=mod", "--exec=setting level 6"))
end)

case("a save's value outlasts a missing mod and every change to its definition", function()
  local function value_with(code, ...)
    mod(code)
    return headless("--save=a.save", "--mod=mod", "--exec=setting level", ...)
  end
  equal(value_with(LEVEL), "2\n")
  equal(value_with(LEVEL:gsub("2", "4"), "--exec=setting level 40"), "4\n")
  headless("--save=a.save")
  equal(value_with((LEVEL:gsub("50", "10"))), "10\n")
  equal(value_with('setting "level" { default = true }'), "true\n")
  equal(value_with('setting "level" { values = { "low", "high" } }'), "low\n")
  equal(value_with('setting "level" { min = 0, max = 99 }'), "40.0\n")
  equal(value_with(LEVEL), "40\n")
  mod('setting "rank" { type = "integer", min = 0, max = 50, renamed_from = "level" }')
  equal(headless("--save=a.save", "--mod=mod", "--exec=setting rank"), "40\n")
end)

case("a new world takes the player's choices, unless it is headless or a scenario's", function()
  choose("tuning:lives", 1, 7)
  play_until("lives=7 .* start=7 changes=;", "")
  equal(headless("--exec=setting lives"), "3\n")
  support.run(0, { "test", GAME })
end)

case("a new choice reaches an old save once, and a change made in the save then holds", function()
  headless("--save=a.save")
  choose("tuning:lives", 1, 7)
  local written = read(FILE)
  play_until("lives=7 .* start=3 changes=3>7 ;", "", "--save=a.save")
  play_until("lives=4 ", 'setting.set("lives", 4)', "--save=a.save")
  equal(read(FILE), written)
  support.run(0, windowed("", "--save=a.save", "--ticks=3"))
  equal(headless("--save=a.save", "--exec=setting lives"), "4\n")
  choose("tuning:lives", 2, 7)
  play_until("changes=3>7 7>4 4>7 ;", "", "--save=a.save")
  choose("tuning:lives", 3, nil)
  play_until("lives=3 ", "", "--save=a.save")
end)

case("a running game follows the file, and its recording verifies for another player", function()
  choose("tuning:lives", 1, 7)
  local game = support.start(windowed('setting.set("speed", 2)', "--record=a.rec"))
  game:expect("lives=7 speed=2")
  await_text(FILE, "tuning:speed")
  choose("tuning:lives", 2, 5)
  game:expect("lives=5 .* changes=7>5 ;")
  game:signal("TERM")
  game:finish(0)
  choose("tuning:lives", 3, 1)
  has(support.run(0, { "replay", "a.rec", "--verify" }), "ticks match")
end)

case("a player's setting lasts to the next run, and is not in the save", function()
  play_until("clock=false", 'setting.set("clock", false)', "--save=a.save")
  play_until("clock=false", "")
  equal(headless("--save=a.save", "--exec=setting clock"), "true\n")
  equal(support.run(0, windowed("", "--ticks=2", "--hash")):match("%x+\n$"), headless("--hash"))
end)

case("a game waits for another writer's lock, and keeps what that wrote", function()
  support.write(FILE .. ".lock", "")
  local lock <close> = assert(io.open(FILE .. ".lock", "a"))
  assert(lfs.lock(lock, "w"))
  local blocked = support.start(windowed('setting.set("clock", false)'))
  blocked:expect_error("another program has locked them")
  blocked:expect("clock=false")
  equal(read(FILE), nil)
  choose("other:thing", 1, true)
  lfs.unlock(lock)
  play_until("speed=2", 'setting.set("speed", 2)')
  has(read(FILE), '["other:thing"] = { stamp = 1, value = true }')
  has(read(FILE), "value = 2.0")
end)

case("a damaged file is set aside, and a later Loam's is left alone", function()
  for number, text in ipairs({ "return {", "return { format = 1, choices = { a = 1 } }" }) do
    support.write(FILE, text)
    has(play_until("lives=3", ""), "tuning.lua:1:")
    equal(read(FILE .. ".damaged-" .. number), text)
  end
  support.write(FILE, "return { format = 2 }")
  has(play_until("lives=4", 'setting.set("lives", 4)'), "from a later Loam")
  equal(read(FILE), "return { format = 2 }")
end)

case("the sample of the choices is read, and written back with an absent pack's", function()
  local sample = read(FORMATS .. "choices-1.lua.txt")
  support.write(FILE, sample)
  local wanted = "lives=7 speed=1.5 difficulty=very_hard friendly_fire=false clock=false players=2"
  equal(play_until(wanted, 'setting.set("players", "2")'), "")
  equal(read(FILE):gsub(' *%["tuning:players"%] = { stamp = %d+, value = "2" },\n', ""), sample)
  assert(read(FILE) ~= sample, "the change was not written")
end)

case("the sample of a save with settings opens", function()
  support.write("a.save", read(FORMATS .. "settings-2.save"))
  play_until("lives=8 speed=0.75 difficulty=easy friendly_fire=true", "", "--save=a.save")
end)

case("the sample of the volumes and keys is read, and written back whole", function()
  local sample = read(FORMATS .. "settings-1.lua.txt")
  support.write("user/loam/settings.lua", sample)
  local code = [[print(ui.keys("jump")[1], ui.setting("music_volume"), ui.setting("sound_volume"))
    ui.setting("music_volume", 0.5)]]
  equal(play_until("Z\t0.25\t0.75", code), "")
  local newer = 'gamepad = {}|keys_2 = {}|keys_3 = {}|keys_4 = {}|language = ""|rumble = 1.0'
  local written = read("user/loam/settings.lua")
  for default in newer:gmatch("[^|]+") do
    written = written:gsub("  " .. default .. ",\n", "")
  end
  equal(written, (sample:gsub("0.25", "0.5")))
end)

case("the sample of the launcher's file is read, and written back whole", function()
  local sample = read(FORMATS .. "launcher-1.lua.txt")
  support.write("user/loam/launcher.lua", sample)
  local screen = Screen.open({ "--size=960x600", "--renderer=software" }, "^Loam$")
  support.wait_for("another game to be chosen", function()
    screen:xdotool("key Up sleep 0.2")
    return read("user/loam/launcher.lua") ~= sample
  end)
  has(read("user/loam/launcher.lua"), sample:match("\n  mods = .*"))
end)

case("the launcher changes a mod's settings by keys and pointer, for an old save too", function()
  local home, file = "user/loam/mods/knobs", "user/loam/settings/platformer.lua"
  support.files({
    [home .. "/pack.lua"] = 'return { name = "knobs", depends = { "platformer" } }',
    [home .. "/scripts/a.lua"] = [[
      setting "rate" { default = 0.1, min = 0, max = 1, step = 0.1 }
      setting "mode" { values = { "a", 'b"c' } }
      setting "loud" { default = true }]],
    ["user/loam/launcher.lua"] = "return { mods = { platformer = { knobs = true } } }",
  })
  local play = { "play", "platformer", "--mod", home, "--save=a.save", "--ticks=2" }
  support.run(0, table.move(play, 1, #play, 1, { [#play + 1] = "--headless" }))

  -- Delete stores the first setting's default, which does no harm if it is pressed again.
  local screen = Screen.open({ "--size=960x600", "--renderer=software" }, "^Loam$")
  support.wait_for("the panel", function()
    screen:xdotool("key s Delete sleep 0.2")
    return read(file)
  end)
  screen:xdotool("key Right Right Down Left Down space")
  await_text(file, 'loud"] = { stamp = %d+, value = false }')
  has(read(file), "value = 0.3 }")
  screen:xdotool("key Delete")
  await_text(file, 'loud"] = { stamp = %d+ }')
  screen:drag(620, 134, 900, 134)
  await_text(file, 'rate"] = { stamp = %d+, value = 1[.0]* }')

  table.move({ "--renderer=software", "--size=480x270" }, 1, 2, #play + 1, play)
  play.SDL_VIDEODRIVER, play.SDL_AUDIODRIVER = "dummy", "dummy"
  support.run(0, play)
  table.move({ "--headless", "--exec=setting rate", "--exec=setting mode" }, 1, 3, #play + 1, play)
  equal(support.run(0, play), '1.0\nb"c\n')
end)

support.main()
