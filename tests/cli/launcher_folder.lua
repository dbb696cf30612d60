-- The launcher installs the mods that are dropped on it, removes mods, and opens their folder.

local Launcher = require "launcher_window"
local exports = require "exports"
local lfs = require "lfs"
local support = require "support"
local zips = require "zips"
local case = support.case

local MODS, REMOVED = Launcher.MODS, "user/loam/removed-mods/"

local function make_zip(path, fields)
  zips.write(path, { { "pack.lua", ("return { %s }"):format(fields) } })
end

case("a dropped mod is shown under its game, switched on with what it needs", function()
  make_zip("els meus 100%/a b.zip", 'name = "picks", version = "1.0", depends = { "cobalt" }')
  local launcher = Launcher.open()
  launcher:drop("els meus 100%/a b.zip")
  launcher:shows("Installed picks 1.0.")
  launcher:has_on("survival", "cobalt", "picks")
  launcher:shows("picks 1.0 needs cobalt")
  launcher:has_on("platformer")

  -- It has the keyboard focus, and a zip is moved aside like a folder.
  launcher:xdotool("key Delete")
  launcher:press("Remove it")
  launcher:has_on("survival", "cobalt")
  launcher:hides("picks 1.0")
  support.equal(support.read(REMOVED .. "picks.zip"), support.read("els meus 100%/a b.zip"))
  launcher:quit()
end)

case("an update under another file name mends a mod that needed it, and both stay on", function()
  make_zip(MODS .. "metals-1.9.zip", 'name = "metals", version = "1.9", depends = { "platformer" }')
  make_zip("download.zip", 'name = "metals", version = "1.10", depends = { "platformer" }')
  Launcher.install({ armoury = 'depends = { "metals >= 1.10" }' })
  local launcher = Launcher.open("armoury = true, metals = true")
  launcher:shows("but you have 1.9")
  launcher:drop("download.zip")
  launcher:shows("Installed metals 1.10, in place of 1.9.")
  launcher:hides("but you have 1.9")
  launcher:shows("Enter: play")
  launcher:has_on("platformer", "armoury", "metals")
  support.lacks(launcher.text(), "Not used")
  launcher:quit()
end)

case("of several files dropped together, each is installed or refused", function()
  support.write("broken.zip", "not a zip")
  make_zip("a.zip", 'name = "a", depends = { "platformer" }')
  make_zip("b.zip", 'name = "a b", depends = { "platformer" }')
  local launcher = Launcher.open()
  launcher:drop("broken.zip", "a.zip", "b.zip")
  launcher:has_on("platformer", "a", "a b")
  launcher:shows("Installed a. Installed a b.")
  support.has(launcher.text(), "broken.zip: ")
  support.equal(support.shell("ls " .. MODS .. " | wc -l"), "2")
  launcher:quit()
end)

case("a dropped game is chosen, and can be removed", function()
  local game = { "scripts/game.lua", 'game "quest" { title = "The Quest" }' }
  zips.write("quest.zip", { { "pack.lua", 'return { name = "quest" }' }, game })
  local launcher = Launcher.open()
  launcher:drop("quest.zip")
  launcher:shows("This game has none yet.")
  support.has(support.read("user/loam/launcher.lua"), 'game = "quest"')
  launcher:press("Remove")
  launcher:shows('Remove "The Quest"?')
  launcher:press("Remove it")
  launcher:hides("The Quest")
  assert(lfs.attributes(REMOVED .. "quest.zip"))
  launcher:quit()
end)

case("removing asks first, moves the folder aside, and switches off what needs it", function()
  Launcher.install({ addon = 'depends = { "base" }', base = 'depends = { "platformer" }' })
  support.files({ [MODS .. "base/notes.txt"] = "my work", [REMOVED .. "base/notes.txt"] = "older" })
  local launcher = Launcher.open("addon = true, base = true, stomp = true")
  launcher:press("Remove", "base")
  launcher:shows('Remove "base"?')
  launcher:xdotool("key Escape")
  launcher:hides('Remove "base"?')
  support.equal(support.read(MODS .. "base/notes.txt"), "my work")
  launcher:has_on("platformer", "addon", "base", "stomp")

  launcher:xdotool("key Right Down Delete")
  launcher:shows('Remove "base"?')
  launcher:xdotool("key Return")
  launcher:shows(('Removed "base". It is now in %s/%s2-base'):format(lfs.currentdir(), REMOVED))
  launcher:shows('Needs "base", which is not installed.')
  launcher:has_on("platformer", "stomp")
  assert(not lfs.attributes(MODS .. "base"))
  support.equal(support.read(REMOVED .. "2-base/notes.txt"), "my work")
  support.equal(support.read(REMOVED .. "base/notes.txt"), "older")
  launcher:quit()
end)

case("a mod that cannot be moved stays, and stays on", function()
  Launcher.install({ base = 'depends = { "platformer" }' })
  support.write("user/loam/removed-mods", "a file in the way")
  local launcher = Launcher.open("base = true")
  launcher:press("Remove", "base")
  launcher:press("Remove it")
  launcher:shows('Cannot remove "base"')
  assert(lfs.attributes(MODS .. "base/pack.lua"))
  launcher:has_on("platformer", "base")
  launcher:quit()
end)

case("the mods folder opens, with its path escaped", function()
  support.write("bin/xdg-open", '#!/bin/sh\nprintf "%s\\n" "$@" >>opened\n')
  support.shell("chmod +x bin/xdg-open")
  local here = lfs.currentdir()
  local environment = { PATH = here .. "/bin:" .. os.getenv("PATH") }
  environment.XDG_DATA_HOME = here .. "/és 100% #1?"
  local launcher = Launcher.open("", environment)
  launcher:press("Open the mods folder")
  launcher:xdotool("key o")
  local line = ("file://%s/%%C3%%A9s%%20100%%25%%20%%231%%3F/loam/mods\n"):format(here)
  support.wait_for("two requests", function()
    return support.read("opened") == line:rep(2)
  end)
  launcher:quit()
end)

case("zips that are copied into the mods folder appear, and one can mend another", function()
  local launcher = Launcher.open("bogs = true, gems = true")
  local manifest = { "pack.lua", 'return { depends = { "platformer" } }' }
  local bog = { "scripts/a.lua", 'tile "bog" { extends = "gems:goo" }' }
  zips.write(MODS .. "bogs.zip", { manifest, bog })
  launcher:shows('needs the mod "gems"')
  zips.write(MODS .. "gems.zip", { manifest, { "scripts/a.lua", 'tile "goo" {}' } })
  launcher:hides('needs the mod "gems"')

  -- It is wrong again once the mod that it uses is off.
  launcher:press("gems")
  launcher:shows('needs the mod "gems"')
  launcher:quit()
end)

case("the Export button writes the game with the mods that are on, or says why not", function()
  Launcher.install({ slimes = 'depends = { "platformer" }', bats = 'depends = { "platformer" }' })
  local launcher = Launcher.open("slimes = true")
  exports.add_runtimes()
  launcher:press("Export")
  launcher:press("For Linux")
  launcher:shows("Exported to")
  local names = exports.names("user/loam/exports/platformer-linux.zip")
  support.has(names, "packs/slimes/pack.lua")
  support.lacks(names, "bats")
  support.shell("rm -r copy/share/loam/runtimes/web")
  launcher:xdotool("key x")
  launcher:press("For the browser")
  launcher:shows("there is no runtime for web")
  launcher:quit()
end)

support.main()
