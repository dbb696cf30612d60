-- A mod with one of everything that a save must keep for it, or take back from it.

tile "gem" { solid = true }
ore "gem" { tile = "gem", when = "x % 3 == 0" }
patch.terrain "hills" { surface = "7 + 2 * noise('hills', x / 30)" }

component "glow" { fields = { power = 0, friend = { type = "entity" } } }
patch.component "sample" { fields = { extra = 0 } }
assemblage "golem" { glow = {}, size = {} }
patch.assemblage "crate" { glow = { power = 1 }, facing = {}, size = { w = 0.5 } }
patch.game "fuzz" { root = { glow = {} }, keep = append { "glow" } }
event "chime" {}
screen "note" { draw = function() end }
migration "first" { run = function() end }

processor "leave_things" {
  run = function()
    if world.tick() == 1 then
      local golem = world.spawn("golem", 0, 9, { glow = { power = 3 }, sample = { tile = "gem" } })
      local own = { glow = { friend = golem }, sample = { extra = 2, tile = "gem" } }
      world.spawn("crate", 1, 9, own)
      world.root.glow.power = 2
      world.after(0.47, "chime")
      ui.open("note")
    end
  end,
}
