-- Columns of water, with gaps between them, fall into one pool and level out.
local FULL, DEPTH, DROP = 64, 20, 10

return {
  define = function()
    liquid "water" {}
  end,
  prepare = function(n)
    for i = 0, n - 1 do
      world.set_liquid(i // DEPTH * 2, DROP + i % DEPTH, "water")
    end
  end,
  check = function(n)
    local units = 0
    for x = 0, select(3, world.bounds()) - 1 do
      for y = 0, DEPTH - 1 do
        units = units + select(2, world.liquid(x, y))
      end
    end
    assert(units == n * FULL)
  end,
}
