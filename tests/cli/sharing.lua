-- `loam pack` and `loam install`.

local support = require "support"
local zips = require "zips"
local case, run, has, equal = support.case, support.run, support.has, support.equal

local MODS = "user/loam/mods/"

local function manifest(version, name)
  local text = 'return { name = "%s", version = "%s", depends = { "platformer" } }'
  return text:format(name or "gems", version)
end

local FILES = {
  { "pack.lua", manifest("1.0") },
  { "README.md", ("Gems. "):rep(50) },
  { "LICENSE", "Do as you like." },
  { "scripts/a.lua", 'command "hello" { run = function() print("hello") end }' },
  { "scripts/lib/caf\u{e9}.lua", "" },
  { "tests/a.lua", 'scenario "it runs" { map = ".", run = function(t) t:ok(packs.gems) end }' },
}

local function lay_out()
  for _, file in ipairs(FILES) do
    support.write("gems/" .. file[1], file[2])
  end
end

local function listing(folder)
  return support.shell(("LC_ALL=C ls -A %s | tr '\\n' ' '"):format(folder))
end

case("a new mod is packed, installed by another user, and played", function()
  run(0, { "new", "mod", "hoppy" })
  local out, err = run(0, { "pack", "hoppy" })
  has(err, "doc: warning: this is still the template's")
  has(out, " passed, 0 failed")
  local zip = assert(out:match("Wrote (hoppy%-[%d.]+%.zip), with %d+ files%.\n$"), out)
  support.shell("unzip -tq " .. zip .. " && rm -r hoppy user")
  has(run(0, { "install", zip }), "Installed hoppy ")
  run(0, { "play", "platformer", "--mod", MODS .. "hoppy.zip", "--headless", "--ticks=5" })
end)

case("pack takes the pack and its documents, and no litter", function()
  lay_out()
  for name in ([[
    .git/HEAD .loam/loam.lua .luarc.json loam-output/a.png gems-0.9.zip README.md~ scripts/a.lua~
    scripts/#a.lua# scripts/.a.lua.swp worlds/a.lua.bak assets/Thumbs.db assets/old.ZIP
    tests/loam-output/a.png notes.txt my.save
  ]]):gmatch("%S+") do
    support.write("gems/" .. name, "litter")
  end
  has(
    run(0, { "pack", "gems" }),
    "0 failed\nLeft out my.save, which is not part of a pack.\n"
      .. "Left out notes.txt, which is not part of a pack.\nWrote gems-1.0.zip, with 6 files.\n"
  )
  support.shell("LC_ALL=C.UTF-8 unzip -q gems-1.0.zip -d out")
  for _, file in ipairs(FILES) do
    equal(support.read("out/gems/" .. file[1]), file[2])
  end
end)

case("pack writes the same bytes whatever the times, permissions, zone and order", function()
  lay_out()
  run(0, { "pack", "gems", "-o", "first.zip", TZ = "UTC0" })
  for i = #FILES, 1, -1 do
    support.write("elsewhere/copy/" .. FILES[i][1], FILES[i][2])
  end
  support.shell("find elsewhere -type f -exec chmod 700 {} + -exec touch -d 2011-07-01 {} +")
  run(0, { "pack", "elsewhere/copy/", "-o", "second.zip", TZ = "NZST-12NZDT,M9.5.0,M4.1.0/3" })
  assert(support.read("first.zip") == support.read("second.zip"), "the zips differ")
  local line = "%-rw%-r%-%-r%-%- [^\n]* 20000101.120000 gems/"
  equal(select(2, support.shell("unzip -ZT first.zip"):gsub(line, "")), #FILES)
end)

case("a pack with no pack.lua or scenarios is packed, and keeps its name", function()
  support.write("hoppy/scripts/a.lua", 'patch.assemblage "enemy" {}')
  support.refused({ "pack", "hoppy" }, "add --game GAME")
  has(run(0, { "pack", "hoppy", "--game=platformer" }), "Wrote hoppy.zip, with 1 file.")
  os.rename("hoppy.zip", "download.zip")
  equal(run(0, { "install", "download.zip" }), "Installed hoppy.\n")
  os.rename("hoppy", "hoppy-main")
  support.refused({ "pack", "hoppy-main", "--game=platformer" }, "give it a name in its pack.lua")
end)

for name, fault in pairs({
  ["a mistake"] = { "scripts/b.lua", "assemblage 'x' { sprit = {} }", "gems/scripts/b.lua:1:" },
  ["a scenario that fails"] = {
    "tests/b.lua",
    'scenario "b" { map = ".", run = function() error "lost" end }',
    "gems/tests/b.lua:1: lost",
  },
  ["a backslash in a name"] = { "assets/a\\b.txt", "", "gems/assets/a\\b.txt: a name in a zip" },
  ["a need for a file that is left out"] = {
    "scripts/b.lua",
    'require "loam-output.c"',
    "The pack loads from its folder, but not from its zip.",
  },
}) do
  case("pack leaves the last zip alone if the pack has " .. name, function()
    lay_out()
    support.write("gems/scripts/lib/loam-output/c.lua", "")
    support.write("gems/" .. fault[1], fault[2])
    support.write("out/gems.zip", "the last zip")
    support.refused({ "pack", "gems", "-o", "out/gems.zip" }, fault[3], "gems: no zip was written")
    equal(support.read("out/gems.zip"), "the last zip")
    equal(listing("out"), "gems.zip ")
  end)
end

case("pack does not follow a link out of the pack", function()
  lay_out()
  support.write("private.txt", "private")
  support.shell("ln -s ../private.txt gems/NOTICE")
  support.refused({ "pack", "gems" }, "gems/NOTICE: this link leads out of its pack")
end)

case("pack refuses what is not a pack's folder, and an output that it cannot write", function()
  lay_out()
  run(0, { "pack", "gems" })
  support.refused({ "pack", "platformer" }, "this pack comes with Loam")
  support.refused({ "pack", "gems-1.0.zip" }, "this is zipped already")
  support.refused({ "pack", "gems/scripts" }, "name the folder of a whole pack")
  support.refused({ "pack", "gems", "-o", "none/a.zip" }, "none/a.zip: cannot write it")
  has(select(2, run(2, { "pack", "gems", "-o", "a.tar" })), "must end in .zip")
  has(select(2, run(2, { "pack", "--game=platformer" })), "it needs a DIR")
end)

local function write_zip(path, version, name)
  zips.write(path, { { "pack.lua", manifest(version, name) }, { "scripts/a.lua", "print 'ran'" } })
  return support.read(path)
end

local function installs(path, line)
  local out, err = run(0, { "install", path })
  equal(out, line .. "\n")
  equal(err, "")
end

case("install copies a zip, runs none of its scripts, and updates it", function()
  write_zip("a.zip", "1.0")
  installs("a.zip", "Installed gems 1.0.")
  local newer = write_zip("b.ZIP", "1.1")
  installs("b.ZIP", "Installed gems 1.1, in place of 1.0.")
  installs(MODS .. "gems.zip", "Installed gems 1.1, in place of an earlier copy.")
  equal(listing(MODS), "gems.zip ")
  equal(support.read(MODS .. "gems.zip"), newer)
  equal(support.read("b.ZIP"), newer)
end)

case("install replaces every zip of the pack, whatever it is called", function()
  write_zip(MODS .. "download.zip", "1.0")
  local newer = write_zip(MODS .. "gems-1.1.zip", "1.1")
  installs(MODS .. "gems-1.1.zip", "Installed gems 1.1, in place of 1.0.")
  equal(listing(MODS), "gems.zip ")
  equal(support.read(MODS .. "gems.zip"), newer)
end)

case("install keeps another pack that has the file's name", function()
  local other = write_zip(MODS .. "gems.zip", "3", "rubies")
  write_zip("a.zip", "1.0")
  installs("a.zip", "Installed gems 1.0.")
  installs("a.zip", "Installed gems 1.0, in place of an earlier copy.")
  equal(listing(MODS), "gems (2).zip gems.zip ")
  equal(support.read(MODS .. "gems.zip"), other)
end)

case("install sets a damaged zip aside", function()
  support.write(MODS .. "gems.zip", "PK")
  write_zip("a.zip", "1.0")
  has(run(0, { "install", "a.zip" }), "was set aside as gems.zip.damaged-1.\n")
  equal(listing(MODS), "gems.zip gems.zip.damaged-1 ")
end)

case("install replaces a link, and not the file that it leads to", function()
  local built = write_zip("built.zip", "1.0")
  support.shell(("mkdir -p %s && ln -s $PWD/built.zip %sgems.zip"):format(MODS, MODS))
  write_zip("a.zip", "1.1")
  installs("a.zip", "Installed gems 1.1, in place of 1.0.")
  equal(support.read("built.zip"), built)
end)

case("install never replaces a folder", function()
  support.write(MODS .. "work/pack.lua", manifest("0.5"))
  write_zip("a.zip", "1.0")
  support.refused({ "install", "a.zip" }, "gems is already installed as the folder", "mods/work")
  equal(listing(MODS), "work ")
  equal(support.read(MODS .. "work/pack.lua"), manifest("0.5"))
end)

case("an install that is refused, or that fills the disk, keeps the installed pack", function()
  local old, good = write_zip(MODS .. "gems.zip", "1.0"), { "pack.lua", manifest("1.1") }
  for message, entries in pairs({
    ["a.zip/README: this zip is damaged"] = { good, { "README", "text", crc = 1 } },
    ["a.zip/scripts/a.lua:1: syntax error"] = { good, { "scripts/a.lua", "if" } },
    ["a.zip/pack.lua:1: api: it needs release 99"] = { { "pack.lua", "return { api = 99 }" } },
    ["is it missing quotes?"] = { { "pack.lua", "return { name = gems }" } },
    ["like one that comes with Loam"] = { { "pack.lua", manifest("1", "survival") } },
  }) do
    zips.write("a.zip", entries)
    equal(select(2, support.refused({ "install", "a.zip" }, message):gsub("\n", "")), 1)
  end
  zips.write("a.zip", { good, { "README", ("x"):rep(9000) } })
  local words = { program = "prlimit", "--fsize=4096", support.program, "install", "a.zip" }
  support.refused(words, "cannot write it")
  equal(listing(MODS), "gems.zip ")
  equal(support.read(MODS .. "gems.zip"), old)
end)

case("install says what to do with anything but a zip", function()
  lay_out()
  support.refused({ "install", "gems" }, "gems: this is a folder; make a zip of it with loam pack")
  support.refused({ "install", "gems/pack.lua" }, "only a pack in a .zip file can be installed")
  support.refused({ "install", "none.zip" }, "none.zip: there is no such file")
end)

case("pack refuses a mod that loads only with a --mod that it does not depend on", function()
  support.files({
    ["gems/pack.lua"] = manifest("1.0"),
    ["gems/scripts/a.lua"] = 'tile "goo" {} component "shiny" {}',
    ["bogs/pack.lua"] = manifest("1.0", "bogs"),
    ["bogs/worlds/bog.lua"] = [[return { format = 2, map = "g",
      legend = { g = { tile = "gems:goo" } }, entities = { { ["gems:shiny"] = {} } } }]],
  })
  local _, err = run(1, { "pack", "bogs", "--mod=gems" })
  has(err, 'tile "gems:goo" needs the mod "gems", which is missing')
  has(err, 'component "gems:shiny" needs the mod "gems", which is missing')
  has(err, "add that to depends in pack.lua")
  equal(support.read("bogs-1.0.zip"), nil)
  support.write("bogs/pack.lua", 'return { depends = { "gems" } }')
  has(run(0, { "pack", "bogs", "--mod=gems" }), "Wrote bogs.zip")
end)

support.main()
