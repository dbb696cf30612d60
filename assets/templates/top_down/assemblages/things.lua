-- Give any of these a picture by putting a PNG or an Aseprite file in assets/ and writing
-- image = "name.png".

tile "grass" { color = "#6ab04c" }
tile "hedge" { solid = true, color = "#2f6b45" }
tile "floor" { color = "#585878" }
tile "rock" { solid = true, color = "#2c2a44" }

assemblage "hero" {
  size = { w = 0.75, h = 0.75 },
  velocity = {},
  body = {},
  facing = { ways = 8 },
  controller = { mode = "top_down", speed = 6, corner_correction = 0.3 },
  sprite = { color = "#f05249" },
  pocket = {},
}

assemblage "gardener" {
  size = { w = 0.75, h = 0.75 },
  sprite = { color = "#fffaf0" },
  solid = {},
  talker = { says = "gardener_talks" },
}

assemblage "slime" {
  size = { w = 0.75, h = 0.75 },
  velocity = {},
  body = {},
  sprite = { color = "#b070e0" },
  route = { speed = 3 },
  chaser = { sight = 7, wander = 2 },
}

assemblage "gem" { size = { w = 0.5, h = 0.5 }, sprite = { color = "#ffd84f" }, gem = {} }

assemblage "view" { camera = {} }
