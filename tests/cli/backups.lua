-- Backups are made by default, and a damaged save is restored or salvaged.

local lfs = require "lfs"
local support = require "support"
local case, run, refused = support.case, support.run, support.refused
local has, equal = support.has, support.equal

local FORMATS = support.root .. "/tests/formats"
local ENDLESS = FORMATS .. "/worlds/endless-1.lua"

local function play(ticks, ...)
  return { "play", ENDLESS, "--headless", "--save=a.save", "--ticks=" .. ticks, ... }
end

local function tick()
  return tonumber((run(0, play(0, "--exec=world.tick()"))))
end

local function backups(kind)
  local found = {}
  for name in lfs.dir("a.save.backups") do
    found[#found + 1] = name:find(kind .. ".save", 1, true) and "a.save.backups/" .. name or nil
  end
  table.sort(found)
  return found
end

-- Flips a bit in the data of a part, and gives the damaged file.
local function damage(part)
  local bytes = support.read("a.save")
  local at = assert(bytes:match(part .. ("."):rep(16) .. ".?%(\xb5/\xfd........()"))
  bytes = bytes:sub(1, at - 1) .. string.char(bytes:byte(at) ~ 1) .. bytes:sub(at + 1)
  support.write("a.save", bytes)
  return bytes
end

case("a damaged save names its ways out, and is kept when its backup takes its place", function()
  run(0, play(95, "--exec=roam"))
  local damaged = damage("state")
  refused(play(1), 'damaged, in its part "state"', "loam restore SAVE\n")
  equal(support.read("a.save") == damaged, true)
  has(run(0, { "restore", "a.save" }), "a.save is back to ")
  equal(support.read(backups("damaged")[1]) == damaged, true)
  has(run(0, play(0, "--exec=verify_roaming")), "verified")
end)

case("a part that the backup has as it was is repaired with nothing lost", function()
  run(0, play(95, "--exec=roam"))
  damage("chunk/10500050")
  refused(play(1), "It can be repaired, with nothing lost", "--salvage")
  equal(select(2, run(0, { "restore", "a.save", "--salvage" })), "")
  has(run(0, play(0, "--exec=verify_roaming")), "verified")
  refused({ "restore", "a.save", "--salvage" }, "it is whole")
end)

case("with no backup, salvage says which land is lost, and keeps the rest", function()
  run(0, play(95, "--exec=roam"))
  support.shell("rm -r a.save.backups")
  damage("chunk/10500050")
  refused({ "restore", "a.save" }, "no whole backup", "--salvage")
  local _, losses = run(0, { "restore", "a.save", "--salvage" })
  equal(losses, "Lost: the land from x = 5000 to 5099.\n")
  local probe = "--exec=world.tick(), world.tile(0, 75, 'back'), world.tile(5000, 75, 'back')"
  equal(run(0, play(0, probe)):gsub("%s+", " "), '95 "moss" nil ')
  support.shell("rm -r a.save.backups")
  local damaged = damage("state")
  refused({ "restore", "a.save", "--salvage" }, "cannot be salvaged, as it has lost the player")
  equal(support.read("a.save") == damaged, true)
end)

case("a save that has been emptied is not taken for a new one", function()
  run(0, play(7))
  support.write("a.save", "")
  refused(play(1), "a.save: this save is empty", "loam restore")
  run(0, { "restore", "a.save" })
  equal(tick(), 7)
end)

case("a backup is made before the first write under other packs, and can be restored", function()
  run(0, play(10))
  run(0, play(10))
  equal(#backups("before-packs"), 0)
  support.write("mod/scripts/a.lua", 'tile "marble" {}')
  run(0, play(10, "--mod=mod", "--autosave=3"))
  equal(#backups("before-packs"), 1)
  local number = run(0, { "restore", "a.save", "--list" }):match("(%d+)  [^\n]*before its mods")
  has(run(0, { "restore", "a.save", "--backup", number }), "before-restore")
  equal(tick(), 20)
  refused({ "restore", "a.save", "--backup=999" }, "a.save: it has no backup 999")
end)

case("a save of format 1 is backed up in that format before it is upgraded", function()
  support.write("a.save", support.read(FORMATS .. "/endless-1.save"))
  run(0, play(1))
  local function format_of(path)
    return (string.unpack(">I4", support.read(path), 61))
  end
  equal(format_of(backups("before-upgrade")[1]) .. " to " .. format_of("a.save"), "1 to 2")
end)

case("a backup that cannot be made is reported, and the game is saved all the same", function()
  support.write("a.save.backups", "in the way")
  has(select(2, run(0, play(5))), "No backup was made: a.save.backups")
  equal(tick(), 5)
end)

case("a save that is being played cannot be restored", function()
  run(0, play(1))
  local game = support.start(play(1 << 40, "--exec=print('open')", "--exec=roam"))
  game:expect("open")
  refused({ "restore", "a.save" }, "another program has this save open")
end)

case("a read-only save is refused as it opens", function()
  run(0, play(1))
  support.shell("chmod a-w a.save")
  equal(run(1, play(1, "--exec=print('played')")), "")
  refused(play(1), "a.save: this save is read-only")
end)

case("a save whose table is an endless view is refused at once", function()
  run(0, play(1))
  local bytes = support.read("a.save")
  local from, to = bytes:find("CREATE TABLE parts %b()")
  local view = "CREATE VIEW parts AS WITH r AS (SELECT 1 UNION ALL SELECT 1 FROM r) SELECT * FROM r"
  view = view .. (" "):rep(to - from + 1 - #view)
  support.write("a.save", bytes:sub(1, from - 1) .. view .. bytes:sub(to + 1))
  support.refused_promptly(play(1), "a.save: this save is damaged")
end)

support.main()
