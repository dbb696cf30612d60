-- An exported game, as its players run it.

local Screen = require "screen"
local exports = require "exports"
local lfs = require "lfs"
local support = require "support"
local zips = require "zips"

local case, equal, has, lacks = support.case, support.equal, support.has, support.lacks
local run, unpacked = support.run, exports.unpacked

local USER = "user/loam-games/tiny/"

local function briefly(program, ...)
  return { program = program, "--headless", "--ticks=1", ... }
end

---Writes a mod that prints its name as it loads.
local function write_mod(folder, depends)
  local name = folder:match("[^/]*$")
  support.write(folder .. "/pack.lua", ('return { depends = { %q } }'):format(depends or "tiny"))
  support.write(folder .. "/scripts/say.lua", ('print("%s is on")'):format(name))
end

case("a bundled game with a mod, and a game in a folder, play as they do in Loam", function()
  local mod = support.root .. "/docs/examples/double_jump"
  local games = { platformer = { "platformer", "--mod=" .. mod }, kiln = { exports.KILN } }
  for name, game in pairs(games) do
    local options = { "--headless", "--seed=3", "--ticks=120", "--hash", table.unpack(game) }
    local expected = run(0, { "play", table.unpack(options) })
    local program = unpacked(table.unpack(game))
    equal(program:match("[^/]*$"), name)
    equal(run(0, { program = program, table.unpack(options, 1, 4) }), expected)
  end
end)

case("a save goes on from Loam to the exported game, with a mod that it depends on", function()
  write_mod("user/loam/mods/library", "platformer")
  write_mod("remix", "library")
  local options = { "--headless", "--seed=1", "--hash" }
  local expected = run(0, { "play", "remix", "--ticks=60", table.unpack(options) })
  run(0, { "play", "remix", "--ticks=30", "--save=a.loam", table.unpack(options) })
  local program = unpacked("remix")
  support.shell("rm -r user remix")
  local output, errors =
    run(0, { program = program, "--ticks=30", "--save=a.loam", table.unpack(options) })
  equal(output, expected)
  equal(errors, "")
end)

case("it has its own name, and no subcommands or console", function()
  exports.tiny_game()
  local program = unpacked("tiny")
  has(run(0, { program = program, "--help" }), "Usage: tiny [OPTION]")
  has(run(0, { program = program, "--version" }), "tiny 1.2, made with loam ")
  has(select(2, run(2, { program = program, "edit" })), 'tiny: unexpected argument "edit"')
  has(select(2, run(2, briefly(program, "--exec=print(6 * 7)"))), "no console")
  exports.tiny_game("allow_console = true")
  has(run(0, briefly(unpacked("tiny"), "--exec=print(6 * 7)")), "42")
end)

case("text looks as it does in Loam, with only the glyphs that the game has", function()
  local hud = 'hud "text" { draw = function() draw.text(4, 4, %s) end }'
  local function looks_the_same(program, ...)
    run(0, { "play", "tiny", "--headless", "--ticks=1", "--screenshot=loam.png", ... })
    run(0, briefly(program, "--screenshot=export.png", ...))
    return support.read("loam.png") == support.read("export.png")
  end
  local text = [["漢字 😀 e\u{301} \u{5b89} \xe3\x81\x82 \237\149\156" .. tr.capitalize("աբ")]]
  exports.tiny_game("", hud:format(text .. " .. utf8.char(0x416, 0x1ec7, 0x3a9)"))
  support.write("tiny/assets/translations/ja.po", 'msgid "Cat"\nmsgstr "猫"\n')
  local program = unpacked("tiny")
  assert(looks_the_same(program), "the game's own text differs")
  support.write("more/scripts/a.lua", hud:format('"\\n猫"'):gsub("text", "more", 1))
  assert(looks_the_same(program, "--mod=more"), "a catalogue's text differs")
  support.write("more/scripts/a.lua", hud:format('"\\n犬"'):gsub("text", "more", 1))
  assert(not looks_the_same(program, "--mod=more"), "it has a glyph that it does not use")
  exports.tiny_game("all_glyphs = true")
  assert(looks_the_same(unpacked("tiny"), "--mod=more"), "it lacks a glyph despite all_glyphs")
end)

case("it loads the mods in its own user folder, but for those that are off", function()
  exports.tiny_game()
  local program = unpacked("tiny")
  write_mod("user/loam/mods/elsewhere")
  write_mod(USER .. "mods/base")
  write_mod(USER .. "mods/extra", "base")
  write_mod("zipped")
  zips.make(USER .. "mods/zipped.zip", "zipped")
  equal(run(0, briefly(program)), "base is on\nextra is on\nzipped is on\n")
  support.write(USER .. "mods.lua", "return { off = { base = true } }")
  equal(run(0, briefly(program)), "zipped is on\n")
end)

case("a game that says no to mods loads none but its own", function()
  exports.tiny_game("allow_mods = false")
  write_mod("own")
  local program = unpacked("tiny", "--mod=own")
  write_mod(USER .. "mods/added")
  equal(run(0, briefly(program)), "own is on\n")
  support.refused(briefly(program, "--mod=" .. USER .. "mods/added"), "Tiny takes no mods")
end)

case("damaged or missing files are named", function()
  exports.tiny_game()
  local program = unpacked("tiny")
  local data = program:match("^.*/") .. "share/loam/"
  support.write(data .. "unifont.glyphs", support.read(data .. "unifont.glyphs"):sub(1, -3))
  support.refused(briefly(program), "unifont.glyphs: cannot load the font")
  support.write(data .. "game.json", '{ "name": "tiny", ')
  support.refused(briefly(program), "game.json: this file is damaged")
  assert(os.rename(data, "gone"))
  support.refused({ program = program }, "Unzip all the files")
end)

local function open_window(program, ...)
  return Screen.open({ program = program, "--renderer=software", "--size=640x480", ... }, "^Tiny$")
end

case("the console opens only if the game asks for it", function()
  local script = [[action "mark" { keys = { "Q" } }
    hud "mark" { draw = function() if ui.pressed("mark") then print("marked") end end }]]
  for allowed, expected in pairs({ [false] = "marked\n", [true] = "42\nmarked\n" }) do
    exports.tiny_game("allow_console = " .. tostring(allowed), script)
    local screen, game = open_window(unpacked("tiny"))
    screen:xdotool("key q")
    game:expect("marked")
    screen:xdotool("key F1 4 2 Return F1 q")
    game:expect("marked")
    equal(game:output(), "marked\n" .. expected)
  end
end)

case("a player drops a mod on the window, and switches it off in the settings", function()
  local script = [[local frames = 0
    patch.screen "core_settings" { draw = wrap(function(draw_settings)
      draw_settings()
      frames = frames + 1
      if frames == 3 then print("ready") end
    end) }]]
  exports.tiny_game('title_screen = "core_settings"', script)
  write_mod("hoppy")
  zips.make("hoppy.zip", "hoppy")
  local screen, game = open_window(unpacked("tiny"))
  local dropper = support.program:match("^.*/") .. "tests/drop_file"
  local uri = "file://" .. lfs.currentdir() .. "/hoppy.zip\r\n"
  local words = { program = "timeout", 60, dropper, screen.window, uri }
  words.DISPLAY, words.ASAN_OPTIONS = screen.display, "detect_leaks=0"
  run(0, words)
  support.wait_for("the mod to be installed", function()
    return support.read(USER .. "mods.lua")
  end)
  screen:xdotool("key Escape")
  game:expect("hoppy is on")
  game:expect("ready")
  screen:xdotool("key Up Up Return")
  screen:xdotool("key Return")
  support.wait_for("the mod to be switched off", function()
    return dofile(USER .. "mods.lua").off.hoppy
  end)
  screen:xdotool("key Escape")
  game:expect("ready")
  game:signal("TERM")
  equal(select(2, game:finish(0):gsub("hoppy is on", "")), 1)
end)

case("a change of mods saves the game, and the new start does not take its place", function()
  local script = [[assemblage "rock" {}
    local told
    hud "clock" { draw = function()
      if not told and world.tick() >= 5 then told = true; print("playing") end
    end }]]
  exports.tiny_game("allow_console = true", script)
  local program = unpacked("tiny")
  write_mod(USER .. "mods/hoppy")
  local screen, game = open_window(program, "--save=a.loam", "--exec=world.spawn('rock', 1, 1)")
  game:expect("playing")
  screen:xdotool("key F8")
  support.wait_for("the mod to be switched", function()
    screen:xdotool("key Return")
    return support.read(USER .. "mods.lua")
  end)
  screen:xdotool("key Escape")
  game:expect("playing")
  game:signal("TERM")
  game:finish(0)
  local ask = "--exec=#world.find('rock'), world.tick() >= 5"
  has(run(0, { program = program, "--headless", "--ticks=0", "--save=a.loam", ask }), "1\ttrue")
end)

case("a broken mod does not keep the game from starting, and can be switched off", function()
  exports.tiny_game()
  local program = unpacked("tiny")
  write_mod(USER .. "mods/sound")
  support.write(USER .. "mods/broken/scripts/a.lua", "error('ouch')")
  has(select(2, run(0, briefly(program))), "ouch")
  local screen, game = open_window(program)
  game:expect_error("The game starts without the player's mods.")
  game:expect("sound is on")
  screen:xdotool("key Return Escape")
  game:expect("sound is on")
  equal(dofile(USER .. "mods.lua").off.broken, true)
  game:signal("TERM")
  lacks(select(2, game:finish(0)), "loam/")
end)

case("an error is shown to a player who has no terminal", function()
  exports.tiny_game()
  local program = unpacked("tiny")
  support.write(program:match("^.*/") .. "share/loam/packs/tiny/worlds/start.lua", "return {")
  local screen, game = open_window(program)
  screen:xdotool("key Return")
  has(select(2, game:finish(1)), "start.lua:1: syntax error")
end)

support.main()
