-- A quick look at what should emerge. The figures in the docs are from tests/bench/evolution.lua.

local measures = require "behavior_results"
local results = require "results"
local support = require "support"
local case = support.case

local function all_hold(found)
  for _, result in ipairs(found) do
    assert(results.holds(result), ("%s is %g, and not %s %g"):format(table.unpack(result)))
  end
end

case("the results emerge in a shorter run", function()
  all_hold((results.measure({ "2" }, 300)))
end)

case("and so do those of behaviours", function()
  all_hold(measures.hawks({ "1" }, 90))
  all_hold(measures.fear({ "8" }, 300))
  all_hold(measures.thrift({ "7" }, 200))
  all_hold(measures.balance_and_labour({ "7" }, 200))
  all_hold(measures.regulation({ "1" }))
end)

support.main()
