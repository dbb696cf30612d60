animation "fire" { image = "fire.png", frames = 8 }

tile "wall" { solid = true, image = "wall.png" }
tile "fire" { animation = "fire" }
