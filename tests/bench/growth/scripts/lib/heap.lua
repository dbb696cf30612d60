-- Solid bodies are all spawned in one spot, and must each find a place.
return {
  define = function()
    assemblage "crate" { size = {}, velocity = {}, gravity = {}, body = {}, solid = {} }
  end,
  prepare = function(n)
    for _ = 1, n do
      world.spawn("crate", 500, 0)
    end
  end,
  check = function()
    for i, e in ipairs(world.find("crate")) do
      assert(
        i % 97 > 0 or #world.overlapping(e.position.x + 0.1, e.position.y + 0.1, 0.8, 0.8) == 1
      )
    end
  end,
}
