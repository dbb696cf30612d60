local fired = 0

return {
  define = function()
    event "ring" {}
    handler "ring" {
      event = "ring",
      run = function(due)
        fired = fired + (due == world.tick() and 1 or 0)
      end,
    }
  end,
  act = function(n, tick)
    for i = 1, tick == 1 and n or 0 do
      local ticks = i * 37 % 60 + 1
      world.after(ticks / 60, "ring", world.tick() + ticks)
    end
  end,
  check = function(n)
    assert(fired == n)
  end,
}
