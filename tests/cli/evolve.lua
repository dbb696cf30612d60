-- `loam evolve`: its files and its refusals.

local results = require "results"
local support = require "support"
local case, run, equal, refused = support.case, support.run, support.equal, support.refused

local function mod(text)
  support.files({ ["mod/scripts/a.lua"] = text })
end

case("the table has a row a day, which adds up, and the census a row for each alive", function()
  local out = run(0, {
    "evolve",
    "survival",
    "--seed",
    "1",
    "--days",
    "12",
    "--csv",
    "año 1.csv",
    "--census",
    "b.csv",
    "--plot",
    "c.png",
  })
  local days, census = results.read_csv("año 1.csv"), results.read_csv("b.csv")
  equal(#days, 13)
  equal(days[1].day, 0)
  equal(days[1].restocked, 0)
  local last, counts, speed, dead, time = days[13], {}, 0, 0, 0
  for _, row in ipairs(census) do
    counts[row.species] = (counts[row.species] or 0) + 1
    speed = speed + (row.species == "animal" and row.speed or 0)
  end
  equal(counts.tree, last.trees)
  equal(counts.bush, last.bushes)
  equal(counts.animal, last.animals)
  assert(math.abs(speed / last.animals - last["animal.speed"]) < 1e-3)
  for _, day in ipairs(days) do
    for column, count in pairs(day) do
      dead = dead + (column:find("^deaths%.animal%.") and count or 0)
    end
  end
  for column, share in pairs(last) do
    time = time + (column:find("^time%.animal%.") and share or 0)
  end
  assert(math.abs(time - 1) < 0.01 and last["time.animal.watch"] > 0.05)
  support.has(out, "time, graze")
  local born, restocked = out:match("animal: %d+ at first, %d+ now; (%d+) born, (%d+) restocked")
  equal(days[1].animals + tonumber(born) + tonumber(restocked) - dead, last.animals)
  equal(support.read("c.png"):sub(2, 4), "PNG")
end)

case("a seed gives the same run again, and --at another ecosystem", function()
  local words = { "evolve", "survival", "--seed", "1", "--days", "3" }
  local first = run(0, words)
  equal(run(0, words), first)
  table.move({ "--at", "-3000" }, 1, 2, #words + 1, words)
  equal(run(0, words):match("to (%-?%d+)"), first:match("from (%-?%d+)"))
end)

case("a species is restocked below its lower limit, and does not breed past its upper", function()
  mod([[
    genome "plain" {}
    for name in ("animal bush fish tree"):gmatch("%a+") do patch.species(name) { castaways = 0 } end
    species "mayfly" { genome = "plain", moves = "fly", per_chunk = { min = 2, max = 4 },
      laws = { lifespan = "0.5" } }
    species "midge" { genome = "plain", moves = "fly", per_chunk = { min = 0, max = 3 },
      laws = { breeding = "5" } }
  ]])
  run(0, { "evolve", "survival", "--mod", "mod", "--seed", "1", "--days", "8", "--csv", "a.csv" })
  local days = results.read_csv("a.csv")
  for i = 3, #days do
    equal(days[i].mayflies, 2 * days[i].chunks)
    equal(days[i].restocked, days[i].mayflies)
    assert(days[i].midges <= 3 * days[i].chunks)
  end
  assert(days[#days].midges > 2.8 * days[1].chunks)
end)

case("time_of_year follows the year of the root's ecology", function()
  support.files({
    ["mod/scripts/a.lua"] = [[
      genome "plain" {}
      species "midge" { genome = "plain", moves = "fly", per_chunk = { min = 1, max = 1 },
        laws = { lifespan = "100" }, ageing = { frost = "select(time_of_year > 0.79, 1e4, 0)" } }
      patch.game "survival" { root = { ecology = { year_length = 10, year_offset = 23 } } }
    ]],
  })
  run(0, { "evolve", "survival", "--mod", "mod", "--seed", "1", "--days", "8", "--csv", "a.csv" })
  for _, day in ipairs(results.read_csv("a.csv")) do
    equal(day["deaths.midge.age"] > 0, day.day >= 5 and day.day <= 7)
  end
end)

case("a species' name stays text in the tables", function()
  mod([[species '=a,"b"' { extends = "bush" }]])
  run(0, {
    "evolve",
    "survival",
    "--mod",
    "mod",
    "--seed",
    "1",
    "--days",
    "0",
    "--csv",
    "a.csv",
    "--census",
    "b.csv",
  })
  support.has(support.read("a.csv"), [[,"'=a,""b""s",]])
  support.has(support.read("b.csv"), '\n"\'=a,""b""",')
end)

case("what cannot be run or written is refused", function()
  refused({ "evolve", "platformer" }, "platformer: it has no species")
  refused({ "evolve", "survival", "--days", "0", "--csv", "no/a.csv" }, "no/a.csv: cannot write")
  refused({ "evolve", "survival", "--days", "0", "--census", "/dev/full" }, "No space left")
  support.has(select(2, run(2, { "evolve", "survival", "--days", "40000" })), "36500 at most")
end)

for _, mistake in ipairs({
  { 'genome "g" { traits = { hue = { min = 2, max = 1 } } }', "traits.hue: min is 2 and max is 1" },
  { 'genome "g" { budget = { min = 5, max = 5, genes = { "a", "b" } } }', "budget: min is 5" },
  { 'genome "g" { budget = { genes = { "a" } } }', "one gene alone could never change" },
  { 'genome "g" { traits = { n = { max = 1.5, integer = true } } }', "must be whole numbers" },
  { 'genome "g" { budget = { genes = { "a", "b" } }, traits = { a = {} } }', '"a" already' },
  { 'genome "g" { derived = { a = "b", b = "a" } }', "is made from itself" },
  { 'genome "g" { traits = { hue = {} }, derived = { a = "huee" } }', 'did you mean "hue"?' },
  { 'patch.species "animal" { fields = { speed = "1" } }', '"speed" has a meaning already' },
  { 'patch.species "animal" { memory = { thirst = { min = 2 } } }', "memory.thirst: min is 2" },
  { 'patch.species "animal" { laws = { speed = "distance" } }', '"distance" can be read only in' },
  {
    'behavior "b" { score = "helth_share" } patch.species "animal" { behaviors = { "b" } }',
    'behavior "b": for species "animal", score: column 1: unknown name "helth_share"',
    'did you mean "health_share"?',
  },
  {
    'behavior "b" { score = "distance" } patch.species "animal" { behaviors = { "b" } }',
    "a behavior that has a `target`",
  },
  {
    'behavior "b" { score = "1", set = { joy = "1" } }'
      .. ' patch.species "animal" { behaviors = { "b" } }',
    "set.joy: expected energy, health, load, or one of the species' `memory`",
  },
  { 'behavior "b" { score = "1", act = "bite", target = "fruit" }', 'cannot be done to "fruit"' },
  { 'behavior "b" { score = "1", act = "avoid" }', 'the act "avoid" cannot be done to "none"' },
  { 'behavior "b" { score = "1", target = "foe" }', "target: " },
  { 'behavior "b" { score = "1", act = "eat", far_hours = 2 }', "only an act that fills the hour" },
  { 'species "s" { genome = "tree", moves = "fly", behaviors = { "idle" } }', "so it needs one" },
  { 'nest "n" { map = "oo", digs = { "dirt" } }', "it needs one @" },
  { 'nest "n" { map = "@. \\n o. \\n .o", digs = { "dirt" } }', "row 3, column 2: no tunnel" },
  { 'nest "n" { map = "@x" }', "row 1, column 2: expected @" },
  { 'nest "n" { map = "@M" }', "name the tile to build with" },
  {
    'patch.species "tree" { ageing = { shade = "covr" } }',
    "ageing.shade: ",
    'did you mean "cover"?',
  },
  {
    'patch.species "tree" { ageing = { own = "moonlight" } }',
    'unknown name "moonlight"; use a gene',
  },
  {
    'patch.species "animal" { laws = { sped = "1" } }',
    'laws.sped: unknown field; did you mean "speed"?',
  },
  { 'patch.species "animal" { laws = { speed = "age > 1" } }', "laws.speed: " },
  { 'patch.species "tree" { per_chunk = { min = 30 } }', "per_chunk: min is 30" },
  { 'species "s" { genome = "tre" }', 'did you mean "tree"?' },
}) do
  case("refused: " .. mistake[1], function()
    mod(mistake[1])
    refused(
      { "check", "mod", "--game", "survival" },
      "mod/scripts/a.lua:1: ",
      table.unpack(mistake, 2)
    )
  end)
end

case("a gene may be named after a sense, and a species gets the default limits", function()
  mod([[
    genome "g" { traits = { hungry = { min = 5, max = 6 }, random = { min = 7, max = 8 } } }
    species "newt" { genome = "g", moves = "walk", laws = { lifespan = "hungry * random" } }
  ]])
  local out = run(0, { "evolve", "survival", "--mod", "mod", "--seed", "1", "--days", "3" })
  local count, rest = out:match("newt: %d+ at first, (%d+) now(.*)")
  assert(tonumber(count) > 50 and rest:find("time, stroll"), out)
end)

support.main()
