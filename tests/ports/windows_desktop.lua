-- Loam for Windows, under Wine: its windows, and the console that it is run from.

package.path = "../../ports/lib/?.lua;" .. package.path
local support = require "support"
local wine = require "wine"
local zips = require "zips"
local case, equal, has, read = wine.case, support.equal, support.has, support.read

local COM = wine.EXE:gsub("exe$", "com")

local function make_game()
  support.files({
    ["lab/pack.lua"] = "return {}",
    ["lab/worlds/one.lua"] = "return {}",
    ["lab/scripts/game.lua"] = [[game "lab" { title = "Lab", world = "one" }
      hud "h" { draw = function() if world.tick() > 5 then print("playing") end end }]],
  })
end

local function ticks_in_save()
  local words = { "play", "lab", "--save=a.save", "--headless", "--ticks=1" }
  words[#words + 1] = "--exec=print('<' .. world.tick() .. '>')"
  return tonumber(wine.run(0, words):match("<(%d+)>"))
end

-- The command for a terminal, which Wine makes a console of.
local function in_terminal(...)
  local words = { "exec wine" }
  for i, word in ipairs({ ... }) do
    words[i + 1] = support.quote(word)
  end
  return "script -qec " .. support.quote(table.concat(words, " ")) .. " /dev/null"
end

local function without_escapes(screen)
  return (screen:gsub("\27%[[%d?;]*%a", ""))
end

case("loam.exe asks Windows for no console, and loam.com is a console program", function()
  local WINDOWED, CONSOLE = 2, 3
  for path, wanted in pairs({ [wine.EXE] = WINDOWED, [COM] = CONSOLE }) do
    local bytes = read(path)
    equal(("<I2"):unpack(bytes, ("<I4"):unpack(bytes, 0x3c + 1) + 0x5c + 1), wanted)
  end
end)

case("typed at a prompt, loam is waited for, and gives its output and its status", function()
  local folder = "C:" .. wine.EXE:match("/drive_c(/.*)/"):gsub("/", "\\")
  support.write(
    "run.bat",
    "@loam --version >out.txt\r\n@loam check nothing 2>err.txt\r\n@echo status %errorlevel%\r\n"
  )
  has(wine.run(1, { program = "cmd", "/c", "run.bat", WINEPATH = folder }), "status 1")
  equal(read("out.txt"), (support.run(0, { "--version" })))
  has(read("err.txt"), "nothing: there is no such file")
end)

case("a console shows its output, with accents", function()
  local screen = support.shell(in_terminal(COM, "check", "peña") .. " </dev/null || true")
  has(without_escapes(screen), "peña:")
end)

case("Ctrl+C in the console saves the game", function()
  make_game()
  local command = in_terminal(COM, "play", "lab", "--save=a.save", "--renderer=software")
  local line = "SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy timeout 300 %s >screen.txt"
  local keys = assert(io.popen(line:format(command), "w"))
  local began = pcall(support.wait_for, "the game", function()
    return without_escapes(read("screen.txt") or ""):find("playing")
  end)
  keys:write("\3"):flush()
  assert(keys:close() and began, read("screen.txt"))
  assert(ticks_in_save() > 5)
end)

case("signing out of Windows saves the game", function()
  make_game()
  local screen, game = wine.open({ "play", "lab", "--save=a.save", "--renderer=software" }, "Lab")
  game:expect("playing")
  wine.run(0, { program = "wineboot", "--end-session", DISPLAY = screen.display })
  game:finish(0)
  assert(ticks_in_save() > 5)
end)

-- The launcher checks every game that it finds, so this copy of Loam has only the platformer.
local function copy_with_one_game()
  local line = "mkdir -p copy/share/loam && cp %s copy && cd copy/share/loam"
    .. " && ln -s %s/share/loam/* . && rm examples && mv scripts all && mkdir scripts"
    .. " && ln -s ../all/core ../all/platformer scripts"
  support.shell(line:format(support.quote(wine.EXE), support.quote(wine.EXE:match("^(.*)/"))))
  return wine.path("copy/loam.exe")
end

case("the launcher starts a game with a zipped mod", function()
  zips.write(wine.USER .. "mods/el meu mòd.zip", {
    { "pack.lua", 'return { name = "witness", depends = { "platformer" } }' },
    { "scripts/a.lua", 'patch.game "platformer" { title = "Tumble with a mod" }' },
  })
  local choice = 'return { game = "platformer", mods = { platformer = { witness = true } } }'
  support.write(wine.USER .. "launcher.lua", choice)
  local words = { program = copy_with_one_game(), "--size=960x540", "--renderer=software" }
  local screen, launcher = wine.open(words, "^Loam$")

  -- A child process takes the picture of the game, whose sky is far brighter than the launcher.
  local look = "DISPLAY=%s import -window %s -crop 100x40+260+40 -format '%%[fx:mean]' info:"
  support.wait_for("the picture", function()
    return tonumber(support.shell(look:format(screen.display, screen.window))) > 0.3
  end)
  screen:xdotool("key Return")
  screen:focus("'Tumble with a mod'")
  equal(select(2, launcher:output()), "")
  support.shell("wineserver --kill; wineserver --wait")
end)

case("the editor saves a world, by a path with a drive, and then over itself", function()
  local editor, process = wine.open({ "edit", "--size=1280x760", "--renderer=software" }, "editor")
  local function paint(x)
    editor:click(x, 400)
    editor:xdotool("key ctrl+s")
  end
  local function await_blocks(count)
    support.wait_for(count .. " blocks in the file", function()
      local map = (read("a/worlds/first.lua") or ""):match("map = %[%[(.-)%]%]") or ""
      return select(2, map:gsub("#", "")) == count
    end)
  end
  editor:xdotool("key ctrl+f")
  editor:type("ground")
  editor:xdotool("key Return")
  paint(600)
  editor:type(wine.path("a/worlds/first"))
  editor:xdotool("key Return")
  await_blocks(1)
  editor:await_title("first.lua - Loam editor")
  paint(700)
  await_blocks(2)
  editor:xdotool("key ctrl+q")
  support.lacks(select(2, process:finish(0)), "editor/")
  support.run(0, { "check", "a/worlds/first.lua" })
end)

support.main()
