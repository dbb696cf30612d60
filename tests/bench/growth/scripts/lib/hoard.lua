-- Coins, which ignore each other, lie in one spot with a miser who touches them all.
local touches = 0

return {
  define = function()
    component "miser" {}
    component "coin" {}
    assemblage "miser" { size = {}, velocity = {}, body = {}, miser = {} }
    assemblage "coin" { size = {}, velocity = {}, gravity = {}, body = {}, coin = {} }
    collision "counts" {
      who = "miser",
      touches = "coin",
      on_enter = function()
        touches = touches + 1
      end,
    }
  end,
  prepare = function(n)
    world.spawn("miser", 50, 0)
    for _ = 1, n do
      world.spawn("coin", 50, 0)
    end
  end,
  check = function(n)
    assert(touches == n, touches)
  end,
}
