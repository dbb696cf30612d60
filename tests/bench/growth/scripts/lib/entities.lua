-- Crates that refer to each other, among the slots of as many that are gone.
local function define(weight)
  component "load" { fields = { weight = 0, label = "", on = { type = "entity" } } }
  assemblage "crate" { size = {}, velocity = {}, load = { weight = weight } }
end

return {
  define = function()
    define(1)
  end,
  edit = function()
    define(2)
  end,
  prepare = function(n)
    local last
    for i = 1, n do
      last = world.spawn("crate", i, 0, { load = { label = "crate " .. i, on = last } })
      world.spawn("crate", i, 1)
    end
    for _, e in ipairs(world.overlapping(1, 1, n, 1)) do
      world.destroy(e)
    end
  end,
  check = function(n)
    local crates = world.find("crate")
    assert(#crates == n)
    for i, e in ipairs(crates) do
      assert(e.load.on == crates[i - 1] and e.load.weight == defs.assemblage.crate.load.weight)
    end
  end,
}
