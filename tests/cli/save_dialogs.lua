-- What a game in a real window asks about its saves, and that every way out saves.

local Screen = require "screen"
local support = require "support"
local case, run, write, equal = support.case, support.run, support.write, support.equal

local GAME = [[
game "lab" { title = "Lab", title_screen = "title" }

local said
local function say(line)
  if line ~= said then print("<" .. line .. ">") end
  said = line
end
local function mods() return (packs.gems and " gems" or "") .. (packs.gone and " gone" or "") end

hud "state" { draw = function()
  local saved, problem = ui.save_status()
  local state = ui.is_open("title") and "title" or saved and "saved" or "unsaved"
  say(state .. mods() .. (problem or ""))
end }

screen "title" { pauses = true, closable = false, draw = function()
  if ui.widget("Open", 0, 0, 50, 10) then ui.open_save("old") end
  if ui.widget("Backups", 0, 20, 50, 10) then ui.show_backups("old") end
end }
action "leave" { keys = { "l" } }
screen "leaving" { action = "leave", draw = function()
  if ui.widget("Leave", 0, 0, 50, 10) then ui.leave() end
end }

screen "riddle" { pauses = true, draw = function()
  print("<riddle>") ui.close("riddle") ui.open("answer")
end }
screen "answer" { pauses = true, draw = function() print("<answer>") end }
]]

local SLOT = "user/loam/saves/lab/old.save"

local function headless(...)
  return run(0, { "play", "lab", "--headless", "--save=" .. SLOT, ... })
end

local function make_save(...)
  support.files({
    ["lab/pack.lua"] = "return {}",
    ["lab/scripts/game.lua"] = GAME,
    ["user/loam/mods/gems/pack.lua"] = 'return { version = "2.0", depends = { "lab" } }',
    ["gone/pack.lua"] = 'return { depends = { "lab" } }',
    ["user/loam/saves/lab/.keep"] = "",
  })
  headless("--ticks=5", ...)
  return support.read(SLOT)
end

local function play(...)
  return Screen.open({ "play", "lab", "--size=480x270", "--renderer=software", ... }, "Lab")
end

local function tick()
  return tonumber((headless("--ticks=0", "--exec=world.tick()")))
end

-- The question is on standard error a frame before its dialog takes keys.
local function answer(screen, question, keys)
  screen.game:expect_error(question)
  screen:xdotool("sleep 0.5 key " .. keys)
end

local GEMS = "--mod=user/loam/mods/gems"

case("the player switches on a save's mods, for that save alone", function()
  make_save(GEMS, "--mod=gone")
  support.shell("rm -r gone")
  local screen, game = play()
  game:expect("<title>")
  screen:xdotool("key Return")
  answer(screen, 'it was played with "gems" 2.0, which is installed', "Return")
  game:expect("<saved gems>")
  screen:xdotool("key l sleep 0.3 key Return")
  game:expect("<title>")
end)

case("or cancels, and nothing is written; or goes on without them", function()
  local before = make_save(GEMS, "--mod=gone")
  support.shell("rm -r gone")
  local screen, game = play("--save=" .. SLOT)
  answer(screen, '"gone", which is not installed', "Escape")
  game:finish(0)
  equal(support.read(SLOT) == before, true)
  screen, game = play("--save=" .. SLOT, "--exec=print('<tick ' .. world.tick() .. '>')")
  answer(screen, '"gone", which is not installed', "Down Return")
  game:expect("<tick 5>\n<saved>")
end)

case("a damaged save offers its backup in the game's menus", function()
  local whole = make_save()
  write(SLOT, whole:sub(1, 1500))
  local screen, game = play()
  game:expect("<title>")
  screen:xdotool("key Return")
  answer(screen, "damaged", "Return")
  game:expect("<saved>")
  game:expect_error("The file that was replaced is kept as")
end)

case("the player goes back to an older backup", function()
  make_save()
  headless("--ticks=100000")
  local screen, game = play("--ticks=100000")
  game:expect("<title>")
  screen:xdotool("key Down Return sleep 0.5 key Down Return")
  game:expect("<saved>")
  game:signal("TERM")
  game:finish(0)
  assert(tick() < 100000, "it is the newest that was opened")
end)

case("a read-only save can be played without saving", function()
  local before = make_save()
  support.shell("chmod a-w " .. SLOT)
  local screen, game = play("--save=" .. SLOT, "--ticks=10")
  answer(screen, "read-only", "Return")
  game:finish(0)
  equal(support.read(SLOT) == before, true)
end)

local function play_a_while()
  make_save()
  write(
    "quit/scripts/a.lua",
    [[action "quit" { keys = { "q" } }
    hud "quit" { draw = function() if ui.pressed("quit") then ui.quit() end end }
    processor "mark" { run = function() if world.tick() == 20 then print("<played>") end end }]]
  )
  local screen, game = play("--save=" .. SLOT, "--mod=quit")
  game:expect("<played>")
  return screen, game
end

for _, signal in ipairs({ "HUP", "QUIT", "PIPE" }) do
  case("the signal " .. signal .. " saves", function()
    local _, game = play_a_while()
    game:signal(signal)
    game:finish(0)
    assert(tick() >= 20)
  end)
end

case("the game is saved when its display goes away", function()
  local screen, game = play_a_while()
  screen.server:signal("TERM")
  game:finish(1)
  assert(tick() >= 20)
end)

case("if the closing save fails, the window stays open until it works", function()
  local screen, game = play_a_while()
  support.shell("prlimit --fsize=2048: --pid " .. game.id)
  screen:xdotool("key q")
  game:expect_error("the game was not saved")
  screen:xdotool("sleep 0.5")
  assert(not game:status(), "it has quit")
  support.shell("prlimit --fsize=unlimited: --pid " .. game.id)
  screen:xdotool("key Return")
  game:finish(0)
  assert(tick() >= 20)
end)

case("a screen that the simulation opened is open after a load, as is one that it opens", function()
  make_save("--exec=ui.open('riddle')")
  local frame = { "--ticks=0", "--screenshot=a.png" }
  support.has(headless(table.unpack(frame)), "<riddle>")
  support.has(headless(table.unpack(frame)), "<answer>")
  local screen, game = play()
  game:expect("<title>")
  screen:xdotool("key Return")
  game:expect("<answer>")
  screen:xdotool("key Escape sleep 0.3 key l sleep 0.3")
  game:signal("TERM")
  game:finish(0)
  equal(headless(table.unpack(frame)), "<saved>\n")
end)

case("a mod that cannot load with the others is not offered, nor one that needs it", function()
  support.write("user/loam/mods/rings/pack.lua", 'return { depends = { "gems" } }')
  make_save(GEMS, "--mod=user/loam/mods/rings")
  support.write("foe/pack.lua", 'return { depends = { "lab" }, conflicts = { "gems" } }')
  local screen, game = play("--mod=foe")
  game:expect("<title>")
  screen:xdotool("key Return")
  game:expect_error('it was played with "gems" 2.0, which cannot be used with "foe"\n')
  answer(screen, '"rings", which needs "gems", which cannot be used with "foe"\n', "Return")
  game:expect("<saved>")
end)

case("the version that would be switched on is named, if it is another", function()
  make_save(GEMS)
  support.write("user/loam/mods/gems/pack.lua", 'return { version = "3", depends = { "lab" } }')
  local _, err = headless("--ticks=0")
  support.has(err, '"gems" 2.0, and version 3 is installed but not switched on')
end)

support.main()
