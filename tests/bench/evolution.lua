-- Prints what emerges in 500 days on ten seeds, as a table. From tests/cli/lib:
--   lua5.4 ../../bench/evolution.lua PROGRAM FIRST_SEED

local results = require "results"
local support = require "support"

local first, seeds = assert(math.tointeger(table.remove(arg, 2)), "give the first seed"), {}
for i = 1, 10 do
  seeds[i] = tostring(first + i - 1)
end

support.case(("seeds %d to %d"):format(first, first + 9), function()
  for _, result in ipairs((results.measure(seeds, 500))) do
    local missed = results.holds(result) and "" or " missed"
    print(("| %s | %.2f | %s %g |"):format(table.unpack(result)) .. missed)
  end
end)

support.main()
