liquid "water" { clarity = 40 }
liquid "lava" { flow = 4, glow_color = "#ffffff", glow_radius = 8 }
tile "glow_rock" { solid = true, glow_color = "#ffffff", glow_radius = 8 }
tile "spring" { spring_of = "water" }
tile "drain" { drains_liquid = true }
tile "crust" { solid = true }
tile "weed" {}

component "quenched" { fields = { cells = 0 } }

reaction "quench" {
  liquid = "lava",
  meets = "water",
  tile = "crust",
  run = function()
    world.root.quenched = { cells = (world.root.quenched and world.root.quenched.cells or 0) + 1 }
  end,
}

liquid "acid" {}
liquid "lye" {}
reaction "acid" { liquid = "acid", meets = "lye", tile = "crust" }
reaction "lye" { liquid = "lye", meets = "acid", tile = "weed" }

terrain "pond" {
  height = 40,
  rock = "rock",
  surface = "select(abs(x) < 25, 10, 30)",
  seas = { { "water", level = "20" } },
}

-- No sane game would have these levels, which jump about at random.
terrain "chaos" {
  height = 60,
  rock = "rock",
  surface = "8 + 30 * noise('hills', x / 13)",
  hollow = "noise('caves', x / 6, y / 5) > 0.55",
  cave_mouths = true,
  seas = {
    { "water", level = "select(noise('c', x / 30) > 0.4, 15 + 25 * noise('a', floor(x / 7)), 0)" },
    { "lava", level = "15 + 20 * noise('b', floor(x / 3))" },
  },
  cave_sea = { "water", level = 12 },
}

-- A sea from x = -1,000 to 1,000, over a hall that has no end.
terrain "ocean" {
  height = 80,
  rock = "rock",
  surface = "select(abs(x) < 1000, 50, 75)",
  hollow = "y > 5 and y < 45",
  seas = { { "water", level = "70", current = "0.5" } },
}
