-- Pairs of crates overlap on a floor. Two rules are about them, and the rest about other things.
local PAIRS, stays = 500, 0

local function count()
  stays = stays + 1
end

return {
  define = function(n)
    tile "floor" { solid = true }
    component "crate" {}
    assemblage "crate" { size = {}, velocity = {}, gravity = {}, body = {}, crate = {} }
    collision "rests" { who = "crate", touches = "tile", on_stay = count }
    collision "meets" { who = "crate", touches = "crate", on_stay = count }
    for i = 3, n do
      component("other" .. i) {}
      local touches = i % 2 == 0 and "tile" or "crate"
      collision("other" .. i) { who = "other" .. i, touches = touches, on_stay = count }
    end
  end,
  prepare = function()
    for x = 0, 2 * PAIRS - 1, 2 do
      world.set_tile(x, 0, "floor")
      world.spawn("crate", x, 1)
      world.spawn("crate", x, 1)
    end
  end,
  check = function()
    assert(stays == 4 * PAIRS * 59, stays)
  end,
}
