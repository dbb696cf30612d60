-- The tree that `cmake --install` makes: moved, read-only, and run from a folder that is too.

local Screen = require "screen"
local lfs = require "lfs"
local support = require "support"
local case, has, run, shell = support.case, support.has, support.run, support.shell

local PREFIX = "año nuevo"
local DATA = PREFIX .. "/share/loam/"

-- As a component, so that the list of a real install's files is left alone.
local function install(changes)
  local line = "umask 022; DESTDIR= cmake --install %s --component Unspecified --prefix first"
  shell(line:format(support.quote(support.program:match("^.*/"))))
  assert(os.rename("first", PREFIX))
  support.files(changes or {})
  shell("chmod -R a-w " .. support.quote(PREFIX))
end

-- Starts a command in the install's own folder. Root gives up its right to write anywhere.
local function inside(...)
  local words = { program = "env", "-C", PREFIX, ... }
  if shell("id -u") == "0" then
    local drop = { "--bounding-set=-dac_override", "--inh-caps=-dac_override" }
    return { program = "setpriv", drop[1], drop[2], "env", table.unpack(words) }
  end
  return words
end

local function loam(...)
  return inside("bin/loam", ...)
end

case("it holds what a user needs, for all to read, and no link to the sources", function()
  install()
  local listing = shell(("cd %s && find ."):format(support.quote(PREFIX)))
  for _, unwanted in ipairs({ "assets/source", ".sh\n", ".c\n", "loam/tests/cli" }) do
    support.lacks(listing, unwanted)
  end
  support.equal(shell(("find %s -type l -o ! -perm -o+r"):format(support.quote(PREFIX))), "")
  shell(
    ("diff -r %s/docs %s/share/doc/loam/docs -x '.*' -x '*~' -x '*.bak' -x loam-output"):format(
      support.quote(support.root),
      support.quote(PREFIX)
    )
  )
  has(support.read(DATA .. "examples/stomp/pack.lua"), 'name = "stomp"')
  has(support.read(DATA .. "licences/spleen.txt"), "Redistribution and use")
  has(support.read(DATA .. "licences/unifont.txt"), "GNU Unifont")
  has(support.read(DATA .. "licences/GPL-2.txt"), "GNU GENERAL PUBLIC LICENSE")

  local entry = support.read(PREFIX .. "/share/applications/loam.desktop")
  has(listing, ("icons/hicolor/256x256/apps/%s.png"):format(entry:match("\nIcon=(%S+)")))
  for command in entry:gmatch("\nExec=([^\n]+)") do
    run(0, inside("sh", "-c", "bin/" .. command .. " --help"))
  end
end)

case("the man page has all that --help says of each subcommand", function()
  install()
  local page = shell(("gzip -dc %s/share/man/man1/loam.1.gz"):format(support.quote(PREFIX)))
  page = page:gsub("\n%.TP", ""):gsub("\\f.", ""):gsub('[\\&"]', ""):gsub("%s+", " ")
  local helps = { (run(0, { "--renderer=gpu", "--help" })) }
  for name in run(0, { "--help" }):gmatch("\n  loam (%l+)") do
    helps[#helps + 1] = run(0, { name, "--help" })
  end
  assert(#helps > 5, "the subcommands were not found")
  for _, help in ipairs(helps) do
    has(page, (help:gsub("^Usage:", ".SS"):gsub('[\\&"]', ""):gsub("%s+", " ") .. ".S"))
  end
  has(page, "loam [OPTION]... Lists the games")
end)

case("the games play from its own packs, as they do from the sources", function()
  install({ [DATA .. "scripts/core/probe.lua"] = 'print "the installed core"' })
  support.refused(inside("touch", "share/loam/a"))
  for _, game in ipairs({ "platformer", "survival", "swarm" }) do
    local words = { "play", game, "--headless", "--seed=1", "--ticks=2", "--hash" }
    local out = run(0, loam("play", game, "--screenshot=../a.png", table.unpack(words, 3)))
    has(out, "the installed core")
    has(out, assert(run(0, words):match("%x%x%x%x%x%x%x%x+")))
    assert(os.remove("a.png"))
  end
end)

case("a new mod is the user's to change, and what cannot be written is told of", function()
  install()
  run(0, loam("new", "mod", "../mine"))
  support.equal(shell("find mine ! -perm -u+w"), "")
  has(run(0, loam("test", "../mine")), " 0 failed")
  support.refused(loam("new", "mod", "mine"), "mine: cannot make this folder")
  support.write(
    "mine/tests/picture.lua",
    'scenario "picture" { map = "@", legend = { ["@"] = { spawn = "player" } },\n'
      .. 'run = function(t) t:screenshot("a") end }'
  )
  local err = support.refused(loam("test", "../mine"), "loam-output: cannot make this folder")
  has(err, "there is no picture of the last frame: loam-output: cannot make this folder")
end)

case("the editor saves a bundled world in the user's own mod, which plays", function()
  install()
  local name = shell(("ls %sworlds/platformer | head -1"):format(support.quote(DATA)))
  local world = "share/loam/worlds/platformer/" .. name
  local editor, process =
    Screen.open(loam("edit", world, "--size=1280x760", "--renderer=software"), "editor")
  editor:xdotool("key ctrl+f")
  editor:type("spike")
  editor:xdotool("key Return")
  editor:click(594, 388)
  support.wait_for("a copy of the unsaved work", function()
    return shell("find user -path '*/recovery/*.lua'") ~= ""
  end)
  editor:xdotool("key ctrl+s")
  local saved = "user/loam/mods/my-platformer/worlds/" .. name
  support.wait_for("the saved world", function()
    return lfs.attributes(saved)
  end)
  editor:await_title(name .. " - Loam editor")
  editor:xdotool("key ctrl+q")
  support.lacks(select(2, process:finish(0)), "cannot")
  run(0, loam("play", "../" .. saved, "--headless", "--ticks=1"))
end)

support.main()
