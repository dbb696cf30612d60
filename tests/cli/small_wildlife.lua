-- Wildmark's fish, birds and crawlers last and evolve, and its islands are lived on.

local results = require "results"
local support = require "support"
local case = support.case

-- The larger animals take most of the time, and these three do not depend on them.
local ALONE = [[
  for _, name in ipairs({ "animal", "prowler", "delver" }) do
    patch.species(name) { per_chunk = { min = 0, max = 0, founders = 0 } }
  end
]]

local runs

---The census rows of a species after 48 days, in three ecosystems together.
local function all(species, holds)
  runs = runs or results.evolve({ 1, 3, 7 }, 48, ALONE)
  local rows = {}
  for _, run in ipairs(runs) do
    for _, row in ipairs(run.census) do
      rows[#rows + 1] = row.species == species and (not holds or holds(row)) and row or nil
    end
  end
  assert(#rows >= 20, ("only %d of %s"):format(#rows, species))
  return rows
end

local function mean(rows, column)
  local sum = 0
  for _, row in ipairs(rows) do
    sum = sum + row[column]
  end
  return sum / #rows
end

local function above(number, least, what)
  assert(number > least, ("%s is %g, and not above %g"):format(what, number, least))
end

case("each lasts by its own breeding", function()
  for species, column in pairs({ fish = "fishes", bird = "birds", crawler = "crawlers" }) do
    above(mean(all(species), "generation"), 6, species .. "'s generation")
    for _, run in ipairs(runs) do
      local first = run.days[1]
      for _, day in ipairs(run.days) do
        above(day[column], first[column] / 3, column)
      end
    end
  end
end)

case("in a cold land, fish come to resist the cold, and birds to leave for the winter", function()
  local function after(degrees)
    local climate = ('patch.terrain "land" { temperature = "%d" }'):format(degrees)
    return results.evolve({ 3 }, 60, ALONE .. climate)[1].last
  end
  local cold, warm = after(10), after(36)
  above(cold["fish.cold_resistance"] - warm["fish.cold_resistance"], 15, "the lead in resistance")
  above(cold["bird.wanderlust"] - warm["bird.wanderlust"], 0.2, "the lead in wanderlust")
end)

case("crawlers lose their eyes and pigment in the dark, and glow or feel by depth", function()
  local function layer(low, high)
    return all("crawler", function(row)
      return row.y >= low and row.y < high
    end)
  end
  local upper, glowing, deep = layer(108, 200), layer(74, 96), layer(0, 60)
  above(mean(upper, "eyes") - mean(deep, "eyes"), 0.35, "the loss of eyes")
  above(mean(upper, "pigment") - mean(deep, "pigment"), 0.15, "the loss of pigment")
  above(mean(glowing, "glow") - mean(deep, "glow"), 0.2, "the lead in glow")
  above(mean(deep, "feelers") - mean(glowing, "feelers"), 0.2, "the lead in feelers")
end)

case("birds are fewer at the end of winter than in summer", function()
  all("bird")
  local summer, winter = 0, 0
  for _, run in ipairs(runs) do
    for year = 1, 3 do
      summer = summer + run.days[12 * year + 7].birds
      winter = winter + run.days[12 * year + 13].birds
    end
  end
  above(summer / winter, 1.15, "summer's share")
end)

case("most islands have trees, bushes and animals when the player first comes", function()
  local lived_on = 0
  for seed = 1, 4 do
    local words = { "evolve", "survival", "--seed", seed, "--days", "0", "--census", "census.csv" }
    local left, right = support.run(0, words):match("from (%-?%d+) to (%-?%d+)")
    local census = results.read_csv("census.csv")

    -- The sea is at the border that has the more fish. Its island is from 160 to 290 tiles off.
    local sides = { { border = tonumber(left), fish = 0 }, { border = tonumber(right), fish = 0 } }
    for _, side in ipairs(sides) do
      for _, row in ipairs(census) do
        local away = math.abs(row.x - side.border)
        side.fish = side.fish + (row.species == "fish" and away < 440 and 1 or 0)
        side[row.species] = side[row.species] or away > 160 and away < 290
      end
    end
    local sea = sides[sides[1].fish > sides[2].fish and 1 or 2]
    lived_on = lived_on + (sea.tree and sea.bush and sea.animal and 1 or 0)
  end
  above(lived_on, 2, "the count of islands that are lived on")
end)

support.main()
