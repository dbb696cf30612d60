-- Loam on a desktop: a window manager, Wayland, other keyboards, and the launcher.

local Screen = require "screen"
local lfs = require "lfs"
local sounds = require "sounds"
local support = require "support"
local case, run, write = support.case, support.run, support.write

local GAME = [[
game "lab" { title = "Lab" }
local said = {}
local function say(topic, value)
  if said[topic] ~= value then print(("<%s %s>"):format(topic, value)) end
  said[topic] = value
end
hud "probe" { draw = function()
  say("fullscreen", ui.setting("fullscreen"))
  say("keys", table.concat(ui.keys("left"), ",") .. " " .. table.concat(ui.keys("jump"), ","))
  say("second", math.floor(ui.time()) .. " tick " .. world.tick() // 6)
end }
]]

local function lab(...)
  support.files({ ["lab/pack.lua"] = "return {}", ["lab/scripts/game.lua"] = GAME })
  return { "play", "lab", "--size=480x270", ... }
end

local function under_a_window_manager()
  local screen, game = Screen.open(lab("--renderer=software"), "Lab")
  support.start({ program = "openbox", "--sm-disable", DISPLAY = screen.display, HOME = "." })
  local function wmctrl(line)
    return support.shell(("DISPLAY=%s wmctrl %s 2>&1 || true"):format(screen.display, line))
  end
  support.wait_for("the window to be managed", function()
    return wmctrl("-l"):find("Lab")
  end)
  wmctrl("-a Lab")
  return screen, game, wmctrl
end

local function await_size(screen, size)
  support.wait_for("a window of " .. size, function()
    return screen:xdotool("getwindowgeometry " .. screen.window):find(size, 1, true)
  end)
end

case("the full-screen setting follows the window manager, both ways", function()
  local screen, game, wmctrl = under_a_window_manager()
  for i, step in ipairs({ "add", "remove", "F11", "remove", "add", "F11" }) do
    if step == "F11" then
      screen:xdotool("key F11")
    else
      wmctrl(("-r Lab -b %s,fullscreen"):format(step))
    end
    game:expect(("<fullscreen %s>"):format(i % 2 == 1))
    await_size(screen, i % 2 == 1 and "1280x800" or "480x270")
    game:expect("<second.-\n.-<second") -- so that the game has seen that size too
  end
end)

case("a minimised game waits, and goes on when it is brought back", function()
  local screen, game, wmctrl = under_a_window_manager()
  game:expect("<second %d+ tick [1-9]")
  screen:xdotool("windowminimize --sync " .. screen.window)
  local second = tonumber(game:output():match(".*<second (%d+)"))
  local tick = game:expect(("<second %d tick (%%d+)>"):format(second + 2))
  support.equal(game:expect(("<second %d tick (%%d+)>"):format(second + 3)), tick)
  wmctrl("-a Lab")
  game:expect(("tick %d>"):format(tick + 2))
end)

case("keys are shown as the keyboard has them printed, but in Latin letters", function()
  for layout, keys in pairs({ fr = "left,Q up,Z,space", ru = "left,a up,w,space" }) do
    local _, game = Screen.open(lab("--renderer=software"), "Lab", layout)
    support.equal(game:expect("<keys (.-)>"), keys)
  end
end)

for _, layout in ipairs({ "ru", "gr" }) do
  case(("the editor's shortcuts work with the layout %s"):format(layout), function()
    write("m/pack.lua", 'return { depends = { "platformer" } }')
    write("m/worlds/w.lua", 'return { legend = { x = { tile = "ground" } }, map = "xxx" }')
    local words = { "edit", "m/worlds/w.lua", "--renderer=software" }
    local screen = Screen.open(words, "w.lua", layout)
    screen:xdotool("key 37+38 119") -- by their places: Ctrl+A, Delete
    screen:await_title("*w.lua - Loam editor")
    screen:xdotool("key 37+39") -- Ctrl+S
    screen:await_title("w.lua - Loam editor")
    support.lacks(support.read("m/worlds/w.lua"), "xxx")
  end)
end

-- The software renderer draws in whole units, and a GPU in whole pixels.
case("by default an emulated GPU is passed over for the engine's own drawing", function()
  local function picture(...)
    local words = lab("--ticks=1", "--screenshot=a.png", ...)
    words[3], words.LIBGL_ALWAYS_SOFTWARE = "--size=960x540", "1"
    write("lab/scripts/b.lua", 'hud "b" { draw = function() draw.rect(9.5, 9, 9, 9, "#fff") end }')
    words.DISPLAY, words.SDL_AUDIODRIVER = Screen.start_display(), "dummy"
    words.ASAN_OPTIONS = "detect_leaks=0"
    run(0, words)
    return support.read("a.png")
  end
  local software = picture("--renderer=software")
  assert(picture("--renderer=gpu") ~= software, "the two renderers cannot be told apart")
  assert(picture() == software)
end)

case("each renderer starts on Wayland", function()
  local folder = lfs.currentdir()
  support.start({
    program = "weston",
    "--backend=x11-backend.so", -- SDL cannot start on the headless one, which has no keyboard
    "--use-pixman",
    "--socket=wayland-test",
    "--no-config",
    XDG_RUNTIME_DIR = folder,
    DISPLAY = (Screen.start_display()),
  })
  support.wait_for("the compositor", function()
    return lfs.attributes("wayland-test")
  end)
  for _, renderer in ipairs({ "auto", "gpu", "software" }) do
    local words = lab("--ticks=2", "--renderer", renderer)
    words.XDG_RUNTIME_DIR, words.WAYLAND_DISPLAY = folder, "wayland-test"
    words.SDL_VIDEODRIVER, words.SDL_AUDIODRIVER = "wayland", "dummy"
    words.ASAN_OPTIONS = "detect_leaks=0"
    support.has(run(0, words), "<fullscreen false>")
  end
end)

case("an XDG_DATA_HOME that is empty or relative is ignored", function()
  for _, value in ipairs({ "", "relative" }) do
    local words = lab("--ticks=1")
    write("lab/scripts/b.lua", 'hud "b" { draw = function() ui.setting("music_volume", 0.1) end }')
    words.XDG_DATA_HOME, words.HOME = value, lfs.currentdir()
    words.SDL_VIDEODRIVER, words.SDL_AUDIODRIVER = "dummy", "dummy"
    run(0, words)
    assert(os.remove(".local/share/loam/settings.lua"))
  end
end)

case("a game that the launcher starts is heard, takes keys, and saves", function()
  support.files({
    ["user/loam/launcher.lua"] = "return { mods = { survival = { probe = true } } }",
    ["user/loam/mods/probe/pack.lua"] = 'return { depends = { "survival" } }',
    ["user/loam/mods/probe/scripts/a.lua"] = [[hud "probe" { draw = function()
      if world.find("player")[1].position.x > world.root.run.x then ui.remember("moved", true) end
    end }]],
  })
  local words = { "--size=960x600", SDL_AUDIODRIVER = "disk", SDL_DISKAUDIOFILE = "mix" }
  local screen = Screen.open(words, "^Loam$")
  support.wait_for("Wildmark in the list", function()
    screen:click(100, 170)
    return (support.read("user/loam/launcher.lua") or ""):find('game = "survival"')
  end)
  screen:xdotool("key Return")
  screen:focus("Wildmark")
  support.wait_for("its music", function()
    return sounds.energy("mix") > 0
  end)
  local save = "user/loam/saves/survival/Land 1.save"
  support.wait_for("a new game", function()
    return lfs.attributes(save) or not screen:xdotool("key Return sleep 0.5")
  end)
  -- A key that is already down when the world appears is ignored, so press it several times.
  support.wait_for("the player to move", function()
    screen:xdotool("keydown d keydown space sleep 0.6 keyup space keyup d sleep 0.1")
    return (support.read("user/loam/remembered/survival.lua") or ""):find("moved")
  end)
  local process = screen:xdotool("getwindowpid " .. screen.window):match("%d+")
  os.execute("kill " .. process)
  support.wait_for("it to save and exit", function()
    return (support.read(("/proc/%s/stat"):format(process)) or ") Z"):find("%) Z")
  end)
  local moved = "--exec=world.find('player')[1].position.x > world.root.run.x"
  words = { "play", "survival", "--headless", "--ticks=0", "--save", save, moved }
  words[#words + 1] = "--mod=user/loam/mods/probe"
  support.equal(run(0, words), "true\n")
end)

support.main()
