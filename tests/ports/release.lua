-- What scripts/runtimes.sh makes for others to download, and how it keeps its work.

local lfs = require "lfs"
local support = require "support"
local case, has, quote, run, shell =
  support.case, support.has, support.quote, support.run, support.shell

local BUILD = support.program:match("^.*/")
local SYSTEMS = { "linux", "windows", "web" }

-- Words from the licence of each library that all three runtimes link.
local NOTICES = {
  "Sam Lantinga", "David Reid", "FreeType Team", "Xiph.org", "PUC-Rio", "Kepler", "Dieter Baron",
  "Meta Platforms", "Mark Adler", "Expat maintainers", "Dave Gamble", "Unicode", "Sean Barrett",
}

case("each runtime has the licences of what it links", function()
  local own = { linux = {}, windows = { "mingw-w64" }, web = { "Emscripten", "Rich Felker" } }
  for system, notices in pairs(own) do
    local text = shell(("cat %sruntimes/%s/licences/*"):format(quote(BUILD), system))
    for _, notice in ipairs(table.move(NOTICES, 1, #NOTICES, #notices + 1, notices)) do
      assert(text:find(notice, 1, true), ("%s has no notice of %s"):format(system, notice))
    end
  end
end)

case("an installed Loam exports for every system", function()
  shell(("DESTDIR= cmake --install %s --component Unspecified --prefix usr"):format(quote(BUILD)))
  local starts = { linux = "kiln", windows = "kiln.exe", web = "index.html" }
  for _, system in ipairs(SYSTEMS) do
    local game = "usr/share/loam/examples/kiln"
    run(0, { program = "usr/bin/loam", "export", game, "--for", system, "-o", system .. ".zip" })
    has("\n" .. shell("unzip -Z1 " .. system .. ".zip") .. "\n", "\n" .. starts[system] .. "\n")
  end
end)

case("Loam's zip for Windows unpacks to a Loam that exports a game for Linux", function()
  local script = [[
    cd "$TMPDIR" && unzip -q "$1loam-windows.zip" && test -f loam/docs/installing.md &&
    wine loam/loam.exe export loam/share/loam/examples/kiln --for linux -o kiln.zip &&
    unzip -q kiln.zip -d "$2"]]
  local wine = support.root .. "/tests/ports/lib/wine.sh"
  run(0, { program = wine, BUILD, "sh", "-c", script, "-", BUILD, lfs.currentdir() })
  local words = { "--headless", "--ticks=60", "--hash" }
  support.equal(
    run(0, { program = "./kiln", table.unpack(words) }),
    run(0, { "play", support.root .. "/docs/examples/kiln", table.unpack(words) })
  )
end)

case("a step of the build runs again only if its inputs change, or it did not finish", function()
  local function step(status, inputs, command)
    local script = 'set -e; ROOT=$PWD; source "$0"; step a "$1" eval "echo ran; $2; echo ended"'
    local library = support.root .. "/scripts/libraries.sh"
    return (run(status, { program = "bash", "-c", script, library, inputs, command }))
  end
  support.equal(step(0, "one", "true"), "ran\nended\n")
  support.equal(step(0, "one", "true"), "")
  support.equal(step(1, "two", "false"), "ran\n")
  support.equal(step(0, "one", "true"), "ran\nended\n")
  support.equal(step(0, "two", "true"), "ran\nended\n")
end)

case("the script refuses a system that it does not know", function()
  local _, err = run(2, { program = support.root .. "/scripts/runtimes.sh", "linux", "amiga" })
  has(err, 'no system or option named "amiga"')
end)

support.main()
