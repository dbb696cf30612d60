-- To see one while playing, press F1 and type: spawn spinner
-- Then change its colour or its speed here, and save.

assemblage "spinner" {
  doc = "A box that turns.",
  sprite = { color = "#ffc94d" },
  spin = { speed = 3 },
}
