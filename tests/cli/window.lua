-- Plays in a real window, with real key presses. A mod prints what happens, for the test to await.

local Screen = require "screen"
local support = require "support"
local case = support.case

local PROBE = [[
local said = {}
local function say(topic, value)
  if said[topic] ~= value then
    said[topic] = value
    print(topic .. " " .. tostring(value))
  end
end

for name in ("title pause_menu level_menu core_settings"):gmatch("%S+") do
  patch.screen(name) { draw = wrap(function(old) say("showing", name) old() end) }
end

hud "probe" { draw = function()
  local player = world.find("player")[1]
  say("showing", "game")
  say("width", (draw.size()))
  say("phase", world.root.match.phase)
  say("keys", player.keyring.count)
  say("grounded", player.body.on_ground)
  say("blocked", player.body.on_right)
  say("moved", player.position.x > player.respawn.x + 2)
end }
]]

local COURSE = [=[
return {
  game = "platformer",
  legend = {
    ["#"] = { tile = "ground" }, ["@"] = { spawn = "player" },
    k = { spawn = "key" }, D = { spawn = "door" }, G = { spawn = "goal" },
  },
  map = [[
    ..............
    ..............
    ..............
    ..............
    ..........D.G.
    .@..k..#######
    ##############
  ]],
}]=]

local function open(...)
  support.files({ ["probe/scripts/probe.lua"] = PROBE, ["course.lua"] = COURSE })
  return Screen.open({ "play", "--mod=probe", "--size=960x540", ... }, "Tumble")
end

for _, renderer in ipairs({ "gpu", "software" }) do
  case("keys roll, jump and win a level, drawn by the " .. renderer .. " renderer", function()
    local screen, game = open("course.lua", "--renderer", renderer)
    game:expect("grounded true")
    screen:xdotool("keydown Right")
    game:expect("keys 1")
    game:expect("blocked true")
    screen:xdotool("keydown Up")
    game:expect("grounded false")
    game:expect("keys 0")
    game:expect("phase victory")
    screen:xdotool("keyup Up keyup Right")
    game:signal("TERM")
    game:finish(0)
  end)
end

case("the title leads into play, WASD moves, Escape pauses, and the menu quits", function()
  local screen, game = open("platformer", "--renderer=software")
  game:expect("showing title")
  screen:xdotool("key Return")
  game:expect("grounded true")
  screen:xdotool("keydown d")
  game:expect("moved true")
  screen:xdotool("keyup d key Escape")
  game:expect("showing pause_menu")
  screen:xdotool("key Up Return")
  game:finish(0)
end)

case("the mouse picks a level and starts it, and the window resizes", function()
  local screen, game = open("platformer", "--renderer=software")
  game:expect("showing title")
  screen:click(480, 290)
  game:expect("showing level_menu")
  screen:xdotool("key Return")
  game:expect("phase start")
  screen:click(100, 500)
  game:expect("phase playing")
  screen:xdotool("windowsize " .. screen.window .. " 1200 600")
  game:expect("width 600")
end)

case("a setting lasts to the next run", function()
  local screen, game = open("platformer", "--renderer=software")
  game:expect("showing title")
  screen:click(480, 344)
  game:expect("showing core_settings")
  screen:xdotool("key Left")
  screen:xdotool("key Escape")
  game:expect("showing title")
  game:signal("TERM")
  game:finish(0)
  support.has(support.read("user/loam/settings.lua"), "music_volume = 0.6")
  support.write(
    "probe/scripts/a.lua",
    'hud "a" { draw = function() print(ui.setting("music_volume")) end }'
  )
  local words = { "play", "course.lua", "--mod=probe", "--ticks=1", "--renderer=software" }
  words.SDL_VIDEODRIVER, words.SDL_AUDIODRIVER = "dummy", "dummy"
  support.has(support.run(0, words), "0.6\n")
end)

case("damaged settings are reported, and set aside when new ones are written", function()
  support.files({
    ["user/loam/settings.lua"] = "return { music_volume = ",
    ["mod/scripts/a.lua"] = 'hud "a" { draw = function() ui.setting("music_volume", 0.5) end }',
  })
  local words = { "play", "course.lua", "--mod=mod", "--ticks=1", "--renderer=software" }
  words.SDL_VIDEODRIVER, words.SDL_AUDIODRIVER = "dummy", "dummy"
  support.write("course.lua", COURSE)
  support.has(select(2, support.run(0, words)), "settings.lua:1: syntax error")
  support.equal(support.read("user/loam/settings.lua.damaged-1"), "return { music_volume = ")
  support.has(support.read("user/loam/settings.lua"), "music_volume = 0.5")
end)

support.main()
