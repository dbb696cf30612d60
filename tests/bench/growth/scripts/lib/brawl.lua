-- A crowd of two races that are enemies.
local crowd = require "crowd"

local bites = 0

return {
  define = function()
    crowd.define()
    patch.species "animal" {
      on_bite = wrap(function(old, ...)
        bites = bites + 1
        return old(...)
      end),
    }
  end,
  prepare = function(n)
    crowd.spawn(n, function(i)
      return { race = 1 + i % 2, age = 5, relations = { [2 - i % 2] = "enemy" } }
    end)
  end,
  check = function(n)
    assert(bites >= n / 2, bites)
  end,
}
