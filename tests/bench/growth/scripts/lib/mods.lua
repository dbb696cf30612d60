-- Each mod has a component, an assemblage and a processor, and patches what they all share.
return {
  define_one = function(i)
    local name = "mod" .. i
    if i == 1 then
      assemblage "shared" {}
    end
    component(name) { fields = { number = i } }
    assemblage(name) { [name] = {} }
    processor(name) { query = { name }, each = function() end }
    patch.assemblage "shared" { [name] = {} }
  end,
  check = function(n)
    local shared = world.spawn("shared", 0, 0)
    for i = 1, n do
      assert(packs["mod" .. i] and shared["mod" .. i].number == i)
    end
  end,
}
