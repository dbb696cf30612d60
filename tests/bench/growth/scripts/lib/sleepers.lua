-- The player comes and goes. As many more items have been picked up, and left their slots free.
local items = require "items"

return {
  prepare = function(n)
    items.prepare(2 * n)
    for i, e in ipairs(world.find("dropped_item")) do
      if i > n then
        world.destroy(e)
      end
    end
  end,
  act = function(n, tick)
    assert(#world.query("pickup") >= n == (tick % 2 == 1))
    items.leap(tick % 2 == 1 and 1 or -1)
  end,
  check = items.check,
}
