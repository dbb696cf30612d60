-- Give any of these a picture by putting a PNG in assets/ and writing image = "name.png".

tile "ground" { solid = true, color = "#4c8a54" }

assemblage "hero" {
  size = { w = 0.8, h = 1.4 },
  velocity = {},
  gravity = {},
  body = {},
  facing = {},
  controller = { speed = 8, jump = 17, early_jump = 0.1, late_jump = 0.1, short_jump = 0.5 },
  sprite = { color = "#f05249", layer = 1 },
  purse = {},
}

assemblage "coin" {
  size = { w = 0.5, h = 0.5 },
  sprite = { color = "#ffd84f" },
  coin = {},
}

assemblage "view" { camera = {} }
