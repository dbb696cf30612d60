local rock = { "ground", "sandstone", "ruin" }

tile "ground" {
  category = "terrain",
  solid = true,
  image = "ground.png",
  edges = true,
  joins = rock,
}
tile "sandstone" { extends = "ground", image = "sandstone.png" }
tile "ruin" { extends = "ground", image = "ruin.png" }

tile "ledge" {
  doc = "Can be jumped onto from below.",
  category = "terrain",
  solid = true,
  one_way = true,
  image = "ledge.png",
  edges = true,
}

-- For the back layer.
tile "ground_wall" { category = "walls", image = "ground_wall.png", edges = true, joins = rock }
tile "sandstone_wall" { extends = "ground_wall", image = "sandstone_wall.png" }
tile "ruin_wall" { extends = "ground_wall", image = "ruin_wall.png" }

tile "meadow_plants" { category = "scenery", image = "meadow_plants.png" }
tile "canyon_plants" { extends = "meadow_plants", image = "canyon_plants.png" }
tile "night_plants" { extends = "meadow_plants", image = "night_plants.png" }
