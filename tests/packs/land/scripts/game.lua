game "land" { gravity = 40 }

tile "rock" { solid = true, color = "#777788" }
terrain "flat" { height = 40, rock = "rock", surface = "10" }
assemblage "walker" { size = {}, anchor = { radius = 50 } }
