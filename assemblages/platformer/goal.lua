animation "flag_waving" { image = "goal.png", frames = 6, fps = 9 }

assemblage "goal" {
  doc = "Touching it wins the level.",
  category = "items",
  size = { w = 0.6, h = 2 },
  sprite = { animation = "flag_waving", offset_x = 0.125, layer = 1 },
  goal = {},
}
