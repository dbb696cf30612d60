-- The survival game's menus and panels, in a real window. A mod prints what is on the screen.

local Screen = require "screen"
local lfs = require "lfs"
local support = require "support"
local case = support.case

local SAVES = "user/loam/saves/survival/"
local NAME, FILE = [[Léa/"à l'été"]], "Léa%2F%22à l%27été%22.save"

local PROBE = [[
local inventory = require "survival:inventory"

local last
local function say(screen)
  local player, names, slots = world.find("player")[1], {}, {}
  for i, save in ipairs(ui.saves()) do names[i] = save.name end
  for i = 1, player.inventory.size do
    local item, count = inventory.at(player, i)
    slots[#slots + 1] = item and ("%d:%s*%d"):format(i, item, count)
  end
  local line = ("%s | %s | %s | land %.9f | %s"):format(screen, table.concat(names, ","),
    table.concat(slots, " "), world.noise("probe", 0.37), select(2, ui.save_status()) or "")
  if line ~= last then print(line) end
  last = line
end

for name in ("title new_game load_game delete_game pause_menu inventory core_settings core_keys")
  :gmatch("%S+") do
  patch.screen(name) { draw = wrap(function(old) say(name) old() end) }
end
hud "probe" { draw = function() say("game") end }

patch.assemblage "player" { inventory = { slots = { { item = "log", count = 5 } } } }
]]

-- The keyboard is French, which has the accents. So Q is known by its place.
local INVENTORY_KEY = "24"

local function literal(text)
  return (text:gsub("%p", "%%%0"))
end

local function play(...)
  support.write("probe/scripts/probe.lua", PROBE)
  local words = { "play", "survival", "--mod=probe", "--size=960x540", "--renderer=software", ... }
  return Screen.open(words, "Wildmark", "fr")
end

-- Waits for a screen with these saves listed and, if they are given, these slots. Gives the land.
local function await(game, screen, saves, slots)
  local pattern = "%f[%a_]" .. screen .. " | " .. literal(saves) .. " | "
  return game:expect(pattern .. (slots and literal(slots) or "[^|]*") .. " | land (%S+)")
end

local function land_of(...)
  local words = { "play", "survival", "--mod=probe", "--headless", "--ticks=1", ... }
  words[#words + 1] = "--screenshot=land.png"
  return support.run(0, words):match("land (%S+)")
end

local function make_save(name, seed)
  support.write("probe/scripts/probe.lua", PROBE)
  support.shell("mkdir -p " .. SAVES)
  return land_of("--seed=" .. seed, "--save=" .. SAVES .. name .. ".save")
end

local function begin(screen, game, saves, name, seed)
  await(game, "title", saves)
  screen:xdotool(saves == "" and "key Return" or "key Right Return")
  await(game, "new_game", saves)
  screen:type(name)
  screen:xdotool("key Tab")
  screen:type(seed)
  screen:xdotool("key Return")
end

local function choose_in_pause_menu(screen, game, keys)
  screen:xdotool("key Escape")
  game:expect("pause_menu |")
  screen:xdotool("key " .. keys .. " Return")
end

-- In the window's pixels.
local function slot(number)
  return 52 + (number - 1) % 10 * 48, number <= 10 and 358 or 206 + (number - 11) // 10 * 48
end

case("a new game is played, left, loaded and deleted, and its recording replays", function()
  local screen, game = play("--record=play.rec")
  begin(screen, game, "", NAME, "42")
  local land = await(game, "game", NAME, "1:log*5")
  screen:xdotool("keydown d sleep 0.2 keyup d key " .. INVENTORY_KEY)
  await(game, "inventory", NAME)
  local x, y = slot(1)
  screen:drag(x, y, slot(23))
  await(game, "inventory", NAME, "23:log*5")
  screen:click(700, 146)
  await(game, "inventory", NAME, "1:planks*4 23:log*4")
  x, y = slot(23)
  screen:xdotool(("mousemove --window %s %d %d click 3"):format(screen.window, x, y))
  screen:click(slot(2))
  await(game, "inventory", NAME, "1:planks*4 2:log*2 23:log*2")
  screen:xdotool("keydown shift")
  screen:click(slot(1))
  screen:xdotool("keyup shift")
  await(game, "inventory", NAME, "2:log*2 11:planks*4 23:log*2")
  screen:drag(x, y, 480, 20)
  local kept = "2:log*2 11:planks*4"
  await(game, "inventory", NAME, kept)
  screen:xdotool("key Escape")
  await(game, "game", NAME, kept)
  choose_in_pause_menu(screen, game, "Up")
  game:finish(0)
  assert(lfs.attributes(SAVES .. FILE), "there is no " .. FILE)
  support.equal(land, land_of("--seed=42"))
  support.run(0, { "replay", "play.rec", "--verify", "--mod=probe" })

  screen, game = play()
  await(game, "title", NAME)
  screen:xdotool("key Right Right Return")
  await(game, "load_game", NAME)
  screen:xdotool("key Return")
  support.equal(await(game, "game", NAME, kept), land)
  choose_in_pause_menu(screen, game, "Up Up")
  await(game, "title", NAME)
  screen:click(700, 380)
  await(game, "load_game", NAME)
  screen:xdotool("key Right Right Return")
  await(game, "delete_game", NAME)
  screen:xdotool("key Return")
  await(game, "load_game", NAME)
  screen:xdotool("key Return")
  await(game, "delete_game", NAME)
  screen:xdotool("key Down Return")
  await(game, "load_game", "")
  assert(not lfs.attributes(SAVES .. FILE), FILE .. " is still there")
  assert(lfs.attributes(SAVES .. "deleted/" .. FILE:gsub("%.save", " 1.save")))
  assert(lfs.attributes(SAVES .. "deleted/" .. FILE:gsub("%.save", " 1.save.backups")))
  screen:xdotool("key Escape")
  await(game, "title", "")
  screen:click(734, 438)
  game:finish(0)
end)

case("a word is a seed, a name is not taken twice, and none is needed", function()
  local screen, game = play()
  begin(screen, game, "", "a", "otter")
  local land = await(game, "game", "a")
  choose_in_pause_menu(screen, game, "Up Up")
  begin(screen, game, "a", "a", "otter")
  game:expect('new_game [^\n]* there is a save called "a" already')
  lfs.touch(SAVES .. "a.save", 1, 1)
  screen:xdotool("key Up BackSpace Return")
  support.equal(await(game, "game", "Land 1,a"), land)
  choose_in_pause_menu(screen, game, "Up Up")
  begin(screen, game, "Land 1,a", "b", "heron")
  assert(game:expect("\ngame | [^|]*b[^|]*|[^|]*| land (%S+)") ~= land, "two words gave one land")
end)

case("a save that cannot be opened says why, and is left as it is", function()
  local path = SAVES .. "old.save"
  make_save("old", 7)
  local whole = support.read(path)
  local screen, game = play()
  await(game, "title", "old")
  screen:xdotool("key Right Right Return")
  await(game, "load_game", "old")

  -- SQLite keeps the format's number at byte 60.
  for _, spoilt in ipairs({
    { whole:sub(1, #whole // 2), "damaged" },
    { whole:sub(1, 60) .. (">I4"):pack(999) .. whole:sub(65), "newer" },
  }) do
    support.write(path, spoilt[1])
    screen:xdotool("key Return")
    game:expect_error(spoilt[2])
    screen:xdotool("sleep 0.2 key Escape sleep 0.2") -- it offers the backup
    support.equal(support.read(path) == spoilt[1], true)
  end

  support.write(path, whole)
  local words = { "play", "survival", "--mod=probe", "--save=" .. path, "--renderer=software" }
  words.SDL_VIDEODRIVER, words.SDL_AUDIODRIVER = "dummy", "dummy"
  local other = support.start(words)
  other:expect("game |")
  screen:xdotool("key Return")
  game:expect("load_game [^\n]*another program")
  screen:xdotool("key Right Right Return")
  await(game, "delete_game", "old")
  screen:xdotool("key Down Return")
  game:expect("load_game | old [^\n]*another program")
  other:signal("TERM")
  other:finish(0)
  screen:xdotool("key Left Left Return")
  await(game, "game", "old")
end)

case("when saving fails, the game stays open and says why", function()
  make_save("old", 7)
  local screen, game = play("--save=" .. SAVES .. "old.save", "--autosave=0")
  await(game, "game", "old")
  support.shell("prlimit --fsize=4096: --pid " .. game.id)
  choose_in_pause_menu(screen, game, "Up")
  game:expect("pause_menu [^\n]*the game was not saved")
  support.shell("prlimit --fsize=unlimited: --pid " .. game.id)
  screen:xdotool("key Return")
  game:finish(0)
end)

case("a key that the player chooses works, and lasts", function()
  support.write(
    "probe/scripts/only.lua",
    'action "aardvark" { keys = { "f9" } }\n' .. 'patch.screen "inventory" { action = "aardvark" }'
  )
  make_save("old", 7)
  local screen, game = play("--save=" .. SAVES .. "old.save")
  await(game, "game", "old")
  choose_in_pause_menu(screen, game, "Down Down Down Down Down")
  await(game, "core_settings", "old")
  screen:xdotool("key Up Up Up Return")
  await(game, "core_keys", "old")
  screen:xdotool("key Return F8 Escape Escape Escape")
  await(game, "game", "old")
  screen:xdotool("key F8")
  await(game, "inventory", "old")
  game:signal("TERM")
  game:finish(0)
  support.has(support.read("user/loam/settings.lua"), 'aardvark = "F8"')
end)

case("the press that begins a new game does nothing in it", function()
  support.files({
    ["g/pack.lua"] = "return { depends = {} }",
    ["g/scripts/a.lua"] = [[
      game "g" { title = "Begun", title_screen = "core_title" }
      processor "p" { run = function()
        if input.held("confirm") or input.pressed("confirm") then print("confirm") end
        if world.tick() == 5 then print("playing") end
      end }
      patch.screen "core_title" { draw = wrap(function(old) print("title") old() end) }]],
  })
  local screen, game = Screen.open({ "play", "g", "--renderer=software" }, "Begun")
  game:expect("title")
  screen:xdotool("keydown Return")
  game:expect("playing")
  support.lacks(game:output(), "confirm")
  screen:xdotool("keyup Return key Return")
  game:expect("confirm")
end)

case("a label's style may be just a colour", function()
  local function picture(style)
    local hud = 'hud "h" { draw = function() require("core:widgets").label(99, 99, "Hi", %s) end }'
    support.write("mod/scripts/a.lua", hud:format(style))
    local words = { "play", "platformer", "--mod=mod", "--headless", "--ticks=1" }
    words[#words + 1] = "--screenshot=a.png"
    support.run(0, words)
    return support.read("a.png")
  end
  local red = picture('"#ff0000"')
  assert(red == picture('{ color = "#ff0000" }'), "it differs from a style with that colour")
  assert(red ~= picture("nil"), "the colour does not show")
end)

support.main()
