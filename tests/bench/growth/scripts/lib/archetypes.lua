-- Each entity gains components until it is of an archetype of its own. Processors visit them all.
local BITS, TICKS = 12, 60

return {
  define = function()
    assemblage "plain" {}
    for bit = 0, BITS - 1 do
      local name = "bit" .. bit
      component(name) { fields = { ticks = 0 } }
      processor(name) { query = { name }, set = { [name .. ".ticks"] = name .. ".ticks + 1" } }
    end
  end,
  act = function(n, tick)
    for number = tick, n, TICKS do
      local e = world.spawn("plain", number, tick)
      for bit = 0, BITS - 1 do
        e["bit" .. bit] = number >> bit & 1 == 1 and {} or nil
      end
    end
  end,
  check = function(n)
    local odd = world.query("bit0")
    assert(#odd == n // 2)
    for _, e in ipairs(odd) do
      assert(e.bit0.ticks == TICKS + 1 - e.position.y)
    end
  end,
}
