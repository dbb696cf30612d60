-- `loam export`: what goes in a game's zip, and what is refused.

local exports = require "exports"
local support = require "support"
local zips = require "zips"

local case, equal, has, lacks = support.case, support.equal, support.has, support.lacks
local run, refused, command = support.run, support.refused, exports.command

local function unzip(zip, name)
  return support.shell(("unzip -p %s %s"):format(zip, name))
end

case("a zip has the program, the packs that are played, and the licences", function()
  has(run(0, command(exports.KILN, "--for", "linux")), "Wrote kiln-1.0-linux.zip")
  local names = exports.names("kiln-1.0-linux.zip")
  for _, name in ipairs({
    "kiln",
    "licences/lua.txt",
    "licences/spleen.txt",
    "licences/unifont.txt",
    "share/loam/packs/kiln/assets/tune.ogg",
    "share/loam/assets/core/translations/ca.po",
  }) do
    has(names, "\n" .. name .. "\n")
  end
  for part in ("platformer editor tests/ launcher import/ unifont.otf"):gmatch("%S+") do
    lacks(names, part)
  end
  lacks(unzip("kiln-1.0-linux.zip", "share/loam/game.json"), support.root)
end)

case("documents travel with a pack, and litter and notes do not", function()
  exports.tiny_game()
  for _, name in ipairs({ "CREDITS.txt", "notes.txt", ".git/HEAD", "scripts/game.lua.bak" }) do
    support.write("tiny/" .. name, "")
  end
  run(0, command("tiny", "--for=linux", "-o", "a.zip"))
  equal(
    exports.names("a.zip"):gsub("share/loam/packs/tiny/", "@"):match("@.*@[^\n]*"),
    "@CREDITS.txt\n@pack.lua\n@scripts/game.lua\n@worlds/start.lua"
  )
end)

case("the same game gives the same bytes, from a folder or a zip, anywhere, at any time", function()
  exports.tiny_game()
  run(0, command("tiny", "--for=web", "-o", "a.zip"))
  support.shell("mkdir else && cp -R tiny else && touch -d 2001-02-03 else/tiny/pack.lua")
  zips.make("tiny.zip", "tiny")
  for _, source in ipairs({ "else/tiny", "tiny.zip" }) do
    local words = command(source, "--for=web", "-o", "b.zip")
    words.TZ = "Asia/Tokyo"
    run(0, words)
    assert(support.read("a.zip") == support.read("b.zip"), source .. " gave other bytes")
  end
end)

case("a page has the game's title as text, its icon, and its data in one file", function()
  exports.tiny_game([[app_icon = "flag.png"]], [[patch.game "tiny" { title = "<b>R&D's \"%1\"" }]])
  support.shell("cd tiny; mkdir assets; convert -size 2x2 xc:red xc:blue +append assets/flag.png")
  run(0, command("tiny", "--for=web", "-o", "a.zip"))
  support.shell("unzip -q a.zip -d page")
  local title = "&lt;b&gt;R&amp;D&#39;s &quot;%1&quot;"
  equal(support.read("page/index.html"), ('<title>%s</title><img alt="%s">'):format(title, title))
  has(exports.names("a.zip"), "\nruntime/store.js\n")
  has(exports.names("page/data.zip"), "\npacks/tiny/pack.lua\n")
  has(unzip("page/data.zip", "game.json"), [["<b>R&D's \"%1\""]])
  local corners = "%w %h %[hex:p{0,63}] %[hex:p{127,64}] %[hex:p{128,191}] %[hex:p{255,192}]"
  equal(
    support.shell(("convert page/icon.png -format '%s' info:"):format(corners)),
    "256 256 00000000 FF0000FF 0000FFFF 00000000"
  )
end)

case("a program is named after its pack, unless no file could be", function()
  exports.tiny_game()
  for name, program in pairs({ ["né? 100%"] = "né_ 100%", CON = "_CON", share = "share-game" }) do
    support.write("tiny/pack.lua", ("return { name = %q }"):format(name))
    equal(exports.unpacked("tiny"):match("[^/]*$"), program)
  end
end)

case("a game with a mistake is refused, and an earlier zip is kept", function()
  exports.tiny_game("gravty = 1")
  support.write("a.zip", "earlier")
  refused(command("tiny", "--for=linux", "-o", "a.zip"), 'did you mean "gravity"?', "No zip")
  equal(support.read("a.zip"), "earlier")
end)

case("only a whole game is exported, and never over one of its packs", function()
  exports.tiny_game()
  support.write("library/pack.lua", "return {}")
  refused(command("library", "--for=linux"), "library: there is no game to export")
  refused(command("tiny/worlds/start.lua", "--for=linux"), "name a whole game")
  zips.make("tiny.zip", "tiny")
  local before = support.read("tiny.zip")
  refused(command("tiny.zip", "--for=linux", "-o", "./tiny.zip"), "which would be lost")
  equal(support.read("tiny.zip"), before)
  refused(command("tiny", "--for=linux", "-o", "none/a.zip"), "none/a.zip: cannot write it")
  has(select(2, run(2, command("tiny", "--for=mac"))), "--for linux, windows or web")
  has(select(2, run(2, command("tiny", "--for=web", "-o", "a.html"))), "must end in .zip")
end)

case("a game that is too large is refused before it is read", function()
  exports.tiny_game()
  support.shell("mkdir tiny/assets && cd tiny/assets && truncate -s 700M a.bin b.bin c.bin")
  refused(command("tiny", "--for=web"), "more than the limit of 2048 MB")
end)

case("a runtime that is missing or damaged is explained", function()
  exports.tiny_game()
  refused(command("tiny", "--for=windows"), "loam.exe: this runtime is damaged")
  support.shell("cd copy/share/loam/runtimes && rm -r windows web/loam.wasm")
  refused(command("tiny", "--for=windows"), "no runtime for windows", "scripts/runtimes.sh windows")
  refused(command("tiny", "--for=web"), "has no loam.wasm", "scripts/runtimes.sh web")
end)

case("files that Windows could not unzip are refused, but only for Windows", function()
  exports.tiny_game()
  for _, name in ipairs({ "aux.txt", "why?.txt", "Map.txt", "map.txt", "auxiliary.txt" }) do
    support.write("tiny/assets/" .. name, "")
  end
  local errors = refused(
    command("tiny", "--for=windows"),
    'assets/aux.txt: Windows takes the name "aux.txt" for a device',
    "assets/why?.txt: Windows allows no ?",
    "assets/map.txt: Windows takes"
  )
  lacks(errors, "auxiliary")
  run(0, command("tiny", "--for=linux"))
end)

support.main()
