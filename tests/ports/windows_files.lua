-- Loam for Windows, under Wine: paths, saves and the user's files.

package.path = "../../ports/lib/?.lua;" .. package.path
local support = require "support"
local wine = require "wine"
local zips = require "zips"
local case, equal, has, read = wine.case, support.equal, support.has, support.read

local function make_game(folder, script, name)
  support.files({
    [folder .. "/pack.lua"] = ("return { name = %q }"):format(name or "lab"),
    [folder .. "/worlds/one.lua"] = "return {}",
    [folder .. "/scripts/game.lua"] = 'game "lab" { world = "one" }\n' .. (script or ""),
  })
end

local function names_in(folder)
  return support.shell("LC_ALL=C ls -A " .. support.quote(folder))
end

case("a path may have a drive, backslashes, spaces and accents", function()
  make_game("els meus/Joc ñ 日本")
  support.write("mods/a b/scripts/a.lua", 'print("the mod is on")\r\n')
  local game, save = wine.path("els meus/Joc ñ 日本/"), wine.path("els meus/peña.save")
  local play = { "play", game, "--mod", ".\\mods\\a b", "--headless", "--ticks=5", "--hash" }
  play[#play + 1] = "--screenshot=els meus\\foto ñ.png"
  play[#play + 1] = "--save=" .. save
  local first = wine.run(0, play)
  has(first, "the mod is on\n")
  assert(wine.run(0, play) ~= first, "the save was not gone on with")
  equal(read("els meus/foto ñ.png"):sub(1, 8), "\137PNG\r\n\26\n")
  has(wine.run(0, { "restore", "\\\\?\\" .. save, "--list" }), "2")
end)

case("a mistake is shown with its path, and an argument that is no path is left alone", function()
  make_game("lab")
  local code = [[--exec=print("a\\b", 2 * 3, "ñ")]]
  has(wine.run(0, { "play", "lab", "--headless", "--ticks=1", code }), "a\\b\t6\tñ\n")
  support.write("lab/worlds/two.lua", "return {\r\n  a = oops }")
  local err = wine.refused({ "check", wine.path("lab/worlds/two.lua") })
  has(err, wine.path("lab/worlds/two.lua:2:"):gsub("\\", "/"))
end)

case("a new pack passes its tests, is zipped as on Linux, and is installed over itself", function()
  wine.run(0, { "new", "mod", wine.path("a/b ñ/gems") })
  support.lacks(read("a/b ñ/gems/pack.lua"), "\r")
  wine.run(0, { "pack", "a\\b ñ\\gems", "-o", "a\\windows.zip" })
  support.run(0, { "pack", "a/b ñ/gems", "-o", "linux.zip" })
  assert(read("a/windows.zip") == read("linux.zip"), "the zips differ")

  -- To Windows, this old copy's name is the new one's too.
  zips.write(wine.USER .. "mods/GEMS.zip", { { "pack.lua", 'return { name = "gems" }' } })
  has(wine.run(0, { "install", "a\\windows.zip" }), "in place of an earlier copy")
  equal(names_in(wine.USER .. "mods"):lower(), "gems.zip")
  assert(read(wine.USER .. "mods/" .. names_in(wine.USER .. "mods")) == read("linux.zip"))
  equal(names_in(wine.USER .. "../../../Temp"), "")
end)

case("a file that another program has open is not replaced, and is left whole", function()
  make_game("lab")
  support.write("lab.zip", "old")
  local exe = "C:" .. wine.EXE:match("/drive_c(/.*)"):gsub("/", "\\")
  support.write("pack.bat", '@"%LOAM%" pack lab -o lab.zip <lab.zip\r\n')
  local _, err = wine.run(1, { program = "cmd", "/c", "pack.bat", LOAM = exe })
  has(err, "lab.zip: cannot write it: Permission denied")
  equal(read("lab.zip"), "old")
  support.lacks(names_in("."), ".new")
end)

case("a Tiled map's images are found by their absolute paths", function()
  support.write("art/tiles.png", read(support.root .. "/assets/core/icon.png"))
  local map = [[<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
    <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="4" columns="2">
    <image source="%s" width="32" height="32"/></tileset>
    <layer name="a" width="1" height="1"><data encoding="csv">1</data></layer></map>]]
  support.write("maps/cave.tmx", map:format(wine.path("art/tiles.png")))
  wine.run(0, { "import", "maps\\cave.tmx", "--game=platformer", "-o", wine.path("new/cave") })
  assert(read("new/cave/worlds/cave.lua"))
end)

case("saves may be named CON, or differ only in case", function()
  support.shell(("cp -R %s/tests/packs/save_names ."):format(support.quote(support.root)))
  has(wine.run(0, { "test", "save_names" }), " 0 failed")
end)

case("a save is locked while it is played, and whole after a kill", function()
  make_game("lab", 'hud "h" { draw = function() if world.tick() > 9 then print("on") end end }')
  local play = { "play", "lab", "--headless", "--ticks=1", "--save=a.save" }
  wine.run(0, play)
  local game = wine.start(wine.unseen({ "play", "lab", "--save=a.save", "--autosave=1" }))
  game:expect("on")
  play[#play] = "--save=A.SAVE"
  wine.refused(play, "another program has this save open")
  wine.refused({ "restore", "a.save" }, "another program has this save open")
  game:signal("KILL")
  support.wait_for("it to end", function()
    return game:status()
  end)
  wine.run(0, play)
end)

case("a save that cannot be made says why, and a blank one is not left behind", function()
  make_game("lab", 'processor "p" { run = function() error("oops") end }')
  local play = { "play", "lab", "--headless", "--ticks=1", "--save=a.save" }
  wine.refused(play, "oops")
  equal(read("a.save"), nil)
  play[#play] = "--save=nowhere\\a.save"
  wine.refused(play, "nowhere/a.save: cannot open this save or create it: No such file")
  play[#play] = "--save=NUL"
  wine.refused(play, "NUL: ")
end)

case("a file is reloaded when it is saved", function()
  make_game("lab ñ", 'print("first")')
  local game = wine.start(wine.unseen({ "play", wine.path("lab ñ") }))
  game:expect("first")
  make_game("lab ñ", 'print("later")')
  game:expect("later")
end)

case("a pack's name cannot lead its files out of their folder, or to a device", function()
  local script = 'hud "h" { draw = function() ui.remember("a", 1) end }'
  for _, name in ipairs({ "..\\..\\out", "nul" }) do
    make_game("lab", script, name)
    wine.run(0, wine.unseen({ "play", "lab", "--ticks=1" }))
  end
  equal(names_in(wine.USER .. "remembered"), "%6Eul.lua\n..%5C..%5Cout.lua")
end)

case("what a pack asks for must have the case of its file, as on Linux", function()
  make_game("lab", 'assemblage "a" { sprite = { image = "Hero.png" } }\nrequire "Util"')
  support.write("lab/assets/hero.png", read(support.root .. "/assets/core/icon.png"))
  support.write("lab/scripts/lib/util.lua", "return {}")
  local err = wine.refused({ "check", "lab" }, 'no library "Util"', "Hero.png")
  equal(err, support.refused({ "check", "lab" }))
  wine.refused({ "check", "Platformer" }, "there is no such file, folder or bundled pack")
end)

support.main()
