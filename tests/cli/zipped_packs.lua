-- A zip works wherever a pack's folder does, however it was made; and a bad one is refused.

local sounds = require "sounds"
local support = require "support"
local zips = require "zips"
local case, run, has, equal = support.case, support.run, support.has, support.equal

local MODS = "user/loam/mods/"
local IMAGE = support.read(support.root .. "/assets/core/icon.png")
local MANIFEST = 'return { name = "gems", version = "1.0", depends = { "platformer" } }'
local HELLO = 'command "hello" { run = function() print("hello from gems") end }'

local function lay_out_mod()
  support.files({
    ["gems/pack.lua"] = MANIFEST,
    ["gems/scripts/hello.lua"] = HELLO,
    ["gems/scripts/lib/worth.lua"] = "return 7",
    ["gems/assemblages/ruby.lua"] = 'assemblage "ruby" { sprite = { image = "red/ruby.png" } }',
    ["gems/assets/red/ruby.png"] = IMAGE,
    ["gems/worlds/mine.lua"] = 'return { legend = { r = { spawn = "ruby" } }, map = "r.r" }',
    ["gems/tests/worth.lua"] = [[scenario "a ruby is worth 7" { map = ".",
      run = function(t) t:equal(require "worth", 7) end }]],
  })
end

local function play(...)
  return run(0, { "play", "--headless", "--ticks=2", ... })
end

local function loaded_packs(zip)
  return play("platformer", "--mod", zip, "--exec=for name in pairs(packs) do print(name) end")
end

case("a zipped mod is checked, tested and played as its folder is", function()
  lay_out_mod()
  zips.make("gems.zip", ".", "gems")
  local function results(pack)
    local picture = "--screenshot=frame.png"
    return table.concat({
      (run(0, { "check", pack }):gsub("^%S+", "")),
      (run(0, { "test", pack })),
      (run(0, { "test", pack .. "/tests/worth.lua" })),
      (play(pack, "--exec=hello", "--hash")),
      (play("platformer", "--mod", pack, "--exec=hello", "--hash")),
      (play(pack .. "/worlds/mine.lua", "--hash", picture)),
      support.read("frame.png"),
    })
  end
  local expected = results("gems")
  has(expected, "hello from gems")
  has(expected, "1 passed")
  support.shell("rm -r gems frame.png")
  assert(results("gems.zip") == expected, "the zip gave other results")
end)

case("a zipped game is played, and is the game of a mod", function()
  run(0, { "new", "game", "lab" })
  zips.make("lab.zip", "lab")
  equal(play("lab.zip", "--hash", "--seed=1"), (play("lab", "--hash", "--seed=1")))
  support.shell("rm -r lab")
  support.write("mod/scripts/hello.lua", HELLO)
  has(play("mod", "--game=lab.zip", "--exec=hello"), "hello from gems")
end)

case("a zip's sounds and music are read", function()
  support.files({
    ["gems/pack.lua"] = MANIFEST,
    ["gems/scripts/a.lua"] = 'sound "ting" { file = "a.wav" } music "air" { file = "a.wav" }',
    ["gems/assets/a.wav"] = sounds.tone(8000),
  })
  zips.make("gems.zip", "gems")
  run(0, { "check", "gems.zip" })
  support.write("gems/assets/a.wav", "noise")
  zips.make("gems.zip", "gems")
  support.refused({ "check", "gems.zip" }, "gems.zip/assets/a.wav: cannot read this sound")
end)

case("a dependency is found as a zip in the mods folder, beside a damaged one", function()
  lay_out_mod()
  zips.make(MODS .. "download.zip", "gems")
  support.write(MODS .. "broken.zip", "PK")
  support.write("rings/pack.lua", 'return { depends = { "gems" } }')
  support.write("rings/scripts/a.lua", 'print("worth " .. require "gems:worth")')
  has(run(0, { "check", "rings" }), "worth 7")
end)

case("a save finds its zipped mod, where it was or in the mods folder", function()
  lay_out_mod()
  zips.make("gems.zip", "gems")
  play("platformer", "--mod=gems.zip", "--save=a.save")
  local save = support.read("a.save")
  local _, err = play("platformer", "--save=a.save")
  assert(err:find("not switched on; to load it, add %-%-mod /%S+/gems.zip\n"), err)
  support.write("a.save", save)
  support.write(MODS .. "new.zip", support.read("gems.zip"))
  os.remove("gems.zip")
  has(select(2, play("platformer", "--save=a.save")), MODS .. "new.zip\n")
end)

case("a recording loads its zip, and matches the same pack in a folder", function()
  lay_out_mod()
  zips.make("gems.zip", "gems")
  play("gems.zip", "--record=a.rec", "--exec=hello")
  for _, mod in ipairs({ "--threads=1", "--mod=gems" }) do
    local out, err = run(0, { "replay", "a.rec", "--verify", mod })
    has(out, "hello from gems")
    equal(err, "")
  end
end)

case("replacing a zip reloads it, and a half-written one does no harm", function()
  local function version(number)
    local hud = 'local n = %d hud "n" { draw = function() n = n and print("<" .. n .. ">") end }'
    support.write("mod/scripts/a.lua", hud:format(number))
    zips.make("next.zip", "mod")
    return support.read("next.zip")
  end
  support.write("mod.zip", version(1))
  support.files({
    ["lab/pack.lua"] = "return {}",
    ["lab/scripts/game.lua"] = 'game "lab" { world = "room" }',
    ["lab/worlds/room.lua"] = 'return { map = "." }',
  })
  local words = { "play", "lab", "--mod=mod.zip", "--renderer=software", "--size=480x270" }
  words.SDL_VIDEODRIVER, words.SDL_AUDIODRIVER = "dummy", "dummy"
  local game = support.start(words)
  game:expect("<1>")
  version(2)
  os.rename("next.zip", "mod.zip")
  game:expect("<2>")
  support.write("mod.zip", version(3):sub(1, 100))
  game:expect_error("mod.zip: this zip is damaged")
  support.write("mod.zip", version(3))
  game:expect("<3>")
end)

case("a mistake is reported with its file in the zip", function()
  lay_out_mod()
  support.write("gems/scripts/hello.lua", '\nassemblage "x" { sprit = {} }')
  zips.make("gems.zip", "gems")
  support.refused({ "check", "gems.zip" }, "gems.zip/scripts/hello.lua:2: ")
  support.refused({ "play", "gems.zip/worlds/none.lua" }, "worlds/none.lua: there is no such file")
end)

case("a zip among a pack's files is not loaded, and a folder may be named like a zip", function()
  support.write("gems.zip/pack.lua", MANIFEST)
  zips.write("gems.zip/scripts/old.zip", { { "a.lua", "error 'ran'" } })
  run(0, { "check", "gems.zip" })
end)

case("a link to a zip works, whatever the zip is called", function()
  zips.write("download", { { "pack.lua", MANIFEST }, { "scripts/a.lua", HELLO } })
  support.shell("ln -s download gems.zip")
  has(play("gems.zip", "--exec=hello"), "hello from gems")
end)

case("nothing is written into a zip", function()
  lay_out_mod()
  zips.make("gems.zip", "gems")
  support.refused({ "edit", "gems.zip" }, "gems.zip: this is a zip, which the editor never changes")
  support.refused({ "new", "mod", "gems.zip/more" }, "this is in a zip, which Loam never changes")
end)

for _, example in ipairs({
  { "gems.zip", "scripts/a.lua", "gems" },
  { "GEMS.ZIP", "scripts/a.lua", "GEMS" },
  { "gems-1.2 (1).zip", "scripts/a.lua", "gems" },
  { "level-2.zip", "scripts/a.lua", "level-2" },
  { "download.zip", "gems-main/scripts/a.lua", "gems" },
  { "download.zip", "mods/gems-v2/scripts/a.lua", "gems" },
}) do
  local zip, file, name = table.unpack(example)
  case(("with no pack.lua, %s in %s is the pack %s"):format(file, zip, name), function()
    zips.write(zip, { { file, HELLO } })
    has("\n" .. loaded_packs(zip), "\n" .. name .. "\n")
  end)
end

local USES_CAFE = HELLO .. ' assemblage "cup" { sprite = { image = "caf\u{e9}.png" } }'

for name, form in pairs({
  ["no wrapper folder"] = {},
  ["a wrapper folder"] = { top = "gems-main/" },
  ["a wrapper that is named like a part"] = { top = "assets/" },
  ["a README beside the wrapper"] = { top = "gems/", extra = { "README.txt", "Hello" } },
  ["__MACOSX"] = { top = "gems/", extra = { "__MACOSX/gems/scripts/._a.lua", "\0\5" } },
  ["a hidden folder beside the wrapper"] = { top = "gems/", extra = { ".git/HEAD", "ref" } },
  ["paths that start with a dot"] = { top = "./" },
  ["backslashes"] = { top = "gems/", slash = "\\", extra = { "gems/scripts/" } },
  ["accents in flagged UTF-8"] = { flags = zips.UTF8 },
  ["accents in code page 437"] = { image = "caf\x82.png" },
  ["decomposed accents"] = { image = "cafe\u{301}.png" },
}) do
  case("a zip may have " .. name, function()
    local top = form.top or ""
    local entries = {
      { top .. "pack.lua", MANIFEST },
      { top .. "scripts/a.lua", USES_CAFE },
      { top .. "assets/" .. (form.image or "caf\u{e9}.png"), IMAGE, flags = form.flags },
      form.extra,
    }
    for _, entry in ipairs(entries) do
      entry[1] = entry[1]:gsub("/", form.slash or "/")
    end
    zips.write("a.zip", entries)
    equal(select(2, run(0, { "check", "a.zip" })), "")
    has(play("a.zip", "--exec=hello"), "hello from gems")
  end)
end

case("a zip may be stored, in the Zip64 format, or streamed", function()
  lay_out_mod()
  zips.make("stored.zip", "-0 gems")
  zips.make("large.zip", "-fz gems")
  support.shell("zip -qr - gems | cat >streamed.zip")
  for _, zip in ipairs({ "stored.zip", "large.zip", "streamed.zip" }) do
    has(run(0, { "test", zip }), "1 passed")
  end
end)

---Adds a case that `make` writes a bad.zip which can be neither checked nor installed.
---@param name string
---@param message string
---@param make function|ZipEntry[] or else the entries to put beside a sound pack.lua
local function refusal(name, message, make)
  case("a zip is refused for " .. name, function()
    if type(make) == "table" then
      zips.write("bad.zip", { { "pack.lua", MANIFEST }, table.unpack(make) })
    else
      make()
    end
    support.refused_promptly({ "check", "bad.zip" }, "bad.zip", message)
    support.refused_promptly({ "install", "bad.zip" }, "bad.zip", message)
    equal(support.shell("find user -type f"), "")
  end)
end

refusal("being empty", "this zip is damaged (the file is empty)", function()
  support.write("bad.zip", "")
end)

refusal("being a web page", "this is not a zip", function()
  support.write("bad.zip", "<!DOCTYPE html><title>404 Not Found</title>")
end)

refusal("being cut short", "this zip is damaged (its end is missing", function()
  lay_out_mod()
  zips.make("bad.zip", "gems")
  support.write("bad.zip", support.read("bad.zip"):sub(1, -40))
end)

refusal("a password", "this zip is encrypted", function()
  lay_out_mod()
  zips.make("bad.zip", "-P secret gems")
end)

refusal("a symbolic link", '"gems/scripts/b.lua" in this zip is a symbolic link', function()
  lay_out_mod()
  support.shell("ln -s hello.lua gems/scripts/b.lua")
  zips.make("bad.zip", "-y gems")
end)

refusal("holding no pack", "there is no pack in this zip", function()
  zips.write("bad.zip", { { "holiday/beach.png", IMAGE } })
end)

refusal("holding two packs", 'holds others, such as "a"; unzip it first', function()
  zips.write("bad.zip", { { "a/pack.lua", MANIFEST }, { "b/pack.lua", MANIFEST } })
end)

for _, path in ipairs({ "../a.lua", "scripts/../../a.lua", "..\\a.lua", "/a.lua", "C:\\a.lua" }) do
  refusal("the path " .. path, ('the path "%s" leads out'):format(path), { { path } })
end

local TWICE = 'two entries named "%s"'
refusal("a duplicate", TWICE:format("pack.lua"), { { "pack.lua", MANIFEST } })
refusal("two spellings", TWICE:format("a/\u{e9}"), { { "a/\u{e9}" }, { "a\\e\u{301}" } })
refusal("a file that is a folder too", TWICE:format("a"), { { "a" }, { "a.txt" }, { "a/b" } })
refusal("a long path", "limit of 512 bytes", { { ("a/"):rep(256) .. "b" } })
refusal("Deflate64", "compression method 9", { { "a.txt", "x", method = 9 } })

refusal("a wrong checksum", "bad.zip/scripts/a.lua: this zip is damaged", {
  { "scripts/a.lua", HELLO, crc = 1 },
})
refusal("a damaged image", "this zip is damaged", { { "assets/a.png", IMAGE, method = 8 } })
refusal("a file that is too large", '"a" in this zip unpacks to more than the limit of 1024 MB', {
  { "a", size = (1024 << 20) + 1 },
})
refusal("files that are too large together", "unpacks to more than the limit of 2048 MB", {
  { "a", size = 1024 << 20 },
  { "b", size = 1024 << 20 },
})

refusal("a header that understates a size", "unpacks to more than its header says", function()
  local data = zips.deflated_zeroes(20 << 20)
  zips.write("bad.zip", { { "scripts/a.lua", data, method = 8, size = 100 } })
end)

refusal("a header that overstates a size", "this zip is damaged", {
  { "assets/a.png", IMAGE, size = 1000 << 20 },
})

local function write_many(count, name_length)
  local entries = {}
  for i = 1, count do
    entries[i] = { ("x"):rep(name_length) .. i }
  end
  zips.write("bad.zip", entries)
end

refusal("too many entries", "more than the limit of 50000 entries", function()
  write_many(50001, 1)
end)

refusal("too long a list of entries", "larger than the limit of 16 MB", function()
  write_many(40000, 400)
end)

refusal("its own size", "this zip is larger than the limit of 2048 MB", function()
  support.shell("truncate -s 2049M bad.zip")
end)

support.main()
