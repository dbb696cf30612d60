-- The launcher installs the mods that are dropped on it, removes mods, and opens their folder.

local Launcher = require "launcher_window"
local lfs = require "lfs"
local support = require "support"
local case = support.case

local MODS, REMOVED = Launcher.MODS, "user/loam/removed-mods/"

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

support.main()
