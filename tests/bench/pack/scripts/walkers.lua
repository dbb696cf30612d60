tile "floor" { solid = true }

component "tally" { fields = { bumps = 0 } }

assemblage "walker" {
  size = { w = 0.8, h = 0.8 },
  velocity = {},
  gravity = {},
  body = {},
  solid = {},
  facing = {},
  walker = {},
}

game "bench" { root = { tally = {} } }

collision "bump" {
  who = "walker",
  touches = "walker",
  on_enter = function()
    local tally = world.root.tally
    tally.bumps = tally.bumps + 1
    return true
  end,
}
