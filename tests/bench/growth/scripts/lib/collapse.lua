-- A slab of planks is put in the sky, and comes down on a ledge that nothing can shift.
local THICK, FLOOR, DROP = 50, 230, 10

local function each_column(n, visit)
  local left = world.find("player")[1].position.x // 1 - n // THICK // 2
  for x = left, left + n // THICK - 1 do
    visit(x)
  end
end

return {
  define = function()
    tile "ledge" { solid = true }
  end,
  prepare = function(n)
    each_column(n, function(x)
      world.set_tile(x, FLOOR - 1, "ledge")
    end)
  end,
  act = function(n, tick)
    each_column(tick == 1 and n or 0, function(x)
      for y = FLOOR + DROP, FLOOR + DROP + THICK - 1 do
        world.set_tile(x, y, "planks")
      end
    end)
  end,
  check = function(n)
    each_column(n, function(x)
      for y = FLOOR, FLOOR + THICK do
        assert(world.tile(x, y) == (y < FLOOR + THICK and "planks" or nil))
      end
    end)
  end,
}
