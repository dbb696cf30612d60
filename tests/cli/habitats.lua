-- Where species live: caves, waters and islands; and the record of the races that die out.

local results = require "results"
local support = require "support"
local case, run, equal, refused = support.case, support.run, support.equal, support.refused

-- With seed 3 the ecosystem is from x = -4600 to 700. A strait 20 deep parts a cold island on the
-- right from a warm mainland, which has one small pond. There are caves at three levels.
local STRAIT, ISLAND, POND = 410, 490, -1050
local GAME = [[
tile "rock" { solid = true }
liquid "brine" {}
terrain "coast" {
  height = 120,
  rock = "rock",
  surface = "select(x >= 410 and x < 490 or abs(x + 1050) < 6, 80, 100)",
  hollow = "abs(y - 12) < 2.5 or abs(y - 32) < 2.5 or abs(y - 62) < 2.5",
  temperature = "select(x > 450, 0, 30)",
  lakes = { { "brine", level = "100", depth = "25" } },
}
game "coast" { world = "coast", root = { ecology = {} } }
genome "plain" { traits = { fur = {} }, mutation = { real = 0.1 } }
behavior "roam" { target = "place", score = "1", act = "go_to", moves_home = true }
]]

local function write_game(script)
  support.files({
    ["coast/pack.lua"] = 'return { name = "coast", version = "1.0", api = 1 }',
    ["coast/worlds/coast.lua"] = 'return { format = 1, terrain = "coast", seed = 3 }',
    ["coast/scripts/coast.lua"] = GAME .. script,
  })
end

local function census_after(days, script)
  write_game(script)
  run(0, { "evolve", "coast", "--days", days, "--census", "census.csv" })
  return results.read_csv("census.csv")
end

local function between(rows, low, high)
  local found = {}
  for _, row in ipairs(rows) do
    found[#found + 1] = row.x >= low and row.x < high and row or nil
  end
  return found
end

local function values_of(rows, column)
  local seen, values = {}, {}
  for _, row in ipairs(rows) do
    values[#values + 1] = not seen[row[column]] and row[column] or nil
    seen[row[column]] = true
  end
  table.sort(values)
  return values
end

local function mean_fur(rows)
  local sum = 0
  for _, row in ipairs(rows) do
    sum = sum + row.fur
  end
  return sum / #rows
end

case("an underground species is founded on the floors of its layer, and keeps to them", function()
  local species = [[species "mole" { genome = "plain", moves = "walk", behaviors = { "roam" },
    underground = { min = 20, max = 110 }, per_chunk = { max = 4 }, laws = { lifespan = "4",
    breeding = "1", birth_range = "60", home_range = "100" } }]]
  for _, days in ipairs({ 0, 12 }) do
    local moles = census_after(days, species)
    assert(#moles > 100)
    local rows = values_of(moles, "y")
    assert(#rows == 2 and rows[1] == 30 and rows[2] == 60)
  end
end)

local FISH = [[species "sprat" { genome = "plain", moves = "swim", behaviors = { "roam" },
  per_chunk = { founders = 100, max = 200, of_water = true }, castaways = %s,
  laws = { lifespan = "%s", breeding = "1", home_range = "100" } }]]

case("swimmers are founded in what water there is, at every depth", function()
  local sprats = census_after(0, FISH:format(0, 4))
  equal(#sprats, 91)
  equal(#between(sprats, STRAIT, ISLAND) + #between(sprats, POND - 6, POND + 6), #sprats)
  local rows = values_of(sprats, "y")
  assert(rows[1] == 80 and rows[#rows] == 98 and #rows > 15)
  sprats = census_after(15, FISH:format(0, 4))
  assert(#sprats > 150 and #sprats <= 182 and #values_of(sprats, "y") > 15)
end)

case("a swimmer with no entity does not cross land, but an empty pond gets a castaway", function()
  local ponds = [[patch.terrain "coast" {
    surface = "select(x >= 410 and x < 490 or abs(x - 385) < 6, 80, 100)" }]]
  local barren = FISH:gsub("max = 200", "max = 500")
    :gsub('"1", home', '"0.2", home')
    :format("%s", "select(generation == 0 and x < 400, 0, 100)")
  equal(#between(census_after(6, ponds .. barren:format(0)), 0, 400), 0)
  assert(#between(census_after(6, ponds .. barren:format(1)), 0, 400) > 0)
end)

-- Founders on the island die at once, so whatever lives there later has come from the mainland.
for _, moves in ipairs({ "walk", "rooted" }) do
  case(("wide water stops what is %q, unless it is a castaway"):format(moves), function()
    local function islanders(fields)
      local script = ([[species "pioneer" { genome = "plain", moves = %q, behaviors = { "roam" },
        per_chunk = { founders = 3, max = 60 }, %s, laws = { breeding = "select(x > 300, 2, 0)",
        lifespan = "select(generation == 0 and x > 450, 0, 100)", maturity = "0.5",
        home_range = "100", mating_range = "100" } }]]):format(moves, fields)
      return #between(census_after(12, script), ISLAND, 700)
    end
    equal(islanders("castaways = 0"), 0)
    assert(islanders("castaways = 0, crossing = 80") > 0)
    assert(islanders("castaways = 1") > 0)
  end)
end

case("an island's genes part from the mainland's, unless the strait can be crossed", function()
  local function gap(crossing)
    local script = ([[species "hare" { genome = "plain", moves = "walk", behaviors = { "roam" },
      per_chunk = { founders = 20, max = 30 }, crossing = %d, memory = { crowd = { max = 12 } },
      ageing = { base = "1 + crowd / 3", climate = "abs(fur - (1 - temperature / 30))" },
      laws = { lifespan = "select(x < 100, 0, 8)", maturity = "1", breeding = "0.9",
        home_range = "100" } }
      patch.behavior "roam" { gain = { crowd = "friends - crowd" } }]]):format(crossing)
    local hares = census_after(120, script)
    return mean_fur(between(hares, ISLAND, 700)) - mean_fur(between(hares, 100, STRAIT))
  end
  local parted, joined = gap(60), gap(100)
  assert(parted > 0.5 and math.abs(joined) < 0.2, parted .. " and " .. joined)
end)

case("a race's last death is recorded, while settling too, and the record is bounded", function()
  write_game([[
    species "dodo" { genome = "plain", moves = "walk", races = 3, settling = 5,
      per_chunk = { max = 1, founders = 0.5 }, laws = { lifespan = "2", breeding = "0" } }
    species "mayfly" { genome = "plain", moves = "fly", races = 8, settling = 30,
      per_chunk = { min = 1, max = 1 }, laws = { lifespan = "0.5" } }
    species "auk" { genome = "plain", moves = "walk", races = 2, per_chunk = { max = 0 } }
    assemblage "watcher" { anchor = {} }
    assemblage "auk" { organism = { species = "auk", age = 0, race = 2, generation = 7 } }
  ]])
  support.write(
    "coast/tests/record.lua",
    [[scenario "record" { world = "coast", run = function(t)
      world.spawn("watcher", 0, 100)
      local first = world.spawn("auk", 3, 100)
      local last = world.spawn("auk", 5, 100, { organism = { genes = { fur = 0.25 } } })
      t:step(2)
      local dodos, mayflies, races = life.extinctions("dodo", 0), life.extinctions("mayfly", 0), {}
      t:equal(#dodos, 3)
      t:equal(dodos[1].peak + dodos[2].peak + dodos[3].peak, 27)
      t:ok(dodos[1].day > -5 and dodos[1].day <= dodos[3].day and dodos[3].day <= -3)
      t:equal(dodos[3].cause, "age")
      for _, each in ipairs(mayflies) do races[each.race] = true end
      t:equal({ #mayflies, #races }, { 40, 8 })
      first.organism.health = 0
      t:step(2)
      t:equal(life.extinctions("auk", 0), {})
      last.organism.health = 0
      t:step(2)
      t:reload()
      t:equal(life.extinctions("dodo", 0), dodos)
      local auk = life.extinctions("auk", 0)[1]
      t:equal({ auk.species, auk.race, auk.generations, auk.peak, auk.cause, auk.y, auk.genes },
        { "auk", 2, 7, 2, "harm", 100, { fur = 0.25 } })
      t:near(auk.x, 5, 1)
    end }]]
  )
  run(0, { "test", "coast" })
end)

case("a layer that makes no sense is refused", function()
  write_game('species "a" { genome = "plain", moves = "swim", underground = {} }')
  refused({ "check", "coast" }, "only a species that walks or flies can live underground")
  write_game('species "a" { genome = "plain", moves = "fly", underground = { min = 9, max = 2 } }')
  refused({ "check", "coast" }, "underground: min is 9 and max is 2")
end)

support.main()
