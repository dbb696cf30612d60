-- All the bundled scenarios again, with a save and a load every so often.

local support = require "support"

support.case("the bundled games keep no state in Lua", function()
  support.run(0, { "test", "--reload-every=97" })
end)

support.main()
