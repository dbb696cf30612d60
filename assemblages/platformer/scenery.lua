-- Decoration. These have no size, so nothing collides with them.

animation "lantern_glowing" { image = "lantern.png", frames = 4, fps = 6 }

assemblage "tree" { category = "scenery", sprite = { image = "tree.png", layer = -20 } }
assemblage "bush" { extends = "tree", sprite = { image = "bush.png", layer = -10 } }
assemblage "cactus" { extends = "tree", sprite = { image = "cactus.png" } }
assemblage "boulder" { extends = "bush", sprite = { image = "boulder.png" } }
assemblage "pillar" { extends = "tree", sprite = { image = "pillar.png" } }
assemblage "lantern" { extends = "bush", sprite = { animation = "lantern_glowing" } }

assemblage "signpost" {
  doc = "Shows its text when the player comes near.",
  extends = "bush",
  sprite = { image = "sign.png", layer = -5 },
  signpost = {},
}
