liquid "water" { clarity = 40 }
liquid "lava" { flow = 4, glow_color = "#ffffff", glow_radius = 8 }
tile "glow_rock" { solid = true, glow_color = "#ffffff", glow_radius = 8 }
