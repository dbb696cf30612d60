-- Life near the player is the same on any threads and across a save, and outlives a missing mod.

local support = require "support"
local case, run, equal = support.case, support.run, support.equal

local MOTHS = "--mod=" .. support.root .. "/tests/packs/moths"

-- An hour passes each second. At tick 100 the player nears a border, so that a worker starts on the
-- ecosystem beyond it, and at tick 400 crosses it, before that is due.
local TOUR = [[
processor "tour" { run = function()
  local tick, player = world.tick(), world.find("player")[1]
  local _, border = life.borders(0)
  local x = tick == 100 and border - 450 or tick == 400 and border + 300 or tick == 600 and 0
  world.root.clock.minutes = world.root.clock.minutes + (tick == 1 and 1440 * 15 or 1)
  if x then player.position = { x = x, y = world.skyline(x) } end
end }]]
local TICKS = 800

local function tour(ticks, ...)
  support.write("tour/scripts/tour.lua", TOUR)
  local words = { "play", "survival", "--headless", "--mod=tour", MOTHS, "--hash", ... }
  table.insert(words, "--ticks=" .. ticks)
  return assert(run(0, words):match("(%x+)\n$"))
end

case("the hash is the same on any number of threads", function()
  local one = tour(TICKS, "--threads=1")
  equal(tour(TICKS, "--threads=2"), one)
  equal(tour(TICKS, "--threads=8"), one)
end)

case("a neighbour is caught up on workers, and has animals when the player crosses", function()
  tour(420, "--threads=8", "--save=a.save")
  local count = "--exec=print(#world.query('errand'))"
  local words = { "play", "survival", "--headless", "--mod=tour", MOTHS, "--save=a.save", count }
  table.insert(words, "--ticks=0")
  assert(tonumber((run(0, words))) > 0)
end)

case("and with saves on the way, also while a neighbour is being caught up", function()
  local hash, done = nil, 0
  for _, tick in ipairs({ 1, 2, 61, 100, 101, 250, 400, 401, 533, 601, TICKS }) do
    hash, done = tour(tick - done, "--save=a.save"), tick
  end
  equal(hash, tour(TICKS))
end)

local PROBES = [[
command "mark" { run = function()
  for i, e in ipairs(world.query("errand")) do
    e.organism.tame = e.organism.species == "moth" and i % 2 == 0
  end
end }
command "moths" { run = function()
  local lines = {}
  for _, e in ipairs(world.query("organism")) do
    local it = e.organism
    if it.species == "moth" then
      lines[#lines + 1] = ("%d %a %a %s"):format(it.id, it.genes.fur, it.age, it.tame)
    end
    assert(it.species, "a body is left over")
  end
  table.sort(lines)
  print(#lines .. " near, of " .. life.census("moth", 0).population)
  print(table.concat(lines, "\n"))
end }]]

local function play(ticks, ...)
  return run(
    0,
    { "play", "survival", "--headless", "--save=a.save", "--mod=probes", "--ticks", ticks, ... }
  )
end

local function moths()
  return play(0, MOTHS, "--exec=moths")
end

for bodies, patch in pairs({
  ["its own"] = "",
  ["the game's"] = 'patch.species "moth" { assemblage = "dropped_item" }',
}) do
  for place, x in pairs({ stays = 0, ["goes far away"] = 30000 }) do
    case(
      ("a mod's species is back, with bodies of %s, if the player %s"):format(bodies, place),
      function()
        support.files({
          ["probes/scripts/probes.lua"] = PROBES,
          ["tweak/pack.lua"] = 'return { name = "tweak", version = "1.0", api = 1, '
            .. 'depends = { "moths" } }',
          ["tweak/scripts/tweak.lua"] = patch,
        })
        play(3, MOTHS, "--mod=tweak", "--exec=mark", "--exec=set_hour 10")
        local before = moths()
        assert(tonumber(before:match("^%d+")) > 2, before)
        support.has(before, "true")
        play(30, "--exec=teleport " .. x)
        play(30, "--screenshot=a.png", "--size=320x200")
        play(2, MOTHS, "--mod=tweak")
        play(1, MOTHS, "--mod=tweak", "--exec=teleport 0")
        equal(moths(), before)
      end
    )
  end
end

case("a mod's gene and memory, and what it put on an animal, wait for it", function()
  local basking = "--mod=" .. support.root .. "/docs/examples/basking"
  support.files({
    ["probes/scripts/probes.lua"] = "",
    ["tags/scripts/tags.lua"] = [[
      component "tag" { fields = { text = "" } }
      command "tag" { run = function()
        for i, e in ipairs(world.find("animal")) do
          if math.abs(e.position.x) < 150 then -- one at the edge may not come back into view
            e.tag, e.organism.memory = { text = "t" .. i }, { warmed = 1 / i }
          end
        end
      end }
      command "tags" { run = function()
        local lines = {}
        for i, e in ipairs(world.query("tag")) do
          local it = e.organism
          lines[i] = ("%s %a %a"):format(e.tag.text, it.genes.sun_love, it.memory.warmed)
        end
        table.sort(lines)
        print(table.concat(lines, "\n"))
      end }]],
  })
  play(1, basking, "--mod=tags", "--seed=2", "--exec=tag")
  local before = play(0, basking, "--mod=tags", "--exec=tags")
  support.has(before, "t3 ")
  play(1, basking, "--mod=tags", "--exec=teleport 30000")
  play(2, "--exec=teleport 0")
  play(2, "--exec=teleport 30000")
  play(1, basking, "--mod=tags", "--exec=teleport 0")
  equal(play(0, basking, "--mod=tags", "--exec=tags"), before)
end)

support.main()
