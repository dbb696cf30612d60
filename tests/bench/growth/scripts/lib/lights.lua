-- A torch in each cell of a block round the player.
local WIDE = 30

return {
  prepare = function(n)
    local at = world.find("player")[1].position
    for i = 0, n - 1 do
      world.spawn("torch", at.x // 1 - WIDE // 2 + i % WIDE, at.y // 1 - 8 + i // WIDE)
    end
  end,
  check = function(n)
    assert(world.count("torch") == n)
  end,
}
