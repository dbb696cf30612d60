-- The launcher, in a real window.

local Screen = require "screen"
local support = require "support"
local case = support.case

local MODS = "user/loam/mods/"
local RETITLE = [[
patch.game "platformer" { title = "Modded" .. packs.base }
action "bye" { keys = { "f9" } }
patch.screen "title" { draw = wrap(function(old)
  old()
  if ui.pressed("bye") then ui.quit() end
end) }]]
local BASE = 'return { name = "base", version = "7", depends = { "platformer" } }'

local function chosen(text)
  support.wait_for(text, function()
    return (support.read("user/loam/launcher.lua") or ""):find(text, 1, true)
  end)
end

-- The games are listed as they are found. Choosing one twice does no harm, unlike a switch.
local function choose_platformer(screen)
  for _, game in ipairs({ { "survival", 170 }, { "platformer", 120 } }) do
    support.wait_for(game[1] .. " in the list", function()
      screen:click(100, game[2])
      return (support.read("user/loam/launcher.lua") or ""):find(('game = "%s"'):format(game[1]))
    end)
  end
end

case("with no display it says so", function()
  support.refused({}, "there is no display", "loam --help")
end)

case("a mod comes on with what it needs, is played, and is remembered", function()
  support.files({
    [MODS .. "addon-1.2/pack.lua"] = 'return { name = "addon", depends = { "base" } }',
    [MODS .. "addon-1.2/scripts/a.lua"] = RETITLE,
    [MODS .. "base (2)/pack.lua"] = BASE,
    [MODS .. "broken/pack.lua"] = "return { name = 3 }",
    [MODS .. "crashing/pack.lua"] = "return {}",
    [MODS .. "crashing/scripts/a.lua"] = "error('no')",
  })
  local screen, launcher = Screen.open({ "--size=960x600", "--renderer=software" }, "^Loam$")
  choose_platformer(screen)
  screen:xdotool("key Down")
  chosen('game = "survival"')
  screen:xdotool("key Up")
  chosen('game = "platformer"')
  screen:xdotool("key Right space")
  chosen("platformer = { addon = true, base = true }")
  screen:click(600, 136)
  local own = screen.window
  screen:focus("Modded7")
  -- A key that comes before the first frame has nothing to work, so each is pressed until it does.
  support.wait_for("the game to quit", function()
    return screen:xdotool("key F9 sleep 0.1 search --name Modded7 || true") == ""
  end)
  screen:xdotool("windowfocus --sync " .. own .. " key Down space")
  chosen("platformer = {}")
  screen:xdotool("key e")
  screen:focus("editor")
  support.wait_for("the editor to quit", function()
    return screen:xdotool("key ctrl+q sleep 0.1 search --name editor || true") == ""
  end)
  screen:xdotool("windowfocus --sync " .. own .. " key Escape")
  support.lacks(select(2, launcher:finish(0)), "loam/")
end)

case("the mod that the editor saves into is on until it is switched off", function()
  support.write(MODS .. "my-platformer/pack.lua", 'return { depends = { "platformer" } }')
  local screen = Screen.open({ "--size=960x600", "--renderer=software" }, "^Loam$")
  choose_platformer(screen)
  screen:xdotool("key Right space")
  chosen('platformer = { ["my-platformer"] = false }')
  screen:xdotool("key space")
  chosen("platformer = {}")
end)

support.main()
