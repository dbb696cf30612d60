game "lamplight" { gravity = 0, root = { lighting = { from_above = true, daylight = "#000000" } } }

tile "wall" { solid = true }
tile "water" { solid = true, casts_shadow = false }
tile "floor" {}
tile "embers" { glow_radius = 4 }

assemblage "lamp" { lamp = { color = "#ffffff", radius = 6 } }
