-- The player has left the items behind.
local items = require "items"

local first

return {
  prepare = function(n)
    items.prepare(n)
    first = world.find("dropped_item")[1]
    assert(world.count("dropped_item") == n)
    items.leap(1)
  end,
  check = function()
    assert(not world.alive(first) and world.tick() > 600)
  end,
}
