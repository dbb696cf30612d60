-- A block of planks at the foot of each chunk of Wildmark's land.
return {
  prepare = function(n)
    for x = 0, 100 * n - 1, 100 do
      world.set_tile(x, 0, "planks")
    end
  end,
  check = function(n)
    for x = 0, 100 * n - 1, 100 do
      assert(world.tile(x, 0) == "planks")
    end
  end,
}
