-- One huge platform carries small bodies, each of which touches it.
local landings = 0

return {
  define = function()
    component "deck" {}
    assemblage "deck" { size = { w = 90000, h = 50 }, velocity = { x = 1 }, solid = {}, deck = {} }
    assemblage "crate" { size = {}, velocity = {}, gravity = {}, body = {}, solid = {} }
    collision "lands" {
      who = "body",
      touches = "deck",
      on_enter = function()
        landings = landings + 1
      end,
    }
  end,
  prepare = function(n)
    world.spawn("deck", 0, 0)
    for i = 1, n do
      world.spawn("crate", 2 * i, 50)
    end
  end,
  check = function(n)
    assert(landings == n and world.find("crate")[1].position.x > 2.9, landings)
  end,
}
