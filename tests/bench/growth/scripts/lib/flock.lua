-- Each bird of a line looks for those beside it, and then moves.
local seen = 0

return {
  define = function()
    component "bird" {}
    assemblage "bird" { size = {}, bird = {} }
    processor "flock" {
      query = { "bird", "position" },
      each = function(e)
        local at = e.position
        seen = seen + #world.overlapping(at.x - 2, at.y - 2, 5, 5, "bird")
        at.y = at.y + 0.1
      end,
    }
  end,
  prepare = function(n)
    for i = 1, n do
      world.spawn("bird", 2 * i, 0)
    end
  end,
  check = function(n)
    assert(seen == 20 * (3 * n - 2), seen)
  end,
}
