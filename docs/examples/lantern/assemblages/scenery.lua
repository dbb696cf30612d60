tile "grass" { image = "grass.png" }
tile "flowers" { image = "flowers.png" }
tile "path" { image = "path.png", edges = true }
tile "hedge" { image = "hedge.png", edges = true, solid = true, casts_shadow = false }
tile "water" { extends = "hedge", image = "water.png", see_through = true }
tile "fence" { image = "fence.png", solid = true, upright = true, casts_shadow = false }
tile "oak" { extends = "fence", image = "oak.png" }
tile "cherry" { extends = "fence", image = "cherry.png" }
tile "fir" { extends = "fence", image = "fir.png" }

tile "floor" { image = "floor.png" }
tile "wall" { image = "wall.png", edges = true, solid = true }
tile "wall_face" { image = "wall_face.png", solid = true, casts_shadow = false }
tile "pillar" { image = "pillar.png", solid = true, upright = true }
tile "bones" { image = "bones.png" }

assemblage "cottage" { size = { w = 3.4, h = 1.8 }, sprite = { image = "cottage.png" }, solid = {} }
assemblage "mound" { size = { w = 4.5, h = 2 }, sprite = { image = "entrance.png" }, solid = {} }

animation "torch" { image = "torch.png", frames = 6 }
animation "brazier" { image = "brazier.png", frames = 6 }

assemblage "torch" { sprite = { animation = "torch" }, lamp = { radius = 5, flicker = 0.15 } }

assemblage "brazier" {
  size = { w = 0.75, h = 0.5 },
  sprite = { animation = "brazier" },
  lamp = { radius = 7, flicker = 0.15 },
  solid = {},
}

assemblage "pot" {
  size = { w = 0.9, h = 0.7 },
  sprite = { image = "pot.png" },
  solid = {},
  health = { luck = 0.4 },
}

assemblage "bush" {
  extends = "pot",
  sprite = { image = "bush.png" },
  health = { luck = 0.15, remains = "leaves" },
}
