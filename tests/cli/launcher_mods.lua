-- What the launcher says of mods that cannot be used, the fixes that it offers, and the examples.

local Launcher = require "launcher_window"
local lfs = require "lfs"
local support = require "support"
local case = support.case

local BLOCKED = "It cannot start with these mods."

-- Makes the game's window show which packs it loaded.
local RETITLE = [[
local names = {}
for name in pairs(packs) do names[#names + 1] = name end
table.sort(names)
patch.game "platformer" { title = table.concat(names, "-") }
action "bye" { keys = { "f9" } }
patch.screen "title" { draw = wrap(function(old)
  old()
  if ui.pressed("bye") then ui.quit() end
end) }]]

local function plays(launcher, mod_names)
  launcher:shows("Enter: play")
  launcher:xdotool("key Return")
  launcher:focus(mod_names)
  support.wait_for("the game to quit", function()
    return launcher:xdotool(("key F9 sleep 0.1 search --name %s || true"):format(mod_names)) == ""
  end)
end

case("a missing dependency or a wrong version is explained, with what to get", function()
  Launcher.install({
    a = 'depends = { "platformer", "nowhere >= 1.2" }',
    b = 'depends = { "metals > 1.9" }',
    c = 'depends = { "platformer >= 99" }',
    d = 'depends = { "metals < 1.9" }',
    e = 'depends = { "b" }',
    metals = 'version = "1.9", depends = { "platformer" }',
  })
  local launcher = Launcher.open()
  launcher:shows('Needs "nowhere" 1.2 or later, which is not installed. Get it, and drop its zip')
  launcher:shows('Needs a version of "metals" after 1.9, but you have 1.9. Get that version')
  launcher:shows("Needs Tumble 99 or later, but you have 1.0. Update Loam to get it.")
  launcher:shows('of "metals" before 1.9, but you have 1.9. Look for a newer "d".')
  launcher:shows('Needs "b", which cannot be used yet.')
  launcher:press("a")
  launcher:shows(BLOCKED)
  launcher:shows('first solve the problem with "a"')
  support.lacks(launcher.text(), ".lua")
  launcher:press("Switch off a")
  launcher:has_on("platformer")
  launcher:hides(BLOCKED)

  -- The explanation goes once the dependency is new enough.
  Launcher.install({ metals = 'version = "1.10", depends = { "platformer" }' })
  launcher:hides("after 1.9")
  launcher:hides("cannot be used yet")
  launcher:quit()
end)

case("a dependency that is off is switched on by a button, even an example", function()
  Launcher.install({ coins = 'depends = { "stomp >= 1" }' })
  support.write(Launcher.MODS .. "coins/scripts/a.lua", RETITLE)
  local launcher = Launcher.open("coins = true")
  launcher:shows('Needs "stomp", which is switched off.')
  launcher:press("Switch on stomp")
  launcher:has_on("platformer", "coins", "stomp")
  plays(launcher, "coins-core-platformer-stomp")
  support.lacks(launcher.text(), "not loaded")
  launcher:quit()
end)

case("a conflict offers to switch either mod off, by pointer or by key", function()
  Launcher.install({
    a = 'depends = { "platformer" }, conflicts = { "b < 2", "c < 2" }',
    b = 'version = "1", depends = { "platformer" }',
    c = 'version = "2", depends = { "platformer" }',
    needs_b = 'depends = { "b" }',
  })
  support.write(Launcher.MODS .. "a/scripts/a.lua", RETITLE)
  local launcher = Launcher.open("a = true, c = true")
  launcher:press("needs_b")
  launcher:has_on("platformer", "a", "b", "c", "needs_b")
  launcher:shows('Cannot be used with a version of "b" before 2. Switch off b')
  launcher:shows('Cannot be used with "a". Switch off a')
  launcher:press("Switch off a")
  launcher:has_on("platformer", "b", "c", "needs_b")
  launcher:xdotool("key Right space")
  launcher:shows("F: switch off b")
  launcher:xdotool("key Return f") -- Enter must do nothing yet
  launcher:has_on("platformer", "a", "c")
  support.lacks(launcher.text(), "pack.lua")
  plays(launcher, "a-c-core-platformer")
  launcher:quit()
end)

case("an optional mod that is too old is in the way only while it is on", function()
  Launcher.install({ a = 'depends = { "platformer" }, optional = { "stomp >= 2" }' })
  local launcher = Launcher.open("a = true, stomp = true")
  launcher:shows('Can be used only with "stomp" 2 or later, but you have 1.0.')
  launcher:xdotool("key f")
  launcher:has_on("platformer", "a")
  launcher:hides("Can be used only")
  launcher:quit()
end)

case("examples are listed under their games, unless an installed mod has the name", function()
  Launcher.install({ mine = 'name = "boss", version = "9", depends = { "platformer" }' })
  local launcher = Launcher.open()
  launcher:shows("boss 9")
  launcher:shows("stomp 1.0  example")
  launcher:shows("kiln 1.0 example")
  support.lacks(launcher.text(), "boss 1.0")
  support.lacks(launcher.text(), "cobalt")
  launcher:press("Wildmark")
  launcher:press("cobalt")
  launcher:has_on("survival", "cobalt")
  support.lacks(launcher.text(), "stomp")
  launcher:quit()
end)

case("the editor saves into the player's own mod, and not into an example that is on", function()
  local launcher = Launcher.open("stomp = true")
  launcher:xdotool("key e")
  launcher:focus("editor")
  launcher:xdotool("key ctrl+n")
  launcher:type("16\t8")
  launcher:xdotool("key Return ctrl+s")
  launcher:type("first")
  launcher:xdotool("key Return")
  launcher:await_title("first.lua - Loam editor")
  launcher:close("ctrl+q")
  assert(lfs.attributes(Launcher.MODS .. "my-platformer/worlds/first.lua"))
  launcher:shows("my-platformer")
  launcher:quit()
end)

case("of two copies of a mod the newer is used, and the other can be removed", function()
  Launcher.install({
    new = 'name = "twin", version = "1.10", depends = { "platformer" }',
    old = 'name = "twin", version = "1.9", depends = { "platformer" }',
  })
  support.write(Launcher.MODS .. "new/scripts/a.lua", RETITLE)
  local launcher = Launcher.open("twin = true")
  launcher:shows('Not used: "new" is another copy of this mod.')
  launcher:press("Remove this copy")
  launcher:press("Remove it")
  launcher:hides("Not used")
  assert(lfs.attributes("user/loam/removed-mods/old/pack.lua"))
  plays(launcher, "core-platformer-twin")
  launcher:quit()
end)

case("the Settings button shows the settings of the mods that are on", function()
  Launcher.install({ knobs = 'depends = { "platformer" }' })
  local setting = 'setting "loud" { label = "Loud knobs", default = true }'
  support.write(Launcher.MODS .. "knobs/scripts/a.lua", setting)
  local launcher = Launcher.open()
  launcher:press("knobs")
  launcher:shows("S: settings")
  launcher:press("Settings")
  launcher:shows("Loud knobs")
  launcher:xdotool("key Escape")
  launcher:press("knobs", "GAMES")
  launcher:hides("S: settings")
  launcher:quit()
end)

case("a save finds an example mod again after Loam has moved", function()
  support.shell(("cp -R %s/docs/examples/cobalt ."):format(support.quote(support.root)))
  local words = { "play", "survival", "--headless", "--ticks=1", "--save=a.save", "--mod=cobalt" }
  support.run(0, words)
  support.shell("rm -r cobalt")
  words[#words] = nil
  local _, err = support.run(0, words)
  support.has(err, '"cobalt" 1.0, which is installed but not switched on')
  support.has(err, "share/loam/examples/cobalt")
end)

support.main()
