-- A game that is exported for Windows, and exporting from Windows.

package.path = "../../ports/lib/?.lua;" .. package.path
local exports = require "exports"
local support = require "support"
local wine = require "wine"

local equal, has = support.equal, support.has

local function export_tiny()
  exports.tiny_game('app_icon = "flag.png"', 'patch.game "tiny" { title = "Tiny \\"é\\" 😀" }')
  support.shell("mkdir tiny/assets && convert -size 8x8 xc:red tiny/assets/flag.png")
  support.run(0, { "export", "tiny", "--for=windows", "-o", "tiny.zip" })
  support.shell("unzip -q tiny.zip -d 'els meus jocs é'")
  return "els meus jocs é/tiny.exe"
end

wine.case("the program plays its game, with a user folder of its own", function()
  local program = export_tiny()
  local options = { "--headless", "--seed=1", "--ticks=60", "--hash" }
  local hash = support.run(0, { "play", "tiny", table.unpack(options) }):match("%x+")
  has(wine.run(0, { program = wine.path(program), table.unpack(options) }), hash)
  local mods = wine.USER:gsub("loam/$", "loam-games/tiny/mods/")
  support.write(mods .. "hello/scripts/say.lua", 'print("hello is on")')
  has(wine.run(0, { program = wine.path(program), table.unpack(options) }), "hello is on")
end)

wine.case("the program has the game's icon, title and version, and keeps its manifest", function()
  local program = support.quote(export_tiny())
  support.shell(("wrestool -x --type=14 %s >icon.ico"):format(program))
  local sizes = support.shell("icotool -l icon.ico"):gsub("[^\n]*width=(%d+)[^\n]*", "%1")
  equal(sizes, "16\n24\n32\n48\n64\n256")
  support.shell("icotool -x --index=6 -o icon.png icon.ico")
  equal(support.shell("convert icon.png -format '%[hex:p{9,9}]' info:"), "FF0000FF")
  local script = support.shell(("x86_64-w64-mingw32-windres -J coff -O rc %s"):format(program))
  has(script, "FILEVERSION 1, 2, 0, 0")
  has(script, [["ProductName", L"Tiny ""\351"" \xd83d\xde00"]])
  has(support.shell(("wrestool -x --raw --type=24 %s"):format(program)), "UTF-8")
end)

wine.case("Loam on Windows exports the same zip as on Linux", function()
  exports.tiny_game()
  support.run(0, { "export", "tiny", "--for=linux", "-o", "linux.zip" })
  wine.run(0, { "export", wine.path("tiny"), "--for=linux", "-o", wine.path("windows é.zip") })
  assert(support.read("linux.zip") == support.read("windows é.zip"), "the zips differ")
end)

support.main()
