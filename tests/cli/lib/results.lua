-- Measures what should emerge from the survival game's laws, from the files of `loam evolve`.

local support = require "support"

local results = {}

function results.read_csv(path)
  local rows, names = {}, nil
  for line in io.lines(path) do
    local row = {}
    local column = 0
    for cell in (line .. ","):gmatch("([^,]*),") do
      column = column + 1
      row[names and names[column] or column] = names and tonumber(cell) or cell
    end
    rows[#rows + 1] = names and row or nil
    names = names or row
  end
  return rows, names
end

function results.median(runs, measure)
  local values = {}
  for i, run in ipairs(runs) do
    values[i] = measure(run, i)
  end
  table.sort(values)
  return (values[(#values + 1) // 2] + values[#values // 2 + 1]) / 2
end

local median = results.median

-- `game` defaults to Wildmark.
function results.evolve(seeds, days, patch, game)
  support.files({ ["variant/scripts/variant.lua"] = patch or "" })
  local runs = {}
  for i, seed in ipairs(seeds) do
    local words = { "evolve", game or "survival", "--mod=variant", "--seed", seed, "--days", days }
    table.move({ "--csv", "days.csv", "--census", "census.csv" }, 1, 4, #words + 1, words)
    support.run(0, words)
    local all = results.read_csv("days.csv")
    runs[i] = { days = all, last = all[#all], census = results.read_csv("census.csv") }
  end
  return runs
end

local evolve = results.evolve

local function correlation(runs)
  local n, x, y, xx, yy, xy = 0, 0, 0, 0, 0, 0
  for _, run in ipairs(runs) do
    for _, row in ipairs(run.census) do
      if row.species == "tree" then
        local a, b = row.temperature, row.cold_resistance
        n, x, y, xx, yy, xy = n + 1, x + a, y + b, xx + a * a, yy + b * b, xy + a * b
      end
    end
  end
  return (n * xy - x * y) / math.sqrt((n * xx - x * x) * (n * yy - y * y))
end

-- How often an animal's nearest neighbour is of its race, over how often any other is.
local function clustering(run)
  local animals, alike, by_chance = {}, 0, 0
  for _, row in ipairs(run.census) do
    animals[#animals + 1] = row.species == "animal" and row or nil
  end
  for _, animal in ipairs(animals) do
    local nearest, least, kin = nil, math.huge, 0
    for _, other in ipairs(animals) do
      local distance = (other.x - animal.x) ^ 2 + (other.y - animal.y) ^ 2
      if other ~= animal then
        kin = kin + (other.race == animal.race and 1 or 0)
        nearest, least = distance < least and other or nearest, math.min(distance, least)
      end
    end
    alike = alike + (nearest and nearest.race == animal.race and 1 or 0)
    by_chance = by_chance + kin / math.max(#animals - 1, 1)
  end
  return alike / by_chance
end

local function mean_after_day_50(run, value)
  local sum = 0
  for i = 52, #run.days do
    sum = sum + value(run.days[i])
  end
  return sum / (#run.days - 51)
end

-- Gives a list of { what, value, op, bound }.
function results.measure(seeds, days)
  local dump = support.run(0, { "check", "survival", "--dump" })
  local most = tonumber(dump:match('"species":.-"tree":%s*{.-"per_chunk":.-"max":%s*([%d.]+)'))
  local usual = evolve(seeds, days)
  local uncrowded = evolve(seeds, days, 'patch.species "animal" { ageing = { crowding = "0" } }')
  local unshaded =
    evolve(seeds, days, 'patch.species "tree" { ageing = { shade = "0", thinness = "0" } }')
  local function last(runs, key)
    return median(runs, function(run)
      return run.last[key]
    end)
  end
  local function daily(value)
    return median(usual, function(run)
      return mean_after_day_50(run, value)
    end)
  end
  local restocked = daily(function(day)
    return day.restocked * (days - 50)
  end)
  local under_limit = daily(function(day)
    return day.trees < most * day.chunks and 1 or 0
  end)
  local height, share = "tree.trunk_height", "top_race_share"
  return {
    { "Trees' `cold_resistance` against temperature", correlation(usual), "<=", -0.4 },
    { "Founders restocked after day 50", restocked, "<=", 0 },
    { "Share of those days with trees under their limit", under_limit, ">=", 0.9 },
    { "Races alive", last(usual, "races"), ">=", 6 },
    { "Share of the largest", last(usual, share), "<", 0.4 },
    { "Nearest neighbour is kin, over chance", median(usual, clustering), ">=", 2 },
    { "No crowding: times that share", last(uncrowded, share) / last(usual, share), ">=", 2 },
    {
      "No shade or thinness: times the trees",
      last(unshaded, "trees") / last(usual, "trees"),
      ">=",
      1.3,
    },
    {
      "The same: times their `trunk_height`",
      last(unshaded, height) / last(usual, height),
      "<",
      1,
    },
  },
    usual,
    uncrowded,
    unshaded
end

function results.holds(result)
  local _, value, op, bound = table.unpack(result)
  return op == "<" and value < bound
    or op == "<=" and value <= bound
    or op == ">=" and value >= bound
end

return results
