-- Saves: the released formats still open, and trouble destroys nothing.

local support = require "support"
local case, run, refused = support.case, support.run, support.refused

local BUSTLE = support.root .. "/tests/packs/bustle"
local FORMATS = support.root .. "/tests/formats"
local ENDLESS = FORMATS .. "/worlds/endless-1.lua"

local function play(target, ...)
  return { "play", target, "--headless", "--save", "a.save", ... }
end

for format = 1, 2 do
  case(("a save of format %d opens whole"):format(format), function()
    support.write("a.save", support.read(("%s/save-%d.save"):format(FORMATS, format)))
    support.has(run(0, play(FORMATS, "--ticks=0", "--exec=verify")), "verified")
  end)

  case(("an endless save of format %d opens whole, and plays on"):format(format), function()
    support.write("a.save", support.read(("%s/endless-%d.save"):format(FORMATS, format)))
    support.has(run(0, play(FORMATS, "--ticks=0", "--exec=verify_roaming")), "verified")
    support.has(run(0, play(FORMATS, "--ticks=30")), "woke with 3 gems")
  end)
end

-- It counts only the trees near the land that was seen. Some others stood where the sea now is.
case("a save of Wildmark of format 1 keeps its goods, its pet and its ecosystem", function()
  support.write("a.save", support.read(FORMATS .. "/wildmark-1.save"))
  local probe = [[--exec=do
    local player, animals, pet = world.find("player")[1], life.census("animal", 0), nil
    for _, e in ipairs(world.query("organism")) do pet = e.organism.tame and e.organism or pet end
    print(require("survival:inventory").count(player, "iron_bar"), world.tile(9, 131), pet.race,
      pet.genes.speed, animals.population, animals.births, ("%.3f"):format(animals.genes.speed),
      life.census("tree", 0, 128).population, #life.history("tree", 0), world.root.ecology.day // 1)
  end]]
  local found = run(0, play("survival", "--ticks=0", probe)):gsub("\t", " ")
  support.equal(found, "7 brick 4 91.0 160 453 44.531 15 12 11.0\n")
  run(0, play("survival", "--ticks=60"))
end)

case("a save of Wildmark of format 1 keeps its date, and goes on at the new pace", function()
  support.write("a.save", support.read(FORMATS .. "/wildmark-1.save"))
  local probe = [[--exec=do
    local calendar = require "survival:calendar"
    local date = calendar.now()
    print(date.days, date.day, date.month, (calendar.season(date)), calendar.year())
  end]]
  for _ = 1, 2 do
    support.equal(run(0, play("survival", "--ticks=0", probe)), "12\t21\t4\tspring\t1\n")
  end
  local later = run(0, play("survival", "--ticks=0", "--exec=set_day 15", probe))
  support.equal(later, "15\t21\t7\tsummer\t1\n")
end)

case("a save of Wildmark of format 1 has not lived through a winter by being opened", function()
  support.write("a.save", support.read(FORMATS .. "/wildmark-1.save"))
  run(0, play("survival", "--ticks=31"))
  local probe = "--exec=print(world.root.goals.met.week, world.root.goals.met.winter)"
  support.equal(run(0, play("survival", "--ticks=0", probe)), "12\tnil\n")
end)

case("an older save keeps its date and its season, however late it was left", function()
  -- This mod takes the migration away, so the save stays as an older release left it.
  support.write("older/scripts/older.lua", 'patch.migration "short_year" { enabled = false }')
  local probe = [[--exec=do
    local calendar = require "survival:calendar"
    local date = calendar.now()
    print(date.day, date.month, world.root.scenery.look, calendar.year())
  end]]
  for day, wanted in pairs({
    [72] = "20 6 spring 1",
    [73] = "21 6 summer 1",
    [255] = "20 12 autumn 1",
    [300] = "3 2 winter 1",
    [345] = "20 3 spring 1",
    [900] = "26 9 autumn 1",
  }) do
    support.write("a.save", support.read(FORMATS .. "/wildmark-1.save"))
    local leave = ("--exec=world.root.clock.minutes = %d"):format((day - 1) * 1440 + 23 * 60)
    run(0, play("survival", "--ticks=0", "--mod=older", leave))
    support.equal(run(0, play("survival", "--ticks=0", probe)):gsub("\t", " "), wanted .. "\n")
  end
end)

case("the pet in a save of format 1 gains the genes that were added since", function()
  support.write("a.save", support.read(FORMATS .. "/wildmark-1.save"))
  run(0, play("survival", "--ticks=1"))
  local probe = [[--exec=for _, e in ipairs(world.query("errand")) do
    if e.organism.tame then print(e.organism.genes.boldness, e.organism.genes.riding_speed > 7) end
  end]]
  support.equal(run(0, play("survival", "--ticks=0", probe)), "0.5\ttrue\n")
end)

local function hash_after(ticks, target, ...)
  return run(0, { "play", target, "--headless", "--hash", "--ticks", ticks, ... }):match("%x+\n$")
end

case("a game with no world file hashes the same across a save", function()
  support.write("bare/pack.lua", "return { api = 1 }")
  support.write("bare/scripts/game.lua", 'game "bare" {}')
  hash_after(1, "bare", "--save=a.save")
  assert(hash_after(1, "bare", "--save=a.save") == hash_after(2, "bare"))
end)

case("saving at any tick of a collapse, a flood or a leap changes nothing", function()
  hash_after(0, ENDLESS, "--exec=roam", "--save=a.save")
  for _ = 1, 45 do
    hash_after(3, ENDLESS, "--save=a.save", "--autosave=2")
  end
  support.equal(hash_after(0, ENDLESS, "--save=a.save"), hash_after(135, ENDLESS, "--exec=roam"))
end)

-- A slab of sand and a head of water, in the air over the player.
local DISASTER = [[
command "disaster" { run = function()
  for x = 90, 110 do
    local y = world.skyline(x) + 20
    world.set_tile(x, y, "sand")
    world.set_liquid(x, y + 4, "water")
  end
end }
command "under_way" { run = function()
  print(#world.query("falling") > 0)
end }]]

case("the survival game goes on the same from a save in a collapse and a flood", function()
  support.write("mod/scripts/a.lua", DISASTER)
  local straight = hash_after(200, "survival", "--mod=mod", "--seed=1", "--exec=disaster")
  hash_after(15, "survival", "--mod=mod", "--seed=1", "--exec=disaster", "--save=a.save")
  support.has(run(0, play("survival", "--mod=mod", "--ticks=60", "--exec=under_way")), "true")
  support.equal(hash_after(125, "survival", "--mod=mod", "--save=a.save"), straight)
end)

case("a recording that starts from an endless save replays", function()
  hash_after(95, ENDLESS, "--exec=roam", "--save=a.save")
  hash_after(60, ENDLESS, "--save=a.save", "--record=a.rec")
  support.has(run(0, { "replay", "a.rec", "--verify" }), "all 60 ticks match")
end)

case("a world file of format 1 opens whole", function()
  run(0, play(FORMATS, "--ticks=30", "--exec=prepare"))
  support.has(run(0, play(FORMATS, "--ticks=0", "--exec=verify")), "verified")
end)

case("a file that is no save is refused and left alone", function()
  local text = ("Dear diary, "):rep(100)
  support.write("a.save", text)
  refused(play(BUSTLE, "--ticks=1"), "a.save:")
  support.equal(support.read("a.save"), text)
end)

case("a save that is cut short is refused and left alone", function()
  run(0, play(BUSTLE, "--ticks=200"))
  local half = support.read("a.save"):sub(1, 5000)
  support.write("a.save", half)
  refused(play(BUSTLE, "--ticks=1"), "a.save:")
  support.equal(support.read("a.save"), half)
end)

local function expect_refusal(bytes, ...)
  support.write("a.save", bytes)
  refused(play(FORMATS, "--ticks=1"), "a.save:", ...)
  support.equal(support.read("a.save"), bytes)
end

case("a save of a newer format is refused and left alone", function()
  local sample = support.read(FORMATS .. "/endless-1.save")
  local user_version = string.pack(">I4", 3)
  expect_refusal(sample:sub(1, 60) .. user_version .. sample:sub(65), "format 3, from a newer Loam")
end)

case("damage to a far chunk is found when the save is opened", function()
  local sample = support.read(FORMATS .. "/endless-1.save")
  local hashes, zstd = ("."):rep(16), "%(\xb5/\xfd"
  local at = assert(sample:match("chunk/10500000" .. hashes .. zstd .. "........()"))
  local flipped = string.char(sample:byte(at) ~ 1)
  expect_refusal(
    sample:sub(1, at - 1) .. flipped .. sample:sub(at + 1),
    "damaged",
    "chunk/10500000"
  )
end)

case("a full disk is reported, and leaves the last save", function()
  local saved = hash_after(10, ENDLESS, "--exec=roam", "--save=a.save")
  local limit = ('ulimit -f %d; exec "$0" "$@"'):format(#support.read("a.save") // 512)
  for _, autosave in ipairs({ "--autosave=0", "--autosave=100" }) do
    local words =
      { "-c", limit, support.program, table.unpack(play(ENDLESS, "--ticks=150", autosave)) }
    words.program = "sh"
    refused(words, "a.save: the disk is full", "the last save is as it was")
    support.equal(hash_after(0, ENDLESS, "--save=a.save"), saved)
  end
end)

case("another game's save is refused and left alone", function()
  run(0, play(BUSTLE, "--ticks=200"))
  local before = support.read("a.save")
  refused(play("platformer", "--ticks=1"), "a.save:", 'it uses game "bustle"')
  support.equal(support.read("a.save"), before)
end)

case("a save in a folder that isn't there is refused before play", function()
  refused({ "play", BUSTLE, "--headless", "--save", "no/a.save" }, "no/a.save:")
end)

-- tests/unit/autosave.c does this hundreds of times.
case("a game that is killed while it autosaves opens as it was at some tick", function()
  for _ = 1, 3 do
    local game = support.start(play(ENDLESS, "--exec=roam", "--autosave=1"))
    game:expect("\n[^\n]+\n")
    game:signal("KILL")
    game:finish(137)
    local out = run(0, play(ENDLESS, "--ticks=0", "--hash", "--exec=print(world.tick())"))
    local tick, hash = out:match("^(%d+)\n(%x+\n)$")
    support.equal(hash, hash_after(tick, ENDLESS, "--exec=roam"))
  end
end)

local TICKER = 'processor "p" { run = function() print("tick " .. world.tick()) %s end }'

case("a script error keeps the last autosave", function()
  support.write("mod/scripts/a.lua", TICKER:format("assert(world.tick() < 25)"))
  refused(play(BUSTLE, "--mod=mod", "--autosave=10"), "a.save was left as it was")
  support.equal(run(0, play(BUSTLE, "--mod=mod", "--ticks=1")), "tick 21\n")
end)

case("a save is locked while it is open, and an interrupt writes it", function()
  support.write("mod/scripts/a.lua", TICKER:format(""))
  local first = support.start(play(BUSTLE, "--mod=mod", "--autosave=0"))
  first:expect("tick 5\n")
  refused(play(BUSTLE, "--ticks=1"), "a.save:", "another")
  first:signal("TERM")
  local last = first:finish(0):match("(%d+)\n$")
  support.equal(run(0, play(BUSTLE, "--mod=mod", "--ticks=1")), ("tick %d\n"):format(last + 1))
end)

support.main()
