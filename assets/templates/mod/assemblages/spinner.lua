-- To see one while playing, press F1 and type: spawn starter_spinner
-- Then change its colour or its speed here, and save.

assemblage "starter_spinner" {
  doc = "A box that turns.",
  sprite = { color = "#ffc94d" },
  starter_spin = { speed = 3 },
}
