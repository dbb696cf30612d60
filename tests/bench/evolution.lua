-- Prints what emerges on ten seeds, as a table. From tests/cli/lib:
--   lua5.4 ../../bench/evolution.lua PROGRAM FIRST_SEED [laws|hawks|fear|thrift|balance|regulation]

local measures = require "behavior_results"
local results = require "results"
local support = require "support"

local first, seeds = assert(math.tointeger(table.remove(arg, 2)), "give the first seed"), {}
for i = 1, 10 do
  seeds[i] = tostring(first + i - 1)
end

for _, experiment in ipairs({
  { "laws", results.measure, 500 },
  { "hawks", measures.hawks, 150 },
  { "fear", measures.fear, 300 },
  { "thrift", measures.thrift, 400 },
  { "balance", measures.balance_and_labour, 1000 },
  { "regulation", measures.regulation },
}) do
  local name, measure, days = table.unpack(experiment)
  support.case(("%s, on seeds %d to %d"):format(name, first, first + 9), function()
    for _, result in ipairs((measure(seeds, days))) do
      local missed = results.holds(result) and "" or " missed"
      print(("| %s | %.2f | %s %g |"):format(table.unpack(result)) .. missed)
    end
  end)
end

support.main()
